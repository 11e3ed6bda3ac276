"""Which paper this system's locale uses."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

LETTER_COUNTRIES = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)
LETTER_REGIONS = frozenset(("003", "013", "019", "021", "029", "419"))
"""UN M49 codes: the Americas and their parts, except South America."""
LETTER_LANGUAGES = frozenset(("en", "fil", "tl"))
"""With no country named, these stand for the United States and the Philippines."""
MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def local_paper() -> str:
    return "letter" if _uses_letter(_locale_name()) else "a4"


def _uses_letter(locale: str) -> bool:
    """Whether a locale uses Letter. One that names no place, such as C or POSIX, does."""
    parts = re.match(
        r"([a-z]{2,3})(?:[_-][A-Za-z]{4})?(?:[_-]([A-Za-z]{2}|\d{3}))?(?![a-z])", locale
    )
    chosen = re.search(r"\brg[=-]([A-Za-z]{2}|\d{3})", locale)
    if region := (chosen and chosen[1]) or (parts and parts[2]):
        return region.upper() in LETTER_COUNTRIES | LETTER_REGIONS
    return not parts or parts[1] in LETTER_LANGUAGES


def _locale_name() -> str:
    """The user's locale, such as en_GB."""
    if name := os.environ.get("LC_ALL") or os.environ.get("LC_PAPER"):
        return name
    if sys.platform == "darwin":  # A Mac's terminal sets LANG by itself, often to en_US.
        import plistlib

        with suppress(Exception):  # Missing or damaged in any way, it names no region.
            name = str(plistlib.loads((Path.home() / MAC_PREFERENCES).read_bytes())["AppleLocale"])
    name = name or os.environ.get("LANG", "")
    if sys.platform == "win32" and not name:
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    return name
