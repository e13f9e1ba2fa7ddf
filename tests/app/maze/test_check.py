"""Finds, fixes and excuses problems, and measures routes, in the real window."""

import json

from driver import SAMPLE, WindowTest, cli, main, side


class Check(WindowTest):
    def test_a_trap_shows_as_it_is_drawn(self):
        cli("new", self.file, "--size", "4x1x1")
        self.file.write_text(json.dumps({**json.loads(self.file.read_text()), "entrances": [{"x": 0, "y": 0}]}))
        editor = self.start(self.file)
        editor.find("Check: No problems")
        editor.key("ctrl+1")
        editor.find("100%", "label")
        editor.calibrate()
        editor.key("5")
        editor.click(2.1, 0.5)
        editor.press("Check: 1 error · 1 note")
        editor.press("Note · .*", "label")
        editor.press("Make Both Sides Match.*", "push button")
        editor.find("Check: 1 warning")
        editor.press("Warning · 2, 0 on B1", "label")
        editor.press("Mark as Intended.*", "push button")
        editor.find("Check: No problems")
        saved = editor.save(self.file)

        self.assertEqual(side(saved, 1, 0, "east"), "wall")
        self.assertEqual(saved["intended"], [{"check": "unreachable", "x": 2, "y": 0, "floor": 1}])
        self.quit(editor)

    def test_a_soft_lock_is_named_and_mended(self):
        cli("new", self.file, "--size", "5x1x1")
        self.file.write_text(json.dumps({**json.loads(self.file.read_text()), "entrances": [{"x": 2, "y": 0}]}))
        editor = self.open_file()
        editor.key("ctrl+1")
        editor.find("100%", "label")
        editor.calibrate()
        editor.key("v")
        editor.press("Small-key door", "table cell")
        editor.click(0.9, 0.5)
        editor.click(3.9, 0.5)
        editor.press("Ending", "table cell")
        editor.click(4.5, 0.5)
        editor.press("Key chest", "table cell")
        editor.click(1.5, 0.5)
        editor.find("Check: 1 error")
        editor.click(3.5, 0.5)
        editor.find("Check: No problems")
        editor.key("ctrl+z", "ctrl+shift+m")
        editor.find("Opening the door at 0, 0 on B1 uses the last “small key”, and the door at 3, 0 on B1 can .*")
        editor.key("ctrl+shift+z")
        editor.find("It can be finished, and never gets stuck.*")
        editor.save(self.file)
        self.assertEqual(json.loads(cli("check", self.file, "--json"))["verdict"], "sound")
        self.quit(editor)

    def test_a_route_across_floors_and_the_keys(self):
        route = cli("route", SAMPLE, "--from", "9,17,1", "--to", "16,2,2", "--all-keys", "--json")
        steps = json.loads(route)["steps"]
        editor = self.open_sample()
        editor.calibrate()
        editor.key("m")
        editor.click(9.5, 17.5)
        editor.key("Page_Down")
        editor.click(16.5, 2.5)
        editor.find(f"{steps} steps from 9, 17 on .* to 16, 2 on .*")
        editor.find(r"1\. iron key.*2\. brass key.*3\. silver clapper.*")
        editor.choose("Overlay", 1)
        editor.find(r"The party can reach \d+ tiles of this floor.")
        self.quit(editor)


main()
