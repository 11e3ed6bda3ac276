"""Which paper this system's locale uses."""

import os
import re
import sys
from pathlib import Path

from playaids.loading.settings import PaperName

LETTER_COUNTRIES = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)
LETTER_REGIONS = frozenset(("003", "013", "019", "021", "029", "419"))
"""UN M49 codes: the Americas and their parts, except South America."""
LETTER_LANGUAGES = frozenset(("en", "fil", "tl"))
"""With no country named, these stand for the United States and the Philippines."""
MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def local_paper() -> PaperName:
    return "letter" if _uses_letter(_locale_name()) else "a4"


def _uses_letter(locale: str) -> bool:
    """Also true of a locale that names no place, such as C or POSIX."""
    parts = re.match(
        r"([a-z]{2,3})(?:[_-][A-Za-z]{4})?(?:[_-]([A-Za-z]{2}|\d{3}))?(?![a-z])", locale
    )
    chosen = re.search(r"\brg[=-]([A-Za-z]{2}|\d{3})", locale)
    if region := (chosen and chosen[1]) or (parts and parts[2]):
        return region.upper() in LETTER_COUNTRIES | LETTER_REGIONS
    return not parts or parts[1] in LETTER_LANGUAGES


def _locale_name() -> str:
    """A Mac's terminal sets LANG by itself, often to en_US, so the Mac's region comes first."""
    variable = os.environ.get
    return (
        variable("LC_ALL")
        or variable("LC_PAPER")
        or _mac_locale()
        or variable("LANG")
        or _windows_locale()
    )


def _mac_locale() -> str:
    if sys.platform == "darwin":
        import plistlib

        try:
            return str(plistlib.loads((Path.home() / MAC_PREFERENCES).read_bytes())["AppleLocale"])
        except Exception:  # Missing or damaged in any way, it names no region.
            return ""
    return ""


def _windows_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    return ""
