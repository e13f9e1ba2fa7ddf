#!/usr/bin/env python3
"""Fills in a man page from what a program says of itself: man-page.py TEMPLATE PROGRAM OUTPUT"""

import os
import re
import subprocess
import sys
from pathlib import Path


def ask(program: str, *arguments: str) -> str:
    # GLib leaves from the middle of --help, which a sanitizer would call a leak.
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en", "ASAN_OPTIONS": "detect_leaks=0"}
    return subprocess.check_output([os.path.abspath(program), *arguments], env=environment, encoding="utf-8")


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("…", "...")
    return r"\&" + "".join(c if c.isascii() else rf"\[u{ord(c):04X}]" for c in text)


def section(text: str, heading: str) -> list[str]:
    found = re.search(rf"^{heading}:\n((?:  .*\n)+)", text, re.M)
    return [line.strip() for line in found[1].splitlines()] if found else []


def entry(term: str, meaning: str) -> str:
    return f".TP\n\\fB{escape(term)}\\fR\n{escape(meaning)}"


def options(text: str, *headings: str) -> list[str]:
    return [entry(*re.split(r"(?<!,) +", line, maxsplit=1)) for name in headings for line in section(text, name)]


def command(text: str) -> list[str]:
    summary = text.split("\n\n")[1]
    return [f".SS {escape(section(text, 'Usage')[0])}", escape(summary) + ".", *options(text, "Application Options")]


def main(template: str, program: str, output: str) -> None:
    overview = ask(program, "--help")
    helps = [ask(program, line.split()[0], "--help") for line in section(overview, "Commands")]
    formats = dict.fromkeys(tuple(line.split(maxsplit=2)) for text in helps for line in section(text, "Formats"))
    parts = {
        "VERSION": [ask(program, "--version").strip()],
        "OPTIONS": options(overview, "Application Options", "Help Options"),
        "COMMANDS": [line for text in helps for line in command(text)],
        "FORMATS": [entry(f"{name} ({extension})", meaning) for name, extension, meaning in formats],
    }

    def fill(match: re.Match[str]) -> str:
        return "\n".join(parts[match[1]]) or sys.exit(f"{program} --help gives nothing for {match[0]}")

    Path(output).write_text(re.sub("@([A-Z]+)@", fill, Path(template).read_text()))


if __name__ == "__main__":
    main(*sys.argv[1:])
