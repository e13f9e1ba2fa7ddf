#!/usr/bin/env python3
"""Fails if the folders under src/ depend on each other in a circle, or a layer on a later one.

A folder depends on another if it includes one of its headers, or uses a symbol that it defines. The symbols are read
from a finished build.
"""

import argparse
import json
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# For each folder, the folders that it depends on, and one reason for each.
Graph = dict[Path, dict[Path, str]]


def depend(graph: Graph, user: Path, used: Path, reason: str) -> None:
    if user.parent != used.parent:
        graph.setdefault(user.parent, {}).setdefault(used.parent, f"{user} {reason}")


def add_includes(graph: Graph, src: Path) -> None:
    for path in sorted(src.rglob("*.[ch]")):
        for header in re.findall(r'^#include "(.+/.+)"', path.read_text(encoding="utf-8"), re.M):
            depend(graph, path.relative_to(src), Path(header), f"includes {header}")


def add_symbols(graph: Graph, src: Path, build: Path) -> None:
    commands = json.loads((build / "compile_commands.json").read_text())
    paths = {command["output"]: (build / command["file"]).resolve() for command in commands}
    sources = {output: path.relative_to(src) for output, path in paths.items() if path.is_relative_to(src)}
    listing = subprocess.check_output(["nm", "--portability", "--print-file-name", "--extern-only", *sources],
                                      cwd=build, text=True)
    symbols = re.findall(r"^(.+): (tw_\w+) (\w)", listing, re.M)
    homes = {name: sources[output] for output, name, kind in symbols if kind != "U"}
    for output, name, kind in symbols:
        if kind == "U" and name in homes:
            depend(graph, sources[output], homes[name], f"uses {name} of {homes[name]}")


def find_faults(graph: Graph, layers: list[str]) -> list[str]:
    faults = [f"{reason}, in a later layer" for user in graph for used, reason in graph[user].items()
              if layers.index(used.parts[0]) > layers.index(user.parts[0])]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        circle = error.args[1]
        faults += ["These go round in a circle:", *(f"  {graph[user][used]}" for used, user in zip(circle, circle[1:]))]
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a finished build")
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[1], help="the top of the sources")
    arguments = parser.parse_args()
    src = arguments.root.resolve() / "src"
    graph: Graph = {}
    add_includes(graph, src)
    add_symbols(graph, src, arguments.build)
    layers = re.findall(r"subdir\('src/(\w+)'\)", (arguments.root / "meson.build").read_text())
    if faults := find_faults(graph, layers):
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
