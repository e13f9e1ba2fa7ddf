"""Prints to a file through GTK's own dialog, and reads what was printed."""

import os
import subprocess
from pathlib import Path

from driver import wait, xdotool
from versions import extents


def read_pdf(path):
    return subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, text=True).stdout


def keep_prints(test):
    """Makes the test's folder the one for documents. The editor reads that as it starts."""
    folders = Path(os.environ["XDG_CONFIG_HOME"]) / "user-dirs.dirs"
    folders.write_text(f'XDG_DOCUMENTS_DIR="{test.folder}"\n')
    test.addCleanup(folders.unlink)


def click_in_frame(editor, node):
    """The window manager frames GTK's print dialog, which throws the driver's own aim off."""
    x, y, width, height = (n * editor.scale for n in wait(lambda: extents(node)[2] and extents(node), "a place"))
    xdotool("getactivewindow", "mousemove", "--window", "%1", x + width // 2, y + height // 2)
    xdotool("click", 1)


def print_to_file(editor, folder, last_words):
    """Goes on from Print Maps, and returns the text once those words are in it."""
    editor.press("Print…", "push button")
    editor.wait_for_title("^Print$")
    click_in_frame(editor, editor.find("Print to File"))
    editor.wait_until_enabled("Print")
    click_in_frame(editor, editor.find("Print", "push button"))
    return wait(lambda: last_words in (text := "".join(map(read_pdf, folder.glob("*.pdf")))) and text, "the print")
