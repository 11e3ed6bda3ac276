"""One run of text as PDF operators."""

from typing import Any
from weakref import WeakKeyDictionary

from playaids.press.fonts.shaping import UNIT, Cluster, Font, font_named
from playaids.press.model.colours import fill_operator
from playaids.press.model.display_list import PT, Text
from playaids.press.pdf.fonts import add_font


class Encoding:
    """The codes by which one PDF calls the clusters of one font, given out as they are met."""

    def __init__(self, key: str, font: Font) -> None:
        self.key, self.font = key, font
        self.codes: dict[Cluster, str] = {}
        self._encoded: dict[str, str] = {}

    def encode(self, text: str) -> str:
        known = self._encoded
        if text not in known:
            known[text] = "".join([known.get(u) or self._unit(u) for u in UNIT.findall(text)])
        return known[text]

    def _unit(self, unit: str) -> str:
        codes, clusters = self.codes, self.font.shape(unit).clusters
        for cluster in clusters:
            if cluster not in codes:
                codes[cluster] = f"{len(codes) + 1:04x}"
        encoded = self._encoded[unit] = "".join([codes[cluster] for cluster in clusters])
        return encoded


_ENCODINGS: WeakKeyDictionary[Any, dict[str, Encoding]] = WeakKeyDictionary()


def embed_fonts(canvas: Any) -> None:
    """Call it once, after the last text."""
    for encoding in _ENCODINGS.pop(canvas, {}).values():
        add_font(canvas, encoding.key, encoding.font, list(encoding.codes))


def text_operators(canvas: Any, text: Text, x: float, y: float) -> str:
    """reportlab's text objects are skipped, as they are slow."""
    encodings = _ENCODINGS.setdefault(canvas, {})
    if text.font not in encodings:
        encodings[text.font] = Encoding(f"T{len(encodings)}", font_named(text.font))
    encoding = encodings[text.font]
    shown = f"/{encoding.key} {text.size:g} Tf <{encoding.encode(text.string)}> Tj"
    left, baseline = (x + text.bounds.left) * PT, -(y + text.baseline) * PT
    code = f"BT 1 0 0 1 {left:.2f} {baseline:.2f} Tm {shown} ET"
    if text.ink != "black" or text.tracking:
        return f"q {fill_operator(text.ink)} {text.tracking:g} Tc {code} Q"
    return code
