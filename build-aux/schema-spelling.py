#!/usr/bin/env python3
"""Rewrites "spelling" at the end of the adventure's schema from the keys above it: schema-spelling.py SCHEMA

A schema can only refuse, where `check` warns, so these patterns take fewer keys for slips than `check` does.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any, Iterator

START = '    "spelling": {\n'


def list_slips(key: str) -> Iterator[str]:
    words = re.split("[-_]", key)
    yield "[-_ ]?".join(f"[{word[0].upper()}{word[0]}]{word[1:]}" for word in words)
    yield key.upper()
    if len(key) >= 3:
        yield key + ("[a-z]" if len(key) >= 4 else "s")
    for at in range(1, len(key)):
        before, letter, after = key[:at], key[at], key[at + 1:]
        if len(key) >= 3 and after:
            yield before + after[0] + letter + after[1:]
        if len(key) >= 5:
            yield f"{before}[a-z]?{letter}?{after}"
        elif len(key) == 4:
            yield f"{before}([a-z]{letter})?{after}"


def refuse(key: str, numbered: bool) -> str:
    right, number = (f"{key}-", "[-_ ]?[0-9]+") if numbered else (f"{key}$", "")
    return json.dumps({"not": {"description": f"Did you mean {key}{'-N' if numbered else ''}?",
                               "pattern": f"^(?!{right})({'|'.join(list_slips(key))}){number}$"}})


def list_objects(node: Any) -> Iterator[str]:
    if isinstance(node, dict) and "propertyNames" in node:
        stems = re.findall("[a-z]+(?:-[a-z]+)*", " ".join(node.get("patternProperties", [])))
        rules = [refuse(key, False) for key in node["properties"]] + [refuse(stem, True) for stem in stems]
        name = node["propertyNames"]["$ref"].split("/")[-1]
        yield f'        "{name}": {{"allOf": [\n' + ",\n".join(" " * 10 + rule for rule in rules) + "\n        ]}"
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from list_objects(child)


def main() -> None:
    path = Path(sys.argv[1])
    text = path.read_text()
    path.write_text(
        text[:text.index(START)] + START
        + '      "description": "Refuses near misses of the keys of each object. Made by schema-spelling.py.",\n'
        + '      "$defs": {\n' + ",\n".join(list_objects(json.loads(text))) + "\n      }\n    }\n  }\n}\n")


main()
