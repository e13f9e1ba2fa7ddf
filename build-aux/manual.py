#!/usr/bin/env python3
"""Makes the manual into one page that needs no network: manual.py CONTENTS OUTPUT DEPFILE

It holds the pages that CONTENTS links to, in that order. A link or a picture that leads nowhere fails the build.
"""

import base64
import re
import sys
from pathlib import Path

import markdown

# By their full names, which work where the module was copied and not installed.
EXTENSIONS = [f"markdown.extensions.{name}" for name in ("tables", "fenced_code", "toc")]

HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Thinwall</title>
<style>
:root { color-scheme: light dark; font: 17px/1.55 system-ui, sans-serif; }
body { max-width: 50rem; margin: auto; padding: 0 1rem 4rem; }
section { margin-top: 3rem; }
section + section { padding-top: 1rem; border-top: 3px solid #8885; }
img { max-width: 100%; border-radius: 6px; }
table { display: block; overflow-x: auto; border-collapse: collapse; }
td, th { padding: 0.3rem 0.6rem; border-bottom: 1px solid #8885; text-align: left; vertical-align: top; }
pre { overflow-x: auto; padding: 0.7rem; border-radius: 6px; background: #8882; }
nav { position: fixed; top: 0; right: 0; padding: 0.3rem 0.8rem; background: Canvas; }
</style>
<nav><a href="#README">Contents</a></nav>
"""


def name_heading(page: str, heading: str) -> str:
    """As GitHub does, behind the page's name."""
    return f"{page}--" + re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def convert(path: Path, pages: list[Path], used: list[Path]) -> str:
    def resolve(target: str) -> Path:
        found = (path.parent / target).resolve() if target else path
        return found if found.exists() else sys.exit(f"{path} names {target}, which does not exist")

    def embed(match: re.Match[str]) -> str:
        used.append(resolve(match[1]))
        return f'src="data:image/png;base64,{base64.b64encode(used[-1].read_bytes()).decode()}"'

    def link(match: re.Match[str]) -> str:
        page = resolve(match[1])
        anchor = f"{page.stem}--{match[2]}" if match[2] else page.stem
        return f'<a href="#{anchor}">{match[3]}</a>' if page in pages else match[3]

    configs = {"markdown.extensions.toc": {"slugify": lambda text, _: name_heading(path.stem, text)}}
    html = markdown.markdown(path.read_text(encoding="utf-8"), extensions=EXTENSIONS, extension_configs=configs)
    html = re.sub(r'<a href="(?!https?:)([^"#]*)#?([^"]*)">(.*?)</a>', link, html, flags=re.S)
    return f'<section id="{path.stem}">\n' + re.sub(r'src="([^"]*\.png)"', embed, html) + "\n</section>\n"


def main() -> None:
    contents = Path(sys.argv[1]).resolve()
    links = re.findall(r"\]\(([^)#]*\.md)", contents.read_text(encoding="utf-8"))
    pages = list(dict.fromkeys([contents, *((contents.parent / link).resolve() for link in links)]))
    used = list(pages)
    html = HEAD + "".join(convert(page, pages, used) for page in pages) + "</html>\n"
    if lost := set(re.findall('href="#(.*?)"', html)) - set(re.findall(' id="(.*?)"', html)):
        sys.exit(f"These links lead to no heading: {', '.join(sorted(lost))}")
    Path(sys.argv[2]).write_text(html, encoding="utf-8")
    Path(sys.argv[3]).write_text(f"{sys.argv[2]}: " + " ".join(str(path).replace(" ", "\\ ") for path in used) + "\n")


main()
