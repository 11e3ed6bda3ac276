"""A number or a date as a spreadsheet shows it, for the everyday formats."""

import re
from datetime import date, time
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

PART = re.compile(
    r"""
    "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)[^]]*\]
    | (?P<unseen>[_*]. | \[(?i:black|blue|cyan|green|magenta|red|white|yellow|color\s?\d+)\])
    | (?P<digits>General | [#0?]+(?:,[#0?]+)*(?:\.[#0?]*)? | \.[#0?]+)
    | (?P<sign>[-+$():%\s] | [^\x00-\x7f]) | (?P<end>;) | (?P<unknown>.)
    """,
    re.VERBOSE,
)
DATE_PART = re.compile(r'(?i)"([^"]*)"|\\(.)|\[[^]]*\]|(am/pm|y+|m+|d+|h+|s+)')
FRACTION = re.compile(r'(#(?:\\? |" "))?[#?]+/([#?]{1,5}|[1-9]\d{0,4})')
Section = list[tuple[str, str]]


def formatted(value: float, code: str) -> str | None:
    """The number in this format, or None for an exponent, a condition or the like."""
    if fraction := FRACTION.fullmatch(code):
        return _fraction(value, bool(fraction[1]), fraction[2])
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


def formatted_date(value: date | time, code: str) -> str:
    """The date or time in this format, with English names."""
    code = code.partition(";")[0]
    hour = "%I" if "am/pm" in code.lower() else "%H"
    fields = {"y": "%y %y %Y", "m": "%m %m %b %B", "d": "%d %d %a %A", "h": hour, "s": "%S"}

    def shown(part: re.Match[str]) -> str:
        if not (letters := (part[3] or "").lower()):
            return part[1] or part[2] or ""
        beside = code[max(part.start() - 1, 0)] + code[part.end() : part.end() + 1]
        is_minutes = letters[0] == "m" and ":" in beside
        widths = ("%M" if is_minutes else fields.get(letters[0], "%p")).split()
        text = value.strftime(widths[min(len(letters), len(widths)) - 1])
        return text.removeprefix("0") if len(letters) == 1 and letters != "y" else text

    return DATE_PART.sub(shown, code)


def _fraction(value: float, is_mixed: bool, under: str) -> str:
    """The nearest fraction with that denominator, or with one of that many digits."""
    if under.isdigit():
        top, bottom = int(abs(value) * int(under) + 0.5), int(under)
    else:
        top, bottom = (
            Fraction(abs(value)).limit_denominator(10 ** len(under) - 1).as_integer_ratio()
        )
    whole, rest = divmod(top, bottom) if is_mixed else (0, top)
    shown = [str(whole)] * bool(whole) + [f"{rest}/{bottom}"] * bool(rest)
    return "-" * (value < 0 < top) + (" ".join(shown) or "0")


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
