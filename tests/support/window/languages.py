"""The languages in po/LINGUAS, and how to run a program in one."""

import gettext
import re
import subprocess
from pathlib import Path

PO = Path(__file__).resolve().parents[3] / "po"
LANGUAGES = re.sub("#.*", "", (PO / "LINGUAS").read_text()).split()


def speaking(language, folder):
    """Environment variables. gettext ignores LANGUAGE in the C locale, and a build machine may have no other."""
    if not (folder / "en_US.UTF-8").exists():
        subprocess.run(["localedef", "-i", "en_US", "-f", "UTF-8", folder / "en_US.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "en_US.UTF-8", "LANGUAGE": language}


def catalogue(language, folder):
    subprocess.run(["msgfmt", "-o", folder / "expected.mo", PO / f"{language}.po"], check=True)
    with open(folder / "expected.mo", "rb") as file:
        return gettext.GNUTranslations(file)
