"""Paints zones, lights and joins them, walks them and fights in them."""

import json

from driver import WindowTest, activate, main, xdotool

SHEET_CELL = 30


def tile(zone, x, y):
    return zone["rows"][y].split()[x]


def on_sheet(editor, column, row):
    """It moves the pointer there first, since a list that has just closed may swallow a click that jumps."""
    x, y, _, _ = editor.box("Tile Sheet")
    xdotool("mousemove", x + 3, y + 3)
    return x + column * SHEET_CELL + SHEET_CELL // 2, y + row * SHEET_CELL + SHEET_CELL // 2


class World(WindowTest):
    def test_a_vale_a_cave_and_a_fight_in_the_forest(self):
        maps = [{"name": name, "tags": tags, "rows": [" ".join(["00"] * 16)] * 16}
                for name, tags in (("Beach", []), ("Glade", ["forest"]))]
        self.file.write_text(json.dumps({"format": "thinwall", "version": 2,
                                         "battlemap_sets": [{"name": "Woods", "art": "wilderness", "maps": maps}]}))
        editor = self.open_file()
        editor.key("alt+6")
        editor.press("Add a Zone", "push button")
        editor.calibrate()

        # Long grass is the forest's floor: it is slow, and has fights.
        editor.tap(*on_sheet(editor, 3, 0))
        editor.drag((12.5, 16.5), (15.5, 16.5))
        editor.choose("What a Drag on the Sheet Does", 5)
        editor.tap(*on_sheet(editor, 3, 0))
        editor.press("Name and Fights.*")
        editor.wait_for_title("Name and Fights")
        place = editor.box("_?Apply", "push button")
        editor.choose("By tag", 1)
        editor.find("Fights here use 1 battlemap.", "label")
        editor.press("Beach · Woods", "check box")
        editor.find("Fights here use 2 battlemaps.", "label")
        editor.press("Beach · Woods", "check box")
        self.assertEqual(editor.box("_?Apply", "push button"), place)
        editor.press("_?Apply", "push button")

        editor.press("Add a Zone", "push button")
        editor.key("d", "h")
        editor.drag((3.5, 3.5), (5.5, 3.5))
        editor.key("x")
        editor.click(4.5, 3.5)
        editor.key("Page_Up")
        editor.click(17.5, 16.5)

        editor.key("w", "Right")
        editor.find("4, 3 · Grass", "label")
        editor.key("Down", "Up", "Left", "Left")
        editor.find("15, 16 · Long grass · Slow", "label")
        editor.press("Fight Here", "push button")
        editor.find("A fight on “Long grass” would begin like this, on “Glade”", "label")
        editor.press("Back to the World", "push button")
        editor.press("Fight Here", "push button")
        editor.find("Back to the World", "push button")
        editor.find(".* your game plays the fight.", "label")
        self.assertIsNone(editor.search("Centre x"))
        editor.press("Move the Two Sides", "push button")
        editor.find("Centre x")
        editor.key("alt+6")
        self.assertIsNone(editor.search("Back to the World"))
        editor.press("Fight Here", "push button")
        editor.find("Battlemap canvas")
        editor.dialog("F2", "Rename Battlemap")
        editor.type("Ambush")
        editor.answer("Return")

        saved = editor.save(self.file)
        vale, cave = saved["zones"]
        self.assertEqual([tile(vale, x, 16) for x in range(11, 17)], ["00", "03", "03", "03", "03", "00"])
        self.assertEqual([tile(cave, x, 3) for x in range(2, 7)], ["00", "80", "80", "80", "00"])
        self.assertTrue(cave["dark"])
        self.assertEqual(vale["exits"], [{"x": 17, "y": 16, "to": {"zone": 2, "x": 4, "y": 3}}])
        self.assertEqual(cave["exits"], [{"x": 4, "y": 3, "to": {"zone": 1, "x": 17, "y": 16}}])
        self.assertEqual((vale["tileset"], cave["tileset"]), ("Wilderness", "Wilderness"))
        self.assertIn({"tile": 3, "blocks": False, "flags": 16, "tag": "Long grass"}, saved["tilesets"][0]["terrain"])
        self.assertEqual([entry["name"] for entry in saved["battlemap_sets"][0]["maps"]], ["Beach", "Ambush"])

    def test_fights_are_ticked_by_keyboard_among_the_most_maps(self):
        maps = [{"name": f"Map {number}", "rows": ["00 00"] * 2} for number in range(10000)]
        self.file.write_text(json.dumps({"format": "thinwall", "version": 2, "zones": [{"rows": ["00"]}],
                                         "battlemap_sets": [{"name": "All", "width": 2, "height": 2, "maps": maps}]}))
        editor = self.open_file()
        editor.key("alt+6")
        editor.dialog("ctrl+shift+f", "Name and Fights")
        editor.key("Tab", "Down", "space", "End", "space", "Home")
        editor.find("Fights here use 2 battlemaps.", "label")
        self.assertTrue(editor.find("Map 1 · All", "check box").has("checked"))
        editor.key("Tab", "space", "Down", "Return")
        editor.find("Fights here use 10000 battlemaps.", "label")
        editor.press("Map 2 · All", "check box")
        editor.press("_?Apply", "push button")
        saved = editor.save(self.file)["battlemap_sets"][0]["maps"]
        self.assertEqual([entry["name"] for entry in saved if "tags" not in entry], ["Map 2"])

    def test_a_tent_is_taken_whole_and_a_deleted_map_says_what_used_it(self):
        editor = self.open_sample()
        editor.key("alt+6")
        editor.tap(*on_sheet(editor, 1, 4))
        editor.find("Stamp of 2 × 2 tiles", "label")
        xdotool("keydown", "ctrl")
        editor.tap(*on_sheet(editor, 0, 4))
        xdotool("keyup", "ctrl")
        editor.find("Tent, top left.*", "label")
        editor.find("Drag for a stamp.*", "label")
        editor.key("alt+2")
        activate("set-delete")
        editor.find(r"Deleted “Wilderness”.* · Used by \d+ terrain tiles · Undo brings it back", "label")
        activate("set-delete")
        editor.find(r"Deleted “Town” · Used by \d+ fights? · .*", "label")

    def test_a_world_alone_is_led_to_its_start(self):
        editor = self.start_maze()
        editor.key("alt+6")
        editor.press("Add a Zone", "push button")
        editor.press("Tileset", "label")
        editor.press("Built-in: Town")
        editor.press("Check: No start.*")
        editor.press("Place the Start")
        editor.find("Click where the party starts", "label")
        editor.reach("Zone Menu")
        editor.calibrate()
        editor.click(14.5, 15.5)
        editor.find("Check: No errors.*")
        zone, = editor.save(self.file)["zones"]
        self.assertEqual((zone["art"], zone["start"]), ("town", {"x": 14, "y": 15}))
        editor.press("The party can walk off the border.*")
        editor.press("Close the Border", "push button")
        editor.find("Check: No problems.*")
        editor.press("Add a Zone", "push button")
        editor.key("alt+1", "F3")
        editor.find("14, 15 · .*", "label")

        editor.dialog("ctrl+shift+g", "Export for a Game")
        editor.find("The tiles on the TI-99/4A", "img")
        place = editor.box("_?Export", "push button")
        for target in "Commodore 64", "The Web":
            editor.press(target)
            self.assertEqual(editor.box("_?Export", "push button"), place)

    def test_a_first_world_gets_its_battlemaps_from_a_refused_fight(self):
        editor = self.start()
        editor.press("A World Outside", "push button")
        editor.find("Zone canvas")
        editor.key("alt+2")
        editor.press("_?Add a Set.*", "push button")
        editor.wait_for_title("New Set")
        editor.answer("Return")
        editor.press("Add a Battlemap", "push button")
        activate("tileset-use", "2")
        editor.press("Cancel", "push button")
        editor.wait_for_title("Thinwall$")
        editor.key("alt+6")
        editor.calibrate()
        editor.press("Path", "label")
        editor.drag((3.5, 5.5), (8.5, 5.5))
        editor.press("Thicket", "label")
        editor.key("w")
        editor.click(5.5, 5.5)
        editor.press("Fight Here", "push button")
        editor.press("Choose Some…", "push button")
        editor.press("Map 2.*", "check box")
        editor.press("Apply", "push button")
        editor.wait_for_title("Thinwall$")
        editor.key("Left", "Left")
        editor.press("Fight Here", "push button")
        editor.find("A fight on .*, on “Map 2”", "label")
        saved = editor.save(self.file)
        self.assertEqual([battlemap.get("tags") for battlemap in saved["battlemap_sets"][0]["maps"]], [None, ["Path"]])


main()
