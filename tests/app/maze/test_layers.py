"""Paints every layer, and selects, inspects, replaces and annotates, in the real window."""

import json

from driver import WindowTest, cli, main, side, tile, xdotool


class Layers(WindowTest):
    def open_small(self):
        cli("new", self.file, "--size", "8x8x2")
        editor = self.open_file()
        editor.calibrate()
        return editor

    def test_the_example_tile_by_mouse(self):
        palettes = ", ".join(f'{{"id": {number}, "name": "P{number}"}}' for number in (0, 17))
        self.file.write_text('{"format": "thinwall", "version": 1, "palettes": [%s], "floors": [{"rows": [%s]}]}'
                             % (palettes, ", ".join(['"' + "0000000000000000 " * 3 + '"'] * 3)))
        editor = self.open_file()
        editor.key("shift+F3")  # Folds the view away, so that no brush needs scrolling to.

        def paint(layer, *choices, at=((1.5, 1.5),)):
            editor.press(layer, "list item")
            for choice in choices:
                editor.press(*choice)
            for point in at:
                editor.click(*point)

        editor.press("Layers", "label")
        editor.calibrate()
        editor.press("Wall", "push button")
        editor.press("Paint Both Sides of an Edge")
        editor.click(1.5, 1.1)
        editor.press("Draw Doors")
        editor.click(1.9, 1.5)
        editor.press("Draw Grids")
        editor.press("2 · Lattice", "table cell")
        editor.click(1.1, 1.5)
        paint("Palette", ("17 · P17", "table cell"))
        paint("Fillings and flags", ("Darkness", "table cell"))
        editor.key("ctrl+b")
        xdotool("mousemove", *editor.find("Light", "table").children[1].middle, "click", 1)
        editor.click(1.5, 1.5)
        paint("Floor objects", ("3 · Chest", "table cell"), ("South-east", "push button"))
        paint("Ceiling objects", ("12 · Hook", "table cell"), ("North", "push button"))
        paint("Wall objects", ("5 · Sconce", "table cell"), ("Pair at the top", "push button"))
        paint("Masked textures", ("4 · Stairs up", "table cell"), at=((1.5, 1.1), (1.1, 1.5)))
        paint("Masked textures", ("9 · Bloodstain", "table cell"))
        editor.press("Tile", "page tab")
        editor.find("Tile 1, 1")
        editor.key("F4")
        editor.type("?? 2a ?? ?? ?? ?? ?? ??")
        editor.key("Return")
        editor.find("Undo “Change Tile”")

        self.assertEqual(tile(editor.save(self.file), 1, 1), "722a493cb1b79499")
        self.quit(editor)

    def test_a_cut_that_is_refused_clears_nothing(self):
        self.file.write_text(json.dumps({
            "format": "thinwall", "version": 2, "floors": [{"rows": ["ff01000000000000" + " 0000000000000000" * 511]}],
            "events": [{"id": 1, "rules": [{"when": "open", "side": "west", "needs": "key"}]}]}))
        editor = self.open_file()
        editor.key("ctrl+a", "ctrl+x")
        editor.find("A door on the selection’s border would lose .*")
        self.assertFalse(editor.title().startswith("•"))
        self.quit(editor)

    def test_select_inspect_copy_turn_and_paste_on_another_floor(self):
        editor = self.open_small()
        editor.key("shift+F3", "r")
        editor.drag((1.5, 1.5), (2.5, 1.5))
        editor.key("3")
        editor.click(2.9, 1.5)
        editor.key("7")
        editor.click(1.5, 1.5)
        editor.press("Tile", "page tab")
        editor.find("2 tiles")
        editor.find("Mixed", "label")
        editor.choose("Filling", 3)
        editor.find("Undo “Change Tile”")
        editor.press("Copy", "push button")
        editor.key("Page_Down")
        editor.hover(5.5, 5.5)
        editor.key("ctrl+v")
        editor.wait_until_enabled("Turn Clockwise")
        editor.key("t")
        editor.click(5.5, 5.5)
        saved = editor.save(self.file)

        self.assertEqual([tile(saved, 5, y, floor=2)[:6] for y in (4, 5)], ["510003", "1d0003"])
        self.assertEqual(side(saved, 5, 6, "north", floor=2), "door")
        self.quit(editor)

    def test_lock_find_and_replace(self):
        editor = self.open_small()
        editor.press("Layers", "label")
        editor.calibrate()
        editor.press("Floor objects", "list item")
        editor.drag((1.5, 1.5), (3.5, 1.5))
        editor.press("Lock “Floor objects”")
        editor.click(5.5, 5.5)
        editor.find("The layer “Floor objects” is locked")
        editor.press("Lock “Floor objects”")
        editor.press("Find", "page tab")
        editor.find("3 tiles match")
        editor.choose("Replace with", 4)
        editor.wait_until_enabled("Replace All")
        editor.press("Replace All", "push button")
        saved = editor.save(self.file)

        self.assertEqual([tile(saved, x, 1)[6:12] for x in range(5)], ["000000"] + ["400001"] * 3 + ["000000"])
        self.assertEqual(tile(saved, 5, 5), "0" * 16)

    def test_notes_and_named_fillings(self):
        editor = self.open_small()
        editor.key("n")
        editor.click(6.5, 2.5)
        editor.wait_for_title("^Note")
        editor.type("<i>Well\tdeep & dark")
        editor.press("Apply", "push button")
        editor.wait_for_title("Thinwall$")
        editor.key("Page_Down", "ctrl+f")
        editor.type("DARK")
        editor.key("Return")
        editor.find("6, 2 · B1 · .*deep & dark")

        editor.press("Paint", "push button")
        editor.choose("What to paint", 1)
        editor.press("Name a New Filling")
        editor.wait_for_title("Name a Filling")
        editor.type("Lava")
        editor.answer("Return")
        editor.click(3.5, 3.5)
        editor.press("Legend", "page tab")
        editor.find("Lava", "table cell")
        saved = editor.save(self.file)

        self.assertEqual(saved["floors"][0]["notes"], [{"x": 6, "y": 2, "label": "<i>Well", "text": "deep & dark"}])
        self.assertEqual((saved["fillings"][0]["name"], tile(saved, 3, 3)[4:6]), ("Lava", "05"))
        self.quit(editor)


main()
