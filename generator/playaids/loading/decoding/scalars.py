"""Typed text to numbers, switches and choices. Flags and files share these readings."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from playaids.loading import limits
from playaids.loading.formats.nodes import bare, folded
from playaids.problems import did_you_mean, one_of, quoted
from playaids.rules.values import Between, Misread

SWITCH_WORDS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
PAPERS = ("letter", "a4", "legal", "tabloid", "a3", "a5", "half-letter")
CARD_SIZES = ("poker", "bridge", "euro", "tarot", "mini")
DESIGNS = ("plain", "almanac", "tabloid")
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")


def text(typed: str) -> str:
    """The text as typed, less stray spaces, and with its accents composed."""
    tidy = " ".join(INVISIBLE.sub("", typed).split())
    if len(tidy) > limits.TEXT_LENGTH:
        raise Misread(f"is over the limit of {limits.TEXT_LENGTH:,} characters", "Shorten it.")
    if found := CONTROL.search(tidy):
        raise Misread(f"has the control character U+{ord(found[0]):04X} in it", "Retype it.")
    return unicodedata.normalize("NFC", tidy)


def lines(typed: str, *, soft_hyphens: bool = False) -> str:
    """The text with its line breaks and indents, of any length, and otherwise as `text`."""
    seen = INVISIBLE.sub(lambda sign: sign[0] * (soft_hyphens and sign[0] == "\xad"), typed)
    kept = re.sub(r"[^\S\n\xa0]", " ", seen.expandtabs(4))
    if found := CONTROL.search(kept.replace("\n", "")):
        raise Misread(f"has the control character U+{ord(found[0]):04X} in it", "Retype it.")
    return unicodedata.normalize("NFC", kept)


def seed(typed: str) -> str:
    value = text(bare(typed))
    if not 0 < len(value) <= limits.SEED_LENGTH:
        fix = f"Use any text of 1 to {limits.SEED_LENGTH} characters."
        raise Misread(f"cannot be {len(value)} characters long", fix)
    return value


def language(typed: str) -> str:
    """Reads a language's code, such as de or pt-BR."""
    found = re.fullmatch(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{1,8})*)", bare(typed))
    if not found:
        message = f"must be the code of a language, not {quoted(typed)}"
        raise Misread(message, "Write one such as de or pt-BR.")
    return found[1].lower() + found[2].replace("_", "-")


def whole(typed: str, allowed: Between | None = None) -> int:
    digits = _plain_number(typed)
    if re.fullmatch(r"[1-9]\d{0,2}([,_ ]\d{3})+", digits):
        digits = re.sub("[,_ ]", "", digits)
    found = re.fullmatch(r"([+-]?\d{1,30})(\.00?)?", digits, re.ASCII)
    if not found or (allowed and not allowed.low <= int(found[1]) <= allowed.high):
        only = allowed.low if allowed and allowed.low == allowed.high else None
        wanted = f"a whole number{_span(allowed)}" if only is None else only
        raise Misread(f"cannot be {quoted(typed)}", f"Use {wanted}.")
    return int(found[1])


def fraction(typed: str, allowed: Between | None = None) -> Fraction:
    digits = _plain_number(typed).removesuffix("mm").strip()
    digits = re.sub(r"^([+-]?\d+),(\d\d?)$", r"\1.\2", digits)
    pattern = r"[+-]?(\d{1,9}/[1-9]\d{0,3}|\d{1,9}\.?\d{0,9}|\.\d{1,9})"
    value = Fraction(digits) if re.fullmatch(pattern, digits, re.ASCII) else None
    if value is None or (allowed and not allowed.low <= value <= allowed.high):
        fix = f"Use a number{_span(allowed)}, such as 2, 0.5 or 1/2."
        raise Misread(f"cannot be {quoted(typed)}", fix)
    return value


def switch(typed: str) -> bool:
    if folded(typed) not in SWITCH_WORDS:
        raise Misread(f"cannot be {quoted(typed)}", "Use true or false.")
    return SWITCH_WORDS[folded(typed)]


def choice(typed: str, choices: Iterable[str]) -> str:
    known = {folded(each): each for each in choices}
    if folded(typed) not in known:
        fix = f"{did_you_mean(bare(typed), known.values())}Use {one_of(known.values())}."
        raise Misread(f"cannot be {quoted(typed)}", fix)
    return known[folded(typed)]


def card_size(typed: str) -> str:
    """Reads a card size: a name, or WxH in millimetres."""
    sides = re.split(r"(?i)\s*[x×*]\s*", bare(typed))
    if len(sides) == 2:
        return "x".join(f"{float(fraction(side, limits.CARD_MM)):g}" for side in sides)
    try:
        return choice(typed, CARD_SIZES)
    except Misread as misread:
        raise Misread(misread.message, f"{misread.fix} Or give mm, as in 70x100.") from None


def cards(typed: str) -> tuple[int, ...]:
    """Reads a list such as 2,5,9-11."""
    numbers: dict[int, None] = {}
    for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", typed).strip(" ,;")):
        ends = [whole(end, Between(1, limits.FIRST_CARD)) for end in part.split("-", 1)]
        if ends[0] > ends[-1]:
            raise Misread(f"cannot be {part}", "Put the lower number first.")
        numbers |= dict.fromkeys(range(ends[0], ends[-1] + 1)[: limits.DECK + 1])
        if len(numbers) > limits.DECK:
            raise Misread(f"is over the limit of {limits.DECK:,} cards", "Name fewer.")
    return tuple(numbers)


def _plain_number(typed: str) -> str:
    # The space keeps "1½" from collapsing into 11/2.
    apart = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞²³¹])", " ", bare(typed))
    return unicodedata.normalize("NFKC", apart).translate(str.maketrans("−–⁄", "--/"))


def _span(allowed: Between | None) -> str:
    return f" from {allowed.low:,} to {allowed.high:,}" if allowed else ""
