"""Paints, measures, populates, imports and exports battlemaps."""

import json
import struct
import subprocess

from driver import ROOT, WindowTest, activate, cli, main, wait, xdotool

SHEET = ROOT / "data/art/tilesets/town.png"
SHEET_CELL = 30


def battlemap(name, *rows):
    return {"name": name, "rows": [" ".join((row.split() + ["00"] * 16)[:16]) for row in (*rows, *[""] * 16)[:16]]}


def first_map(saved):
    return saved["battlemap_sets"][0]["maps"][0]


def corner(saved, width, height):
    return [" ".join(row.split()[:width]) for row in first_map(saved)["rows"][:height]]


def names(saved):
    return [(group["name"], [entry["name"] for entry in group.get("maps", [])]) for group in saved["battlemap_sets"]]


def choose(editor, name, *keys):
    editor.press(name, "push button")
    editor.find("Pine", "label")
    editor.key(*keys, "Return")


class Battlemaps(WindowTest):
    def open(self, *maps, **keys):
        group = {"name": "Woods", "art": "wilderness", "maps": list(maps) or [battlemap("Glade")], **keys}
        self.file.write_text(json.dumps({"format": "thinwall", "version": 1, "battlemap_sets": [group]}))
        editor = self.start(self.file)
        editor.find(r"\d+ Maps?", "label")
        return editor

    def test_painting_across_128_bytes_warns_and_fits(self):
        editor = self.open(battlemap("Glade", *["03 04 " * 8] * 7))
        editor.find("124 bytes", "label")
        editor.find("Fits one record", "label")
        editor.calibrate()
        editor.hover(3.5, 9.5)
        editor.find(r"\+1 byte", "label")
        editor.drag((3.5, 9.5), (3.5, 12.5), release=False)
        editor.find("134 bytes", "label")
        editor.find("Spills into the second record", "label")
        xdotool("mouseup", 1)
        editor.save(self.file)
        self.assertIn(b'"warning"', cli("info", self.file, "--json"))

        canvas = editor.box("Battlemap canvas")
        editor.key("ctrl+shift+f")
        editor.middle("Changing 4 outlined tiles takes the map from 134 to 12. bytes.")
        self.assertEqual(editor.box("Battlemap canvas"), canvas)
        editor.key("Escape")
        editor.find("134 bytes", "label")
        editor.press("Fit to One Record", "push button")
        editor.middle("Changing 4 outlined tiles.*", "label")
        editor.key("Return")
        editor.find("Undo “Fit Battlemap”")
        editor.find("Fits one record", "label")
        editor.save(self.file)
        self.assertIn(b'"ok"', cli("info", self.file, "--json"))
        self.quit(editor)

    def test_painting_a_coast(self):
        editor = self.open()
        editor.calibrate()
        editor.press("Terrain brush: Coast")
        editor.key("u")
        editor.drag((0.5, 0.5), (3.5, 1.5))
        editor.key("b")
        editor.drag((0.5, 2.5), (1.5, 2.5))
        self.assertEqual(corner(editor.save(self.file), 5, 4),
                         ["11 11 11 12 00", "11 3a 19 1a 00", "19 1a 00 00 00", "00 00 00 00 00"])
        self.quit(editor)

    def test_stamps_selection_terrain_and_overrides(self):
        editor = self.open()
        editor.calibrate()
        x, y, _, _ = editor.box("Tile Sheet")
        xdotool("mousemove", x + 15, y + 4 * SHEET_CELL + 15, "mousedown", 1,
                "mousemove", x + 45, y + 5 * SHEET_CELL + 15, "mouseup", 1)
        editor.find("Stamp of 2 × 2 tiles")
        editor.click(0.5, 0.5)
        editor.press("Blocks walking", "check box")
        editor.key("s")
        editor.drag((0.5, 0.5), (1.5, 1.5))
        editor.key("ctrl+c", "x", "ctrl+v")
        editor.hover(2.5, 0.5)
        editor.find(r"\+\d bytes", "label")
        editor.click(2.5, 0.5)
        editor.key("m")
        editor.click(15, 1)
        editor.press("Fitting and Spells", "label")
        wait(lambda: not editor.search("Add or Change Brushes.*"), "the brushes to make room")
        choose(editor, "What a Blast Leaves.*", "Home", "Down", "Down", "Down", "Down")
        editor.find("Undo “Change What a Blast Leaves”")
        choose(editor, "The Tile That a Barrier.*", "Home", "Down", "Down")
        editor.find("Undo “Change Barrier Tile”")
        saved = editor.save(self.file)

        group = saved["battlemap_sets"][0]
        self.assertEqual(corner(saved, 5, 2), ["21 20 20 21 00", "29 28 28 29 00"])
        self.assertEqual(first_map(saved)["overrides"][0], ".......#")
        self.assertEqual([(row.get("blocks", False), row["destroyed"]) for row in group["terrain"]
                          if row["tile"] in (32, 41)], [(False, 3)] * 2)
        self.assertEqual(group["barrier"], 2)
        self.quit(editor)

    def test_from_nothing_by_keyboard(self):
        editor = self.start()
        editor.key("alt+2")
        editor.find("No Battlemaps", "label")
        editor.dialog("ctrl+t", "New Set")
        editor.type("<i>Crypts & co")
        editor.answer("Return")
        editor.find("<i>Crypts & co", "label")
        editor.key("bracketright", "Right", "Return", "ctrl+d")
        editor.dialog("F2", "Rename Battlemap")
        editor.type("<b>ig")
        editor.answer("Return")
        editor.find("<b>ig", "label")
        editor.key("alt+Up", "ctrl+shift+n", "Page_Down", "ctrl+Delete", "alt+1")
        saved = editor.save(self.file)
        self.assertEqual(names(saved), [("<i>Crypts & co", ["<b>ig", "Map 3"])])
        self.assertEqual(corner(saved, 3, 1), ["00 02 00"])

        editor.key("ctrl+z")
        editor.find("3 Maps", "label")
        editor.key(*["ctrl+z"] * 6)
        self.assertFalse(editor.save(self.file).get("battlemap_sets"))
        self.quit(editor)

    def test_a_new_set_starts_from_the_last(self):
        self.file.write_text(json.dumps({"format": "thinwall", "version": 2,
                                         "battlemap_sets": [{"records": 1, "width": 12, "maps": []}]}))
        editor = self.open_file()
        editor.key("alt+2")
        editor.dialog("ctrl+t", "New Set")
        editor.answer("Return")
        self.assertEqual([(group["records"], group["width"]) for group in editor.save(self.file)["battlemap_sets"]],
                         [(1, 12)] * 2)

    def test_units_bytes_and_trying_out(self):
        editor = self.open(battlemap("Glade", *["05 " * 16] * 6))
        editor.calibrate()
        editor.key("F6")
        editor.hover(3.5, 3.5)
        editor.find("Bytes 8–9, from 0, 0:\n96 × Pine")
        x, y, _, _ = editor.box("The Record in Hex.*")
        xdotool("mousemove", x + 48, y + 8)
        editor.find("Byte 0: the mini-map.*")

        editor.key("F8")
        editor.click(5, 3)
        editor.find("Tiles changed: 36\nFree spaces: 40 before, 49 now")
        editor.key("Escape")
        editor.find("Tiles changed: 0\n.*")
        self.assertNotIn("•", editor.title())

        editor.key("c")
        editor.find(r".*Strays \(\?\): 2")
        xdotool("keydown", "shift")
        editor.drag((5, 4), (4, 9))
        xdotool("keyup", "shift")
        editor.find(r".*Strays \(\?\): 1")
        editor.fill_in("Radius", "20", "Return")
        editor.fill_in("Units in the Party", "32", "Return")
        editor.fill_in("Enemy Units", "11", "Return")
        editor.find(r".*Unplaced \(×\): 3")
        self.assertEqual(first_map(editor.save(self.file))["enemies"][0], {"x": 32, "y": 72, "radius": 20})
        self.quit(editor)

    def test_a_large_gallery_searches_and_sorts(self):
        maps = [battlemap(f"Field {number}") for number in range(1, 3001)]
        maps[2994] = battlemap("Field 2995", *["05 00 " * 8] * 9)
        editor = self.open(*maps)
        editor.key("ctrl+f")
        editor.type("field 299")
        editor.find("11 of 3000", "label")
        editor.press("Field 2990: .*", "list item")
        editor.key("ctrl+Delete")
        editor.find("10 of 2999", "label")
        self.assertEqual(names(editor.save(self.file))[0][1][2988:2990], ["Field 2989", "Field 2991"])

        editor.press("Sort the Maps")
        editor.press("_?Largest First.*", "menu item")
        wait(lambda: editor.find("Maps", "list").children[0].name == "Field 2995: Spills into the second record",
             "the largest to come first")

    def test_tagging_and_moving_several_maps_in_the_full_gallery(self):
        editor = self.open(*[battlemap(f"M{n}", *["05 00 " * 8] * (n % 10)) for n in range(1, 301)])
        editor.key("F4")
        editor.press("M9: .*", "table cell")
        xdotool("keydown", "shift")
        editor.press("M11: .*", "table cell")
        xdotool("keyup", "shift")
        editor.find("3 Chosen", "label")
        editor.dialog("ctrl+g", "Tags")
        editor.type("wet, deep")
        editor.answer("Return")
        editor.dialog("ctrl+m", "Move or Copy")
        editor.fill_in("As map number", "2")
        editor.answer("Return")
        maps = editor.save(self.file)["battlemap_sets"][0]["maps"]
        self.assertEqual([(entry["name"], entry.get("tags")) for entry in maps[:5]],
                         [("M1", None), *[(f"M{n}", ["wet", "deep"]) for n in (9, 10, 11)], ("M2", None)])
        activate("check")
        editor.find("60 battlemaps spill into a second record", "label")
        editor.middle("Battlemap canvas")
        self.quit(editor)

    def test_a_row_held_at_the_edge_scrolls_only_until_it_is_dropped(self):
        editor = self.open(*[battlemap(f"M{n}") for n in range(1, 301)])
        x, y = editor.middle("M2: .*", "list item")
        _, top, _, height = editor.box("Maps", "list")

        def is_under(pattern, level):
            row = editor.search(pattern, "list item")
            return row and row.box[1] <= level < row.box[1] + row.box[3]

        bottom = top + height - 20
        editor.carry((x, y), (x, bottom), release=False)
        wait(lambda: is_under("M300: .*", bottom), "the end of the list")
        xdotool("mouseup", 1)
        self.assertEqual(names(editor.save(self.file))[0][1], [f"M{n}" for n in (1, *range(3, 301), 2)])
        editor.key(*["Page_Up"] * 12)
        wait(lambda: is_under("M289: .*", top + 30), "the list to stay at the shown map")
        self.quit(editor)

    def test_a_dropped_sheet_is_embedded(self):
        editor = self.open()
        sheet = self.folder / "town.BMP"
        subprocess.run(["convert", SHEET, sheet], check=True)
        editor.drop(SHEET, editor.middle("Battlemap canvas"))
        editor.find("48 tiles, kept inside the adventure.")
        editor.wait_for_title("Import a Tile Sheet")
        editor.fill_in("Tile width", "200", "Return")
        editor.find(".* has no room for a tile of size 200 .*")
        editor.press("Preview of the Tiles")
        editor.fill_in("Tile width", "32", "Return")
        group = editor.save(self.file)["battlemap_sets"][1]
        self.assertEqual((group["name"], group["sheet"]["tile_size"]), ("town", 32))
        self.assertRegex(group["sheet"]["colour_key"], "^#[0-9a-f]{6}$")
        self.quit(editor)

    def test_export_and_import(self):
        editor = self.open(battlemap("Glade", "05 06"), battlemap("<Noise>", *["05 00 " * 8] * 9), records=1)
        records, picture = self.folder / "woods.rec", self.folder / "map.png"
        editor.dialog("ctrl+shift+r", "Could Not Export")
        editor.find(".*map 2, “<Noise>”: 15. bytes")
        editor.answer("Return")
        editor.key("Page_Down")
        editor.find("Too large for one record", "label")
        editor.dialog("ctrl+shift+e", "Export a Map")
        editor.key("Return")
        editor.choose_file(picture, "Export")
        editor.find("Exported “map.png”")
        cli("convert", self.file, self.folder / "expected.png", "--map", 2)
        self.assertEqual(picture.read_bytes(), (self.folder / "expected.png").read_bytes())

        editor.key("ctrl+Delete", "ctrl+d", "alt+1", "ctrl+shift+r")
        editor.choose_file(records, "Export")
        wait(records.exists, "the records")
        self.assertEqual(records.read_bytes(), struct.pack("128s", bytes.fromhex("800000000000000085867f807f80")) * 2)

        editor.key("ctrl+i")
        editor.choose_file(records, "Import into This Adventure")
        editor.find("2 maps.", "label")
        editor.answer("Return")
        group = editor.save(self.file)["battlemap_sets"][1]
        self.assertEqual((group["name"], group["records"]), ("woods", 1))
        self.assertEqual(group["maps"][1]["rows"][0][:8], "05 06 00")

        # Two maps of 12 × 9 tiles, in a shape that nothing suggests.
        records = self.folder / "halls.rec"
        records.write_bytes(struct.pack("256s", bytes(5) + bytes([108, 0x83])) * 2)
        editor.key("ctrl+i")
        editor.choose_file(records, "Import into This Adventure")
        editor.find(".*ap 1, offset 8: .*", "label")
        editor.choose("Shape", 2)
        editor.fill_in("Width in tiles", "12", "Tab")
        editor.fill_in("Height in tiles", "9", "Tab")
        editor.find("2 maps.", "label")
        editor.answer("alt+i")
        group = editor.save(self.file)["battlemap_sets"][2]
        self.assertEqual(group["maps"][1]["rows"], [" ".join(["03"] * 12)] * 9)

        records.write_bytes(b"")
        editor.key("ctrl+o")
        editor.choose_file(records, "Open")
        editor.find("halls.rec: the file has no records")


main()
