"""Drives the real editor as a user would: xdotool for the pointer and keys, AT-SPI to read what is on screen."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib
from tap import main  # noqa: F401
from tree import find_named, follow, read_names
from versions import DIALOG_ROLES, extents, has_role, inner_dialog, is_new, menu_text, padded_extents

PATIENCE = int(os.environ.get("THINWALL_PATIENCE", 30))
SIDES = {"north": 6, "east": 4, "south": 2, "west": 0}
EDGES = ["nothing", "wall", "grid", "door"]

# A new GTK answers an action only once it has run, which may take longer than AT-SPI waits by itself.
pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def wait(condition, what="a condition"):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if value := condition():
                return value
        except GLib.Error:
            pass  # A widget went away while it was being read.
        time.sleep(0.01)
    raise AssertionError(f"gave up waiting for {what}")


def walk(node):
    yield node
    for index in range(node.childCount):
        if child := node.getChildAtIndex(index):
            yield from walk(child)


def tile(adventure, x, y, floor=1):
    return adventure["floors"][floor - 1]["rows"][y].split()[x]


def side(adventure, x, y, name, floor=1):
    return EDGES[int(tile(adventure, x, y, floor)[:2], 16) >> SIDES[name] & 3]


def is_rock(adventure, x, y, floor=1):
    return bool(int(tile(adventure, x, y, floor)[4:6], 16) & 0x20)


def cli(*arguments):
    return subprocess.run([os.environ["THINWALL_CLI"], *map(str, arguments)], check=True, capture_output=True).stdout


def call_actions(method, signature, *arguments):
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "io.github.thinwall.Thinwall", "/io/github/thinwall/Thinwall/window/1", "org.gtk.Actions", method,
        GLib.Variant(signature, arguments), None, 0, -1).unpack()


def activate(action, *target):
    call_actions("Activate", "(sava{sv})", action, [GLib.Variant("s", word) for word in target], {})


def describe_actions():
    """The first window's, by name: whether it is enabled, its target's type, and its state."""
    return call_actions("DescribeAll", "()")[0]


class Editor:
    def __init__(self, *arguments, **environment):
        # A state folder of its own, or the drafts of the test before would be offered.
        environment.setdefault("XDG_STATE_HOME", tempfile.mkdtemp(dir=os.environ["XDG_RUNTIME_DIR"]))
        self.process = subprocess.Popen(
            [*self.command(), *map(str, arguments)],
            # Leaks are for test_leaks.py.
            env={**os.environ, "G_DEBUG": "fatal-criticals", "ASAN_OPTIONS": "detect_leaks=0", **environment},
        )
        self.scale = int(environment.get("GDK_SCALE", 1))
        self.corner = self.cell = None
        try:
            self.application = wait(self._find_application, "the application")
            self.application.setCacheMask(pyatspi.cache.NONE)
            self.new_gtk = is_new(self.application)
            wait(self.title, "the window")
        except AssertionError:
            self.stop()  # Or every later test would hand its files to this one.
            raise

    def command(self):
        return [os.environ["THINWALL"]]

    def _find_application(self):
        assert self.process.poll() is None, "the editor has exited"
        applications = pyatspi.Registry.getDesktop(0)
        return next((app for app in applications if app and app.get_process_id() == self.process.pid), None)

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def title(self):
        """The active window's, or that of the dialog inside it."""
        name = xdotool("getactivewindow", "getwindowname")
        try:
            front = self.front(name) if self.new_gtk else None
            return name if front is None else front.name
        except GLib.Error:
            return ""

    def front(self, window_name=None):
        """The active window, or the dialog inside it; None if it is another program's."""
        name = window_name or xdotool("getactivewindow", "getwindowname")
        windows = [window for window in self.application if window is not None and window.name == name]
        if not windows:
            return None
        return windows[-1] if (dialog := inner_dialog(windows[-1])) is None else dialog

    def wait_for_title(self, pattern):
        wait(lambda: re.search(pattern, self.title()), f"the title {pattern}")
        front = self.front() if self.new_gtk else None
        if front is not None and front.getRoleName() in DIALOG_ROLES:
            # A dialog inside the window is in the tree before it has taken the keyboard.
            wait(lambda: extents(front)[2], f"{pattern} to show")
            wait(lambda: any(node.getState().contains(pyatspi.STATE_FOCUSED) for node in walk(front)), "the focus")

    def search(self, pattern, role=None):
        """The last match, which is in the newest window, among those laid out if any is."""
        # libadwaita 1.2 names some buttons twice, as in "_Save Save".
        accepts = re.compile(f"(.*_.* )?({pattern})", re.S).fullmatch
        named = find_named(self.application, accepts)
        if self.new_gtk and "menu item" in (role or ""):
            named = [node for node in walk(self.application) if node.getRoleName() == role and accepts(menu_text(node))]
        nodes = [node for node in named if role is None or has_role(node, role, self.new_gtk)]
        shown = [node for node in nodes if extents(node)[2]]
        return (shown or nodes or [None])[-1]

    def find(self, pattern, role=None):
        return wait(lambda: self.search(pattern, role), pattern)

    def box(self, node):
        """A widget's place on the screen, give or take the window's border."""
        window = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
        x, y, width, height = (n * self.scale for n in (padded_extents if self.new_gtk else extents)(node))
        return int(window["X"]) + x + 5, int(window["Y"]) + y + 5, width, height

    def middle(self, pattern, role=None):
        shown = wait(lambda: extents(node := self.find(pattern, role))[2] and node, f"{pattern} to show")
        return self.middle_of(shown)

    def middle_of(self, node):
        x, y, width, height = self.box(node)
        return x + width // 2, y + height // 2

    def wait_until_enabled(self, pattern):
        wait(lambda: self.find(pattern, "push button").getState().contains(pyatspi.STATE_SENSITIVE), pattern)

    def press(self, pattern, role=None, button=1):
        xdotool("mousemove", 0, 0)  # Or the last button's tooltip may come to cover this one.
        xdotool("mousemove", *self.middle(pattern, role), "click", button)

    def choose(self, pattern, index):
        """Picks an item of a drop-down by its place in the list."""
        self.press(pattern, "combo box")
        self.key("Home", *["Down"] * index, "Return")

    def drop(self, path, target):
        """Drags a file from another program, slowly, since a drag starts only after a moment."""
        source = subprocess.Popen([sys.executable, Path(__file__).with_name("drag_source.py"), path])
        try:
            self.wait_for_title("drag source")
            xdotool("getactivewindow", "windowmove", "--sync", 0, 0, "mousemove", 60, 80, "mousedown", 1)
            for step in range(1, 31):
                x, y = (start + (end - start) * step // 30 for start, end in zip((60, 80), target))
                xdotool("mousemove", x, y, "sleep", 0.02)
            xdotool("mouseup", 1)
            source.wait(PATIENCE)
        finally:
            source.terminate()

    def key(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--delay", 2, "--", text)

    def dialog(self, keys, title):
        self.key(keys)
        self.wait_for_title(title)

    def answer(self, *keys):
        self.key(*keys)
        self.wait_for_title("Thinwall$")

    def choose_file(self, path, title):
        self.wait_for_title(f"^{title}$")
        saving = title in ("Save As", "Export")
        self.key("ctrl+a" if saving else "ctrl+l")
        # A busy chooser drops keys or completes a name too early, so the path may need typing again.
        for _ in range(4):
            self.enter_path(path, title)
            # It also ignores Return until it has looked at the typed folder.
            deadline = time.monotonic() + max(3, PATIENCE / 4)
            while time.monotonic() < deadline:
                if self.title() == title:
                    self.accept_file(saving)
                if self._left(title):
                    return
            self.key("ctrl+a")
        raise AssertionError("gave up waiting for the file chooser to close")

    def enter_path(self, path, title):
        """A new GTK's completion garbles fast typing, so there the path goes in whole."""
        if not self.new_gtk:
            self.type(str(path))
            return

        def find_entry():
            for window in self.application:
                roles = {}
                for route in read_names(window, roles) if window is not None and window.name == title else ():
                    node = follow(window, route) if roles.get(route) in ("text", "entry") else None
                    if node is not None and node.getState().contains(pyatspi.STATE_FOCUSED):
                        return [node]
            self.key("ctrl+l")
            return None

        entry = wait(find_entry, "the chooser's entry")[0]
        entry.queryEditableText().setTextContents(str(path))
        wait(lambda: entry.queryText().getText(0, -1) == str(path), "the path")

    def accept_file(self, saving):
        self.key("Return")

    def _left(self, title):
        deadline = time.monotonic() + 1
        while time.monotonic() < deadline:
            if self.title() not in (title, ""):
                return True
            time.sleep(0.02)
        return False

    def save(self, path):
        """Saves, through the chooser the first time, and returns what reached the file."""
        self.wait_for_title("^• ")
        named = Path(path).name in self.title()
        self.key("ctrl+s")
        if not named:
            self.choose_file(path, "Save As")
        self.wait_for_title(f"^{re.escape(Path(path).name)} ")
        return json.loads(Path(path).read_text())

    def calibrate(self):
        """Finds the map on the screen by reading the status line, since AT-SPI's coordinates are a few pixels off."""
        x, y = self.middle(".* canvas")
        away = x, self.box(self.find(".* canvas"))[1] - 20 * self.scale
        xdotool("mousemove", x + 1, y, "mousemove", x, y)
        status = self.find(r"\d+, \d+ ·.*", "label")

        def tile_at(*point):
            xdotool("mousemove", *away)
            wait(lambda: not status.name, "the pointer to leave")
            xdotool("mousemove", *point)
            return tuple(map(int, wait(lambda: re.match(r"(\d+), (\d+)", status.name), "a position").groups()))

        percent = int(self.find(r"\d+%", "label").name[:-1])
        self.cell = round(percent * 32 / 100 + 0.16) * self.scale
        first = tile_at(x, y)
        corner = []
        for axis in (0, 1):
            inside, outside = 0, self.cell
            while outside - inside > 1:
                step = (inside + outside) // 2
                if tile_at(x + step * (axis == 0), y + step * (axis == 1))[axis] == first[axis]:
                    inside = step
                else:
                    outside = step
            corner.append((x, y)[axis] + outside - (first[axis] + 1) * self.cell)
        self.corner = corner

    def pixel(self, x, y):
        return round(self.corner[0] + x * self.cell), round(self.corner[1] + y * self.cell)

    def hover(self, x, y):
        xdotool("mousemove", *self.pixel(x, y))

    def drag(self, *points, button=1, release=True):
        """Points are in tiles. The pointer jumps from one to the next, as a very fast hand would."""
        moves = [word for point in points[1:] for word in ("mousemove", *self.pixel(*point))]
        xdotool("mousemove", *self.pixel(*points[0]), "mousedown", button, *moves, *["mouseup", button] * release)

    def trace(self, *points):
        """Drags through the points, stopping at each until the status line shows it, since GTK merges fast moves."""
        self.drag(points[0], release=False)
        for x, y in points[1:]:
            self.hover(x, y)
            self.find(f"{int(x)}, {int(y)} ·.*", "label")
        xdotool("mouseup", 1)

    def click(self, x, y, button=1):
        self.drag((x, y), button=button)


class WindowTest(unittest.TestCase):
    editor_class = Editor

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.file = self.folder / "test.thinwall"
        # Stored settings would reach the next test, or this one when it is tried again.
        self.addCleanup(shutil.rmtree, Path(os.environ["XDG_CONFIG_HOME"]) / "glib-2.0", ignore_errors=True)

    def start(self, *arguments, **environment):
        xdotool("mousemove", 0, 0)  # Or the window may open under the pointer, which then speaks for the status line.
        editor = self.editor_class(*arguments, **environment)
        self.addCleanup(editor.stop)
        self.addCleanup(lambda: self.assertIn(editor.process.poll(), (None, 0, -signal.SIGTERM), "the editor died"))
        self.addCleanup(xdotool, "keyup", "shift", "keyup", "ctrl", "keyup", "space", "mouseup", 1)
        return editor

    def quit(self, editor):
        """Closing down must raise no critical and no sanitizer error."""
        editor.key("ctrl+q")
        self.assertEqual(editor.process.wait(PATIENCE), 0)
