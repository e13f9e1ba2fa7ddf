"""Checks po/, and shows on a small project that each kind of fault is caught."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tap import main

ROOT = Path(__file__).resolve().parents[2]
FRENCH = r'''msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n > 1;\n"

msgid "Floor %d"
msgstr "Étage %d"

msgid "%d wall"
msgid_plural "%d walls"
msgstr[0] "%d mur"
msgstr[1] "%d murs"
'''


def translations(command, root):
    return subprocess.run([sys.executable, ROOT / "build-aux/translations.py", command, "--root", root],
                          capture_output=True, text=True)


class Project(unittest.TestCase):
    def test_sources_are_listed_and_languages_complete(self):
        result = translations("check", ROOT)
        self.assertEqual(result.returncode, 0, result.stderr)


class Faults(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.write("src/a.c", '_ ("Floor %d"); ngettext ("%d wall", "%d walls", n);')
        self.write("po/POTFILES", "src/a.c")
        self.write("po/LINGUAS", "fr")
        self.write("po/fr.po", FRENCH)
        self.assertEqual(translations("check", self.root).stderr, "")

    def write(self, name, text):
        (self.root / name).parent.mkdir(exist_ok=True)
        (self.root / name).write_text(text)

    def assert_caught(self, message):
        result = translations("check", self.root)
        self.assertEqual(result.returncode, 1)
        self.assertIn(message, result.stderr)

    def test_an_unlisted_source_until_the_update(self):
        self.write("src/b.inc", '{ N_ ("Floor %d") },')
        self.assert_caught("src/b.inc is missing from po/POTFILES")
        translations("update", self.root)
        self.assertEqual(translations("check", self.root).returncode, 0)

    def test_a_new_message(self):
        self.write("src/a.c", '_ ("Door");')
        self.assert_caught('msgid "Door"')

    def test_a_fuzzy_message(self):
        self.write("po/fr.po", FRENCH.replace('msgid "Floor', '#, fuzzy\nmsgid "Floor'))
        self.assert_caught("fuzzy messages")

    def test_an_empty_plural(self):
        self.write("po/fr.po", FRENCH.replace("%d murs", ""))
        self.assert_caught("po/fr.po")

    def test_formats_that_disagree(self):
        self.write("po/fr.po", FRENCH.replace("Étage %d", "Étage %s"))
        self.assert_caught('msgstr "Étage %s"')


main()
