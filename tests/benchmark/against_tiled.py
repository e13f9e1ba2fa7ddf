"""Times whole processes in turn, Thinwall's and Tiled's, on the same bytes. Runs on a private desktop.

usage: against_tiled.py WRITE_WORKLOAD [files] [picture] [start]"""

import base64
import ctypes
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib

RUNS = int(os.environ.get("THINWALL_RUNS", 15))
SIDE, FLOORS, CELL = 100, 20, 16
CLI, EDITOR = os.environ["THINWALL_CLI"], os.environ["THINWALL"]
WRITE_WORKLOAD = os.path.abspath(sys.argv[1])
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def write_workloads():
    """Tiled gets a layer for each floor and byte, with the first floor visible. A zero byte is an empty cell."""
    subprocess.run([WRITE_WORKLOAD, "maze.thinwall"], check=True)
    subprocess.run([CLI, "convert", "maze.thinwall", "maze.bin"], check=True, **QUIET)
    subprocess.run(["convert", "-size", "256x256", "-seed", "1", "plasma:", "-alpha", "set", "-channel", "A", "-fx",
                    "i % 16 < 3 || j % 16 < 3", "png32:tiles.png"], check=True)
    with open("maze.bin", "rb") as raw, open("maze.tmx", "w") as tmx:
        tmx.write(f'<map version="1.8" orientation="orthogonal" width="{SIDE}" height="{SIDE}" tilewidth="{CELL}" '
                  f'tileheight="{CELL}"><tileset firstgid="1" name="bytes" tilewidth="{CELL}" tileheight="{CELL}" '
                  'tilecount="256" columns="16"><image source="tiles.png" width="256" height="256"/></tileset>')
        for floor in range(FLOORS):
            tiles = raw.read(SIDE * SIDE * 8)
            for byte in range(8):
                data = base64.b64encode(zlib.compress(struct.pack(f"<{SIDE * SIDE}I", *tiles[byte::8]))).decode()
                tmx.write(f'<layer name="{floor}.{byte}" width="{SIDE}" height="{SIDE}" visible="{int(floor == 0)}">'
                          f'<data encoding="base64" compression="zlib">{data}</data></layer>')
        tmx.write("</map>")


def run_to_the_end(*command):
    """Seconds, and the most memory in MiB. GNU time measures that, since a child of this process inherits its peak."""
    start = time.perf_counter()
    subprocess.run(["/usr/bin/time", "-f", "%M", "-o", "peak", *command], check=True,
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, **QUIET)
    seconds = time.perf_counter() - start
    with open("peak") as peak:
        return seconds, int(peak.read()) / 1024


class Screen:
    def __init__(self):
        self.x = ctypes.CDLL("libX11.so.6")
        for name in ("XOpenDisplay", "XDefaultRootWindow", "XGetImage"):
            getattr(self.x, name).restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x.XOpenDisplay(None))
        self.root = ctypes.c_void_p(self.x.XDefaultRootWindow(self.display))

    def is_lit(self):
        """Whether the middle of the screen is anything but black."""
        image = ctypes.c_void_p(self.x.XGetImage(self.display, self.root, 720, 450, 1, 1, ctypes.c_ulong(-1), 2))
        pixel = self.x.XGetPixel(image, 0, 0)
        self.x.XDestroyImage(image)
        return bool(pixel & 0xffffff)

    def wait(self, lit):
        deadline = time.monotonic() + 30
        while self.is_lit() != lit:
            assert time.monotonic() < deadline, "gave up waiting for a window"
            time.sleep(0.002)

    def run_to_first_frame(self, title, *command):
        self.wait(False)
        start = time.perf_counter()
        process = subprocess.Popen(command, **QUIET)
        try:
            self.wait(True)
            seconds = time.perf_counter() - start
            if title:
                subprocess.run(["xdotool", "search", "--name", title], check=True, **QUIET)
        finally:
            process.terminate()
            process.wait()
        return seconds, 0


def in_turn(run, *commands):
    """The medians for each command, after a round that warms the caches."""
    rounds = [[run(*command) for command in commands] for _ in range(RUNS + 1)][1:]
    return [[statistics.median(values) for values in zip(*results)] for results in zip(*rounds)]


def report(what, ours, theirs, unit, most):
    met = ours / theirs <= most
    print(f"{what}: {ours:.3f} {unit} against {theirs:.3f}; ratio {ours / theirs:.2f} (1/{theirs / ours:.1f}), "
          f"target {most:.2f}{'' if met else ', MISSED'}", flush=True)
    return met


def files():
    ours, tiled = in_turn(run_to_the_end, [CLI, "convert", "maze.thinwall", "out.thinwall"],
                          ["tiled", "--export-map", "tmx", "maze.tmx", "out.tmx"])
    return [report("load and save", ours[0], tiled[0], "s", 1 / 5), report("memory", ours[1], tiled[1], "MiB", 1 / 2)]


def picture():
    ours, tiled = in_turn(run_to_the_end, [CLI, "convert", "maze.thinwall", "ours.png", "--cell", str(CELL)],
                          ["tmxrasterizer", "maze.tmx", "tiled.png"])
    for name in ("ours.png", "tiled.png"):
        with open(name, "rb") as png:
            assert struct.unpack(">II", png.read(24)[16:]) == (SIDE * CELL, SIDE * CELL)
    return [report("a floor to PNG", ours[0], tiled[0], "s", 1 / 3)]


def start():
    """The target is for GTK's cairo renderer. Without a GPU, the one that GTK chooses first compiles its shaders."""
    editor = [EDITOR, "maze.thinwall"]
    unset = ["env", "-u", "GSK_RENDERER", "-u", "GDK_DEBUG", "-u", "GDK_DISABLE"]
    ours, chosen, tiled = in_turn(Screen().run_to_first_frame, ["^maze.thinwall", *editor],
                                  ["^maze.thinwall", *unset, *editor], [None, "tiled", "maze.tmx"])
    print(f"start with the renderer that GTK chooses: {chosen[0]:.3f} s")
    return [report("start with cairo", ours[0], tiled[0], "s", 1)]


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    write_workloads()
    parts = [part for part in (files, picture, start) if part.__name__ in sys.argv[2:] or not sys.argv[2:]]
    sys.exit(not all([met for part in parts for met in part()]))
