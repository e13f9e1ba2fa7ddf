"""Prints to a file through GTK's own dialog, and reads what was printed."""

import os
import subprocess
from pathlib import Path

from driver import wait


def read_pdf(path):
    return subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, text=True).stdout


def keep_prints(test):
    """Makes the test's folder the one for documents. The editor reads that as it starts."""
    folders = Path(os.environ["XDG_CONFIG_HOME"]) / "user-dirs.dirs"
    folders.write_text(f'XDG_DOCUMENTS_DIR="{test.folder}"\n')
    test.addCleanup(folders.unlink)


def print_to_file(editor, folder, last_words):
    """Goes on from Print Maps, and returns the text once those words are in it."""
    editor.press("Print…", "push button")
    editor.wait_for_title("^Print$")
    editor.press("Print to File")
    editor.press("Print", "push button")
    return wait(lambda: last_words in (text := "".join(map(read_pdf, folder.glob("*.pdf")))) and text, "the print")
