"""One run of text as PDF operators."""

from typing import Any

from reportlab.pdfbase import pdfmetrics

from playaids.press.colours import fill_operator
from playaids.press.marks import PT, Text


def text_operators(canvas: Any, text: Text, x: float, y: float) -> str:
    """reportlab subsets the font. Its text objects are skipped, as they are slow."""
    font: Any = pdfmetrics.getFont(text.font)
    document = canvas._doc
    shown = " ".join(
        f"{font.getSubsetInternalName(subset, document)} {text.size:g} Tf <{codes.hex()}> Tj"
        for subset, codes in font.splitString(text.string, document)
    )
    left, baseline = (x + text.bounds.left) * PT, -(y + text.baseline) * PT
    code = f"BT 1 0 0 1 {left:.2f} {baseline:.2f} Tm {shown} ET"
    if text.ink != "black" or text.tracking:
        return f"q {fill_operator(text.ink)} {text.tracking:g} Tc {code} Q"
    return code
