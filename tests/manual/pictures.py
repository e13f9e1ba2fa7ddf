"""Takes the manual's pictures into docs/pictures: all of them, or those that are named.

usage: tests/support/window/desktop /usr/bin/python3 tests/manual/pictures.py [NAME...]

Set THINWALL, THINWALL_CLI and THINWALL_PROBE as for the window's tests. The games need Node, Chromium, Godot and
raylib, and THINWALL_ENGINES may name a program that runs its arguments where the last two are installed."""

import http.server
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from counting import CountingEditor
from driver import ROOT, SAMPLE, cli, find_windows, park_pointer, tile, wait, xdotool

PICTURES = ROOT / "docs/pictures"
ENGINES = [os.environ["THINWALL_ENGINES"]] if "THINWALL_ENGINES" in os.environ else []
FILE = Path("quest.thinwall")
takers, editors = {}, []


def picture(taker):
    """A taker runs in an empty folder. It returns the box to keep, or the file of a picture that it has made."""
    takers[taker.__name__.replace("_", "-")] = taker
    return taker


def run(*words):
    subprocess.run([*map(str, words)], check=True, stdout=subprocess.DEVNULL)


def sample():
    return json.loads(SAMPLE.read_text())


def start(*files):
    park_pointer()
    editors.append(CountingEditor(*files))
    editors[-1].resize(1180, 760)
    return editors[-1]


def edit(adventure=None, page=None):
    FILE.write_text(json.dumps(adventure or sample()))
    editor = start(FILE)
    editor.find("Check: (?!Checking).*")
    if page:
        editor.press(page, "page tab")
    else:
        editor.calibrate()
    return editor


def front(editor):
    park_pointer()
    return editor.front().box


def menu(editor, item, title):
    editor.press("Main Menu")
    editor.press("_?".join(["", *item]) + "…?", "menu item")
    editor.wait_for_title(title)


@picture
def welcome():
    return front(start())


@picture
def first_dungeon():
    editor = start()
    editor.press("Carve from Rock", "table cell")
    editor.calibrate()
    editor.trace((2.5, 2.5), (6.5, 6.5))
    editor.trace((12.5, 2.5), (16.5, 6.5))
    editor.take("Corridor")
    editor.trace((6.5, 4.5), (12.5, 4.5))
    editor.take("Things")
    editor.click(2.5, 4.5)
    editor.take("Door", "Locked door")
    editor.trace((11.9, 4.5), (4.5, 2.5))
    return (*front(editor)[:3], 400)


@picture
def maze():
    editor = edit()
    editor.click(8.5, 11.5)
    editor.take("Room")
    return front(editor)


@picture
def drawing():
    editor = edit()
    editor.take("Things", "Lever")
    editor.trace((11.9, 10.5), (10, 8), (8.5, 6.05))
    return front(editor)


@picture
def things():
    editor = edit()
    editor.click(8.5, 1)
    return front(editor)


@picture
def legend():
    editor = edit()
    editor.press("Legend", "page tab")
    editor.press("First-Person View", "push button")
    return front(editor)


@picture
def generating():
    editor = start()
    editor.press("Generate", "table cell")
    editor.fill_in("Seed", "7", "Tab")
    return front(editor)


@picture
def tracing():
    cli("generate", "old.thinwall", "--algorithm", "rooms", "--seed", 3)
    cli("convert", "old.thinwall", "old.png", "--look", "ink")
    run("convert", "old.png", "-threshold", "55%", "-morphology", "Erode", "Disk:1",
        "+level-colors", "#24408e,#f3e9d2", "-blur", "0x0.7", "scan.png")
    editor = start()
    editor.press("Thin-Wall Maze", "table cell")
    editor.press("Trace Over a Picture", "push button")
    editor.press("_?Choose a Picture.*", "push button")
    editor.choose_file(Path("scan.png").resolve(), "Choose a Picture")
    editor.middle("Opacity", "slider")
    return front(editor)


@picture
def palettes():
    editor = edit()
    editor.take("Paint")
    editor.press("Edit Palettes.*", "push button")
    editor.wait_for_title("Palettes")
    return front(editor)


@picture
def events():
    editor = edit(page="Events")
    editor.press(r"\d+ · The librarian .*", "list item")
    return front(editor)


@picture
def quest():
    editor = edit(page="Events")
    editor.press("Show the Quest")
    editor.middle("What unlocks what")
    return front(editor)


@picture
def trap():
    """The first floor is left with one small key for two doors."""
    adventure = sample()
    rule = next(event for event in adventure["events"] if event.get("name") == "Goblins in the kitchen")["rules"][0]
    rule["then"] = [action for action in rule["then"] if action["do"] != "give"]
    editor = edit(adventure)
    editor.press("Check: .* error.*")
    editor.press("Opening the door .*", "label")
    return front(editor)


@picture
def walking():
    editor = edit()
    editor.take("Play")
    editor.key(*["Up"] * 5)
    return front(editor)


@picture
def data():
    return (*front(edit(page="Data"))[:3], 520)


@picture
def text():
    editor = edit(page="Data")
    editor.press("Text", "list item")
    editor.press("Add a Language…", "push button")
    editor.type("de")
    editor.answer("Return")
    editor.press("The adventure’s title", "label")
    editor.key("Return")
    for words in "Die Flut bleibt aus", "Die Abtei", "Die Krypta", "Der Meeresgrund":
        editor.type(words)
        editor.key("ctrl+Return")
    return front(editor)


@picture
def battlemaps():
    return front(edit(page="Battlemaps"))


@picture
def machines():
    adventure = sample()
    for tileset in *adventure.get("tilesets", []), *adventure["battlemap_sets"]:
        tileset.update({} if "tileset" in tileset else {"machine": "ti99"})
    editor = edit(adventure, "Battlemaps")
    editor.press("Widen the Panel.*")
    return front(editor)


@picture
def world():
    return front(edit(page="World"))


@picture
def boards():
    codes = json.loads(cli("board", "pick", "--count", 3, "--seed", 7, "--json"))["boards"]
    return front(edit({**sample(), "boards": [{"code": code} for code in codes]}, "Boards"))


@picture
def importing():
    rows = sample()["floors"][2]["rows"]
    Path("cave.csv").write_text("".join(
        ",".join("1" if int(cell[4:6], 16) & 0x20 else "0" for cell in row.split()) + "\n" for row in rows))
    editor = edit()
    menu(editor, "Import into This Adventure", "Import")
    editor.choose_file(Path("cave.csv").resolve(), "Import into This Adventure")
    editor.wait_for_title("Bring This Map In")
    return front(editor)


@picture
def changes():
    editor = edit()
    editor.take("Room")
    editor.trace((1.5, 12.5), (4.5, 15.5))
    editor.take("Things", "Chest")
    editor.click(2.5, 13.5)
    menu(editor, "Compare With", "Compare With")
    editor.choose_file(shutil.copy(SAMPLE, Path("monday.thinwall").resolve()), "Compare With")
    editor.press("Added event.*", "label")
    return front(editor)


@picture
def printing():
    editor = edit()
    menu(editor, "Print", "Print Maps")
    editor.find(r"Page 1 of \d+")
    return front(editor)


@picture
def game():
    cli("convert", SAMPLE, "game.html")
    run("node", Path(__file__).with_name("game.js"), Path("game.html").resolve().as_uri(), "shot.png", *["ArrowUp"] * 5)
    return "shot.png"


def follow_guide(target, source, after):
    """Exports the sample with gold at its entrance, and adds the code of that engine's guide after a pattern."""
    adventure = sample()
    number = int(tile(adventure, adventure["entrances"][0]["x"], adventure["entrances"][0]["y"])[2:4], 16)
    event, = (event for event in adventure["events"] if event["id"] == number)
    event["rules"] = [{"then": [{"do": "custom", "name": "gold", "values": {"amount": 50}}]}]
    FILE.write_text(json.dumps(adventure))
    cli("export", FILE, ".", "--for", target)
    code = re.search("```.*?\n(.*?)```", (ROOT / f"docs/guide/games-{target}.md").read_text(), re.S)[1]
    changed, count = re.subn(after, lambda match: match[0] + "\t" + code, Path(source).read_text())
    assert count == 1, f"{source} has no one place for the guide's code"
    Path(source).write_text(changed)


def shoot_engine(*command):
    with subprocess.Popen([*ENGINES, *command], stdout=subprocess.DEVNULL) as engine:
        window = wait(lambda: find_windows("--name", sample()["title"]), "the game")[0]
        time.sleep(10)  # Neither engine says when it has drawn.
        run("import", "-window", window, "shot.png")
        xdotool("windowactivate", "--sync", window, "key", "Escape")
        engine.wait()
    return "shot.png"


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@picture
def games_web():
    follow_guide("web", "party.js", r"const { do: type,.*\n")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), QuietHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        run("node", Path(__file__).with_name("game.js"), f"http://127.0.0.1:{server.server_port}", "shot.png")
        server.shutdown()
    return "shot.png"


@picture
def games_godot():
    follow_guide("godot", "main.gd", r"func _ready\(\) -> void:\n")
    run(*ENGINES, "godot", "--headless", "--path", ".", "--import")
    return shoot_engine("godot", "--path", ".", "--rendering-driver", "opengl3", "--audio-driver", "Dummy",
                        "--max-fps", "5", "--quit-after", "100")


@picture
def games_c():
    follow_guide("c", "crawler.c", r"\nhear_action \(size_t action\)\n{\n")
    run(*ENGINES, "cc", "-o", "crawler", "crawler.c", "-lraylib", "-lm")
    return shoot_engine("./crawler")


for name in sys.argv[1:] or takers:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            if not isinstance(shot := takers[name](), str):
                run("import", "-window", "root", "-crop", "{2}x{3}+{0}+{1}".format(*shot), shot := "shot.png")
            run("convert", shot, "+repage", "-strip", "+dither", "-treedepth", 8, "-colors", 255,
                f"PNG8:{PICTURES / name}.png")
        finally:
            while editors:
                editors.pop().stop()
