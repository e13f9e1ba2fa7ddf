"""Saves and exports into a folder that may not be written to."""

import json
import os
import subprocess

from driver import Editor, WindowTest, cli, main, side

# Root may write anywhere, so there the editor runs without that privilege.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []


class UnprivilegedEditor(Editor):
    def command(self):
        return AS_A_USER + super().command()


class ReadOnly(WindowTest):
    editor_class = UnprivilegedEditor

    def test_a_read_only_folder_loses_nothing(self):
        locked = self.folder / "locked"
        locked.mkdir()
        cli("new", locked / "a.thinwall")
        before = (locked / "a.thinwall").read_bytes()
        editor_can = [*AS_A_USER, "test", "-w", locked]
        self.addCleanup(locked.chmod, 0o755)
        if subprocess.run(editor_can).returncode != 0:
            self.skipTest("privileges cannot be dropped here")
        editor = self.start(locked / "a.thinwall")
        editor.wait_for_title("^a.thinwall")
        editor.key("ctrl+e")
        editor.choose_file(locked / "a.bin", "Export")
        editor.find("Exported “a.bin”")
        locked.chmod(0o555)
        if subprocess.run(editor_can).returncode == 0:
            self.skipTest("permissions do not bind here")

        editor.dialog("F12", "Could Not Export")
        editor.find(f"a.bin: .*Permission denied\nThe folder “{locked}” is read-only.*unchanged.")
        editor.answer("Escape")

        editor.key("3", "Return")
        editor.wait_for_title("^• ")
        editor.dialog("ctrl+s", "Could Not Save")
        editor.find(f"a.thinwall: .*Permission denied\nThe folder “{locked}” is read-only.*")
        editor.key("Return")
        editor.choose_file(self.file, "Save As")
        editor.wait_for_title("^test.thinwall")
        self.assertEqual(side(json.loads(self.file.read_text()), 0, 0, "north"), "door")
        self.assertEqual((locked / "a.thinwall").read_bytes(), before)
        self.assertEqual(sorted(path.name for path in locked.iterdir()), ["a.bin", "a.thinwall"])
        self.quit(editor)


main()
