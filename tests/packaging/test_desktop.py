"""Validates what the desktop reads: the launcher, metainfo, file type, schema, icons, man pages and manifest."""

import configparser
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from tap import main

ID = "io.github.thinwall.Thinwall"
MIME = "application/x-thinwall"
ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ["THINWALL"]).parents[2] / "data"
LANGUAGES = re.sub("#.*", "", (ROOT / "po/LINGUAS").read_text()).split()

# The project has no web site or named developer, and its id has a capital, as GNOME's do.
EXPECTED_HINTS = {"url-homepage-missing", "developer-info-missing", "cid-contains-uppercase-letter"}


class Desktop(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def tool(self, *command, check=True, **environment):
        if not shutil.which(command[0]):
            self.skipTest(f"there is no {command[0]}")
        result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                                env={**os.environ, "G_DEBUG": "", "ASAN_OPTIONS": "detect_leaks=0", **environment})
        self.assertFalse(check and result.returncode, result.stdout)
        return result.stdout

    def assert_translated(self, path, tag):
        nodes = ElementTree.parse(path).findall(tag)
        found = {node.get("{http://www.w3.org/XML/1998/namespace}lang") for node in nodes}
        self.assertEqual(found, {None, *LANGUAGES})

    def test_launcher(self):
        self.assertEqual(self.tool("desktop-file-validate", BUILT / f"{ID}.desktop"), "")
        launcher = configparser.ConfigParser(interpolation=None)
        launcher.read(BUILT / f"{ID}.desktop")
        entry = launcher["Desktop Entry"]
        self.assertEqual((entry["Icon"], entry["MimeType"]), (ID, MIME + ";"))
        for language in LANGUAGES:
            self.assertIn(f"Comment[{language}]", entry)

    def test_metainfo(self):
        path = BUILT / f"{ID}.metainfo.xml"
        report = self.tool("appstreamcli", "validate", "--no-net", "--pedantic", path, check=False)
        self.assertRegex(report, "Validation (was successful|failed)")
        self.assertLessEqual(set(re.findall(r"^[EWIP]: \S+ (\S+)", report, re.M)), EXPECTED_HINTS, report)
        version = self.tool(os.environ["THINWALL_CLI"], "--version").split()[1]
        self.assertEqual(ElementTree.parse(path).find("releases/release").get("version"), version)
        self.assert_translated(path, "summary")

    def test_file_type_by_name_and_by_content(self):
        (self.folder / "mime/packages").mkdir(parents=True)
        shutil.copy(BUILT / f"{ID}.xml", self.folder / "mime/packages")
        self.tool("update-mime-database", self.folder / "mime")
        self.tool(os.environ["THINWALL_CLI"], "new", self.folder / "bare", "--out-format", "thinwall")
        (self.folder / "a.thinwall").write_text("{}")
        (self.folder / "other").write_text('{"format": "other"}')
        for name, expected in ("a.thinwall", True), ("bare", True), ("other", False):
            info = self.tool("gio", "info", "-a", "standard::content-type", self.folder / name,
                             XDG_DATA_DIRS=str(self.folder), XDG_DATA_HOME=str(self.folder))
            self.assertEqual(MIME in info, expected, name)
        self.assert_translated(BUILT / f"{ID}.xml", "*/{*}comment")

    def test_schema(self):
        self.assertEqual(self.tool("glib-compile-schemas", "--strict", "--dry-run", ROOT / "data"), "")

    def test_icons(self):
        for name, size in (f"{ID}.svg", 128), (f"{ID}-symbolic.svg", 16):
            self.tool("rsvg-convert", ROOT / "data/app-icon" / name, "-o", self.folder / "icon.png")
            self.assertEqual((self.folder / "icon.png").read_bytes()[16:24], size.to_bytes(4, "big") * 2)

    def test_man_pages_give_every_command_and_option(self):
        for name, program in ("thinwall", os.environ["THINWALL"]), ("thinwall-cli", os.environ["THINWALL_CLI"]):
            page = BUILT / f"man/{name}.1"
            self.assertEqual(self.tool("groff", "-man", "-Tutf8", "-ww", "-z", page), "")
            text = self.tool("groff", "-man", "-Tascii", "-P-cbou", "-rLL=300n", page)
            overview = self.tool(program, "--help")
            commands = re.findall(r"^  (\w+)  ", overview, re.M)
            helps = overview + "".join(self.tool(program, command, "--help") for command in commands)
            for words in [f"{name} {command} " for command in commands] + re.findall(r"--[\w-]+(?:=\S+)?", helps):
                self.assertIn(words.replace("…", "..."), text)

    def test_the_manifest_asks_for_no_files_or_network(self):
        manifest = json.loads((ROOT / f"flatpak/{ID}.json").read_text())
        self.assertEqual(manifest["id"], ID)
        self.assertCountEqual(manifest["finish-args"],
                              ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri"])


main()
