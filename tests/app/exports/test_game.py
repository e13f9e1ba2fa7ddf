"""Exports a game, again on each save, and plays it in the browser."""

import json
import os
import re
from pathlib import Path

from driver import ROOT, WindowTest, activate, main, wait


class Game(WindowTest):
    def test_export_for_a_game_and_on_save(self):
        game = self.folder / "game"
        game.mkdir()
        editor = self.open_sample(XDG_STATE_HOME=str(self.folder / "state"))
        editor.dialog("ctrl+shift+g", "Export for a Game")
        editor.press("Godot 4")
        editor.press("Export again on every save")
        editor.press("_?Export", "push button")
        editor.choose_file(game, "Choose a Folder for the Game")
        editor.find("Exported “game”")
        self.assertTrue((game / "project.godot").exists())
        self.quit(editor)

        editor = self.open_file(XDG_STATE_HOME=str(self.folder / "state"))
        activate("floor-add")
        saved = editor.save(self.file)
        wait(lambda: len(json.loads((game / "adventure.json").read_text())["floors"]) == len(saved["floors"]),
             "the export")
        self.assertNotIn(str(game), self.file.read_text())

        (game / "addons/thinwall/game.gd").write_text("mine")
        editor.dialog("ctrl+shift+g", "Export for a Game")
        editor.find("Into “game”, as before")
        editor.press("_?Export", "push button")
        editor.find(".*“addons/thinwall/game.gd” has been changed.*")
        self.assertEqual((game / "addons/thinwall/game.gd").read_text(), "mine")

    def test_check_tiles_and_export_for_a_machine(self):
        game = self.folder / "test-c64"
        editor = self.open_belfry()
        editor.key("alt+2")
        activate("tileset-edit")
        editor.choose("Drawn for", 2)
        editor.press("_?Apply", "push button")
        editor.find("The Commodore 64 can show every tile")
        self.assertIn('"machine": "c64"', json.dumps(editor.save(self.file)))
        editor.dialog("ctrl+shift+g", "Export for a Game")
        self.assertIsNone(editor.search("The tiles on the .*"))
        editor.press("ZX Spectrum")
        editor.reach("The tiles on the ZX Spectrum", "img")
        editor.press("Commodore 64")
        editor.reach("The tiles on the Commodore 64", "img")
        editor.key("alt+b", "ctrl+a")
        editor.type("300")
        editor.key("Return")
        editor.choose_file(self.folder, "Choose a Folder for the Game")
        editor.press("_?New Folder", "push button")
        editor.press("See What Was Left Out")
        self.assertNotIn("cannot show", editor.find(".*floors were left out.*", "label").name)
        self.assertTrue(150 < max(path.stat().st_size for path in game.glob("maps_*.bin")) <= 300)
        editor.key("Escape")
        bank = next(game.glob("maps_*.bin"))
        bank.unlink()
        activate("export-again")
        wait(bank.exists, "the second export")

    def test_play_in_the_browser(self):
        opened = Path(os.environ["XDG_DATA_HOME"]) / "opened.html"
        self.addCleanup(opened.unlink)
        self.open_sample().key("ctrl+shift+F3")
        wait(lambda: opened.exists() and opened.read_text().endswith("</html>\n"), "the browser")
        self.assertIn('id="adventure.json"', opened.read_text())

    def test_a_lock_that_is_left_without_its_key_is_exported_with_a_warning(self):
        editor = self.start_maze()
        editor.calibrate()
        editor.press("Things", "push button")
        editor.click(1.5, 1.5)
        editor.press("Door", "push button")
        editor.press("Locked door", "table cell")
        editor.click(3, 1.5)
        editor.find("Check: Half placed.*")
        editor.key("Escape")
        editor.find("Check: 1 error.*")
        activate("export", "html")
        editor.choose_file(self.folder / "game.html", "Export")
        editor.find("Exported “game.html”, but the check finds 1 problem")
        self.assertIn('id="adventure.json"', (self.folder / "game.html").read_text())

    def test_the_toast_opens_what_was_made(self):
        opened, shown = (Path(os.environ["XDG_DATA_HOME"]) / name for name in ("opened.html", "shown"))
        self.addCleanup(opened.unlink)
        self.addCleanup(shown.unlink)
        editor = self.open_belfry()
        activate("export", "html")
        editor.choose_file(self.folder / "game.html", "Export")
        editor.find("Exported “game.html”")
        editor.press("Play in the Browser", "push button")
        wait(lambda: opened.exists() and opened.read_bytes() == (self.folder / "game.html").read_bytes(), "the browser")
        activate("export", "tiles")
        editor.choose_file(self.folder / "maze.bin", "Export")
        editor.press("Show the Folder", "push button")
        wait(shown.exists, "the file manager")
        self.assertTrue(shown.samefile(self.folder))

    def test_help_opens_the_whole_manual_as_one_page(self):
        opened = Path(os.environ["XDG_DATA_HOME"]) / "opened.html"
        self.addCleanup(opened.unlink)
        self.start().key("shift+F1")
        wait(lambda: opened.exists() and opened.read_bytes().endswith(b"</html>\n"), "the browser")
        page = opened.read_text()
        for path in [*ROOT.glob("docs/guide/*.md"), *ROOT.glob("docs/reference/*.md")]:
            self.assertIn(f'<section id="{path.stem}">', page)
        self.assertEqual(set(re.findall(' src="(.{14})', page)), {"data:image/png"})


main()
