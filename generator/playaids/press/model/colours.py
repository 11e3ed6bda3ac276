"""Inks, and whether text in one can be read on another. An ink is black, white or #rrggbb.

Once it has been separated for a printing press, it is #ccmmyykk.
"""

import re
from functools import lru_cache

from playaids.problems import Place, Problem, quoted

HEX_OF = {"black": "#000000", "white": "#ffffff"}
LEAST_CONTRAST = 3
"""The lowest ratio that WCAG 2 allows any text."""


def read_ink(text: str) -> str:
    code = text.lower()
    if code in HEX_OF:
        return code
    if code.isalpha():
        from PIL import ImageColor

        if code in ImageColor.colormap:
            code = "#" + bytes(ImageColor.getrgb(code)).hex()
    if not re.fullmatch("#([0-9a-f]{3}){1,2}", code):
        raise ValueError("a colour such as black, white, darkred, #a11 or #7a1f1f")
    if len(code) == 4:
        code = "#" + "".join(2 * digit for digit in code[1:])
    return next((name for name, known in HEX_OF.items() if known == code), code)


def channels(ink: str) -> list[float]:
    """Red, green and blue, from 0 to 1."""
    return [byte / 255 for byte in bytes.fromhex(HEX_OF.get(ink, ink)[1:])]


@lru_cache(maxsize=256)
def fill_operator(ink: str) -> str:
    """The PDF operator that fills in this ink. A grey is given as one, to use only black ink."""
    if len(ink) == len("#ccmmyykk"):
        return " ".join([*(f"{share:.3g}" for share in channels(ink)), "k"])
    red, green, blue = channels(ink)
    return f"{red:.3g} g" if red == green == blue else f"{red:.3g} {green:.3g} {blue:.3g} rg"


def stroke_operator(ink: str) -> str:
    return fill_operator(ink).upper()


@lru_cache(maxsize=256)
def contrast(ink: str, ground: str) -> float:
    darker, lighter = sorted(map(_luminance, (ink, ground)))
    return (lighter + 0.05) / (darker + 0.05)


def hard_to_read(text: str, ink: str, ground: str | None, place: Place | None) -> Problem | None:
    if ground is None or contrast(ink, ground) >= LEAST_CONTRAST:
        return None
    message = f"{quoted(text.strip())} is {ink} on {ground}"
    if ink != ground:
        ratio = int(contrast(ink, ground) * 10) / 10
        message += f", a contrast of {ratio:g} to 1 where text needs {LEAST_CONTRAST}"
    return Problem(place, message, "Change its ink, or the fill behind it.")


def _luminance(ink: str) -> float:
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(ink)]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])
