"""Plays quest.thinwall to its ending in crawler.c by key presses, and reads the status from its saved game.

usage: crawl.py COMMAND..."""

import os
import subprocess
import sys
import time
from pathlib import Path

FINISHED = 1
STATUS_BYTE = 8
saved = Path("crawler.save")
deadline = time.monotonic() + 120


def press(key):
    """Saves after the key and waits for that, since raylib takes only a few keys in a frame."""
    saved.unlink(missing_ok=True)
    subprocess.run(["xdotool", "key", *key.split(), "F5"], check=True)
    while not saved.exists() or not saved.stat().st_size:
        assert time.monotonic() < deadline, f"no answer to {key}"
        time.sleep(0.02)


with subprocess.Popen(sys.argv[1:]) as game:
    try:
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Quest",
                        "mousemove", "--window", "%1",
                        "99", "99", "windowfocus", "--sync"], check=True, timeout=120)
        press("Left")
        turned = saved.read_bytes()
        saved.write_bytes(turned[:-1] + bytes([(turned[-1] + 1) % 4]))
        subprocess.run(["xdotool", "key", "F9", "Left", "F5"], check=True)
        while saved.read_bytes() != turned:
            assert time.monotonic() < deadline, "the facing was not restored"
            time.sleep(0.02)
        press("Right")
        for number, keys in enumerate(["Up", "Left", "space", "Right", "Up", "Up Return", "Up", "e c h o Return", "Up",
                                       "Up", "Up"]):
            press(keys)
            if "THINWALL_SHOTS" in os.environ:
                time.sleep(1)
                subprocess.run(["import", "-window", "root", f"{os.environ['THINWALL_SHOTS']}/crawler-{number}.png"])
        assert saved.read_bytes()[STATUS_BYTE] == FINISHED
    finally:
        subprocess.run(["xdotool", "key", "Escape"])
        game.wait(60)
