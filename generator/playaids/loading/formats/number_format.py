"""A number as a spreadsheet shows it, for the everyday number formats."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

PART = re.compile(
    r"""
    "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)[^]]*\]
    | (?P<unseen>[_*]. | \[(?i:black|blue|cyan|green|magenta|red|white|yellow|color\s?\d+)\])
    | (?P<digits>General | [#0?]+(?:,[#0?]+)*(?:\.[#0?]*)? | \.[#0?]+)
    | (?P<sign>[-+$():%\s] | [^\x00-\x7f]) | (?P<end>;) | (?P<unknown>.)
    """,
    re.VERBOSE,
)
Section = list[tuple[str, str]]


def formatted(value: float, code: str) -> str | None:
    """The number in this format, or None for a fraction, exponent, condition or the like."""
    sections: list[Section] = [[]]
    for part in PART.finditer(code):
        if (kind := part.lastgroup or "") == "end":
            sections.append([])
        elif kind != "unseen":
            sections[-1].append((kind, part[kind]))
    # The sections are for positive numbers, negative ones and zero.
    index = 1 if value < 0 else 2 if value == 0 else 0
    index = index if index < len(sections) else 0
    section = sections[index]
    kinds = [kind for kind, _ in section]
    if "unknown" in kinds or kinds.count("digits") > 1:
        return None
    number = abs(Decimal(f"{value:.15g}")) * 100 ** section.count(("sign", "%"))
    shown = "".join(_digits(number, text) if kind == "digits" else text for kind, text in section)
    is_minus = value < 0 and index == 0 and re.search("[1-9]", shown)
    return ("-" if is_minus else "") + shown.strip()


def _digits(number: Decimal, pattern: str) -> str:
    if pattern == "General":
        return f"{float(number):.15g}"
    before, point, after = pattern.partition(".")
    with localcontext(rounding=ROUND_HALF_UP):
        whole, _, decimals = format(number, f".{len(after)}f").partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if "," in before:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    return whole + point + decimals.rstrip("0").ljust(after.count("0"), "0")
