"""Finds every page, tab and dialog, and checks that a screen reader has a name for each control."""

import shutil
from pathlib import Path

import pyatspi
from driver import WindowTest, activate, describe_actions, main, wait
from tree import follow, read_names

SAMPLE = Path(__file__).resolve().parents[2] / "data/sample.thinwall"
CONTROLS = {"push button", "toggle button", "check box", "radio button", "switch", "combo box", "spin button", "slider",
            "entry", "text", "page tab", "list item", "table cell", "link", "level bar", "progress bar"}

# These leave the window or open a menu, and the file chooser is GTK's own.
LEFT_OUT = {"quit", "close", "open", "open-sample", "recent", "save", "save-as", "import", "sheet-import",
            "tracing-import"}


def plain_actions():
    """Those that are enabled, and have no target or state."""
    return sorted(name for name, (enabled, target, state) in describe_actions().items()
                  if enabled and not target and not state and name not in LEFT_OUT)


def unnamed(root):
    """The parts of a named control, such as a spin button's arrows, are GTK's own."""
    roles = {}
    names = read_names(root, roles)
    for route, name in names.items():
        if name or roles.get(route) not in CONTROLS:
            continue
        named = [route[:depth] for depth in range(len(route)) if names.get(route[:depth])]
        if not any(roles.get(above) in CONTROLS - {"list item"} for above in named):
            inside = [text for below, text in names.items() if text and below[:len(route)] == route]
            yield f"{roles[route]} in {[names[above] for above in named][-3:]} holding {inside[:2]}"


def tab_lists(root):
    roles = {}
    return [follow(root, route) for route in read_names(root, roles) if roles.get(route) == "page tab list"]


class Accessibility(WindowTest):
    def setUp(self):
        super().setUp()
        shutil.copy(SAMPLE, self.file)
        self.editor = self.start(self.file)
        self.editor.wait_for_title("^test.thinwall")
        self.window = self.editor.front()
        self.faults = set()
        self.seen = set()

    def inspect(self, name, root):
        self.faults.update(unnamed(root))
        self.seen.add(name)

    def show(self, tab):
        tab.queryAction().doAction(0)
        wait(lambda: tab.getState().contains(pyatspi.STATE_SELECTED), f"the tab {tab.name}")

    def pages(self):
        for tab in list(tab_lists(self.window)[0]):
            self.show(tab)
            yield tab.name

    def check(self, *expected):
        self.assertFalse(self.faults, "\n".join(["", *sorted(self.faults)]))
        self.assertLessEqual(set(expected), self.seen)

    def test_pages_and_tabs(self):
        tried = set()
        for page in self.pages():
            self.inspect(page, self.window)
            for tab in [tab for tabs in tab_lists(self.window)[1:] for tab in tabs]:
                if tab.path not in tried and tab.queryComponent().getSize()[0] > 0:
                    tried.add(tab.path)
                    self.show(tab)
                    self.inspect((page, tab.name), self.window)
        self.check("Maze", "Battlemaps", ("Maze", "Tile"))

    def try_action(self, *action):
        """The answer comes after the action has run, so by then any dialog exists."""
        windows = self.editor.application.childCount
        activate(*action)
        if self.editor.application.childCount == windows and self.editor.title().endswith("– Thinwall"):
            return
        title = wait(lambda: not (name := self.editor.title()).endswith("– Thinwall") and name, f"{action}'s dialog")
        # About is libadwaita's own.
        if title != "About Thinwall":
            self.inspect(title, wait(lambda: [node for node in [self.editor.front()] if node is not None])[0])
        self.editor.key("Escape")
        self.editor.wait_for_title("– Thinwall$")

    def test_dialogs(self):
        tried = set()
        for _ in self.pages():
            for action in plain_actions():
                if action not in tried:
                    tried.add(action)
                    self.try_action(action)
                    activate("undo")
        self.check("New Adventure", "Resize Floor", "Palettes", "New Set", "Preferences", "Keyboard Shortcuts")


main()
