"""Crashes, other programs and failing disks, from the designer's side."""

import json
import shutil

from driver import WindowTest, cli, find_windows, main, side, wait, xdotool


class Safety(WindowTest):
    def setUp(self):
        super().setUp()
        self.state = self.folder / "state"
        cli("new", self.file)

    def start(self, *arguments):
        return super().start(*arguments, XDG_STATE_HOME=str(self.state))

    def drafts(self):
        return sorted(self.state.glob("thinwall/drafts/*/draft.thinwall"))

    def wait_for_draft(self, condition):
        wait(lambda: any(condition(json.loads(path.read_text())) for path in self.drafts()), "the draft")

    def crash(self, editor):
        editor.process.kill()
        editor.process.wait()
        editor.process.returncode = 0  # It was meant to die.
        xdotool("mouseup", 1)

    def open_and_draw(self):
        editor = self.open_file()
        editor.key("3", "Return")
        editor.wait_for_title("^• ")
        return editor

    def change_outside(self, title):
        self.file.write_text(json.dumps({**json.loads(self.file.read_text()), "title": title}))

    def go_away_and_return(self, editor):
        with editor.other_program(self.file):
            wait(lambda: not editor.title(), "the editor to lose the keyboard")

    def test_killed_in_mid_stroke_with_two_windows(self):
        before = self.file.read_bytes()
        editor = self.open_and_draw()
        editor.dialog("ctrl+n", "New Adventure")
        editor.key("Return")
        editor.wait_for_title("^Untitled")
        editor.calibrate()
        editor.drag((2, 2), (9, 2), release=False)
        self.wait_for_draft(lambda draft: side(draft, 8, 2, "north") == "wall")
        self.wait_for_draft(lambda draft: side(draft, 0, 0, "north") == "door")
        wait(lambda: len(list(self.state.glob("thinwall/drafts/*/draft.ini"))) == 2, "both drafts")
        self.crash(editor)
        self.assertEqual(self.file.read_bytes(), before)

        editor = self.start()
        editor.wait_for_title("Recover Unsaved Work")
        editor.answer("Escape")
        self.quit(editor)
        self.assertEqual(len(self.drafts()), 2)

        editor = self.start(self.file)
        editor.wait_for_title("Recover Unsaved Work")
        editor.key("Return")
        for name in ("Untitled", "test.thinwall"):
            window, = wait(lambda: find_windows("--name", f"^• {name}"), name)
            xdotool("windowactivate", "--sync", window)
            editor.wait_for_title(f"^• {name}")
            if name == "Untitled":
                self.assertEqual(side(editor.save(self.folder / "new.thinwall"), 8, 2, "north"), "wall")
        self.assertEqual(self.file.read_bytes(), before)
        self.assertEqual(side(editor.save(self.file), 0, 0, "north"), "door")
        self.assertEqual(len(editor.windows()), 2)
        wait(lambda: not self.drafts(), "the drafts to go")

    def test_discarded_and_damaged_drafts(self):
        editor = self.open_and_draw()
        wait(self.drafts, "a draft")
        editor.dialog("ctrl+w", "Save Changes")
        editor.key("alt+d")
        self.assertEqual(editor.process.wait(), 0)
        self.assertEqual(self.drafts(), [])

        editor = self.open_and_draw()
        draft = wait(lambda: list(self.state.glob("thinwall/drafts/*/draft.ini")), "a draft")[0].parent
        self.crash(editor)
        shutil.copytree(draft, draft.with_name("copy"))
        (draft / "draft.thinwall").write_text('{"format": "thinwall", "vers')
        editor = self.start()
        editor.wait_for_title("Could Not Read a Draft")
        editor.find(".*“test.thinwall” cannot be opened.*cut off.*damaged-drafts.*")
        editor.dialog("Return", "Recover Unsaved Work")
        editor.answer("alt+d")
        self.assertEqual(self.drafts(), [])
        self.assertEqual([path.read_text() for path in self.state.glob("thinwall/damaged-drafts/*/draft.thinwall")],
                         ['{"format": "thinwall", "vers'])

    def test_an_outside_change_is_noticed_on_focus(self):
        editor = self.open_and_draw()
        self.change_outside("Theirs")
        self.go_away_and_return(editor)
        editor.wait_for_title("The File Has Changed")
        editor.answer("Return")
        self.assertIsNone(editor.search("Theirs", "label"))
        self.change_outside("Theirs ")
        self.go_away_and_return(editor)
        editor.wait_for_title("The File Has Changed")
        editor.answer("alt+r")
        editor.wait_for_title("^test.thinwall")
        editor.find("Theirs ", "label")
        editor.key("ctrl+z")
        saved = editor.save(self.file)
        self.assertEqual((saved["title"], side(saved, 0, 0, "north")), ("", "door"))

        self.file.unlink()
        self.go_away_and_return(editor)
        self.assertEqual(side(editor.save(self.file), 0, 0, "north"), "door")

    def test_overwriting_is_asked_and_can_be_taken_back(self):
        editor = self.open_and_draw()
        self.change_outside("Theirs")
        editor.dialog("ctrl+s", "Overwrite the Changed File")
        editor.answer("Escape")
        self.assertEqual(json.loads(self.file.read_text())["title"], "Theirs")
        editor.dialog("ctrl+s", "Overwrite the Changed File")
        editor.answer("alt+o")
        editor.wait_for_title("^test.thinwall")
        self.assertEqual(side(json.loads(self.file.read_text()), 0, 0, "north"), "door")

        editor.key("F10")
        editor.press("Earlier _?Versions.*", "menu item")
        editor.wait_for_title("^Earlier Versions")
        editor.find(r"1 floor\nThe same as the open adventure\.", "label")
        editor.find(r"Theirs · 1 floor\nDiffers in 1 tile of “B1” and the title\.", "label")
        editor.press("Open a Copy")
        editor.wait_for_title(r"^test \(.*\)\.thinwall")
        editor.key("ctrl+s")
        editor.choose_file(self.folder / "copy.thinwall", "Save As")
        editor.wait_for_title("^copy.thinwall")
        self.assertEqual(json.loads((self.folder / "copy.thinwall").read_text())["title"], "Theirs")


main()
