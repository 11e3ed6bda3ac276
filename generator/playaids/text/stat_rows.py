"""Tells a monster's row of stats, such as "3 HP, 5 STR, bite (d6)", from a line of prose."""

import re
from collections.abc import Sequence

COMMON = re.compile(
    r"(?i)hp|ac|hd|mv|ml|str|dex|wil|con|atk|thac0|armou?r(?: class)?|hit (?:points|dice)"
    r"|health|stamina|skill|morale|toughness|tp|lp|rk|tw|pv|pg|pf|ca|dv|dg|pw|kp"
)
"""What games call a stat. A row has at least one of these, which "10 GP, 5 SP" has not."""
NAME = rf"(?:(?i:{COMMON.pattern[4:]}|move|speed|level|save|attacks?|att|damage)|[A-ZÄÖÜ]{{2,4}})"
NUMBER = r"[+−-]?(?:\d{0,3}[dDwW])?\d{1,4}(?:[/+-]\d{1,3})?['’]?"
STAT = re.compile(rf"(?<!\w)(?:{NUMBER} ?({NAME})|({NAME})(?: ?[:=])? ?{NUMBER})(?!\w)")
AFTER_A_STAT = re.compile(r"\s*[,;|·•(\[/.–—-]")
ATTACK = re.compile(r"[,;][^,;.]{1,40}\(\d?[dDwW]\d")
INITIALS = re.compile(r"(?i)\[?C(?:ombat)?: ?\d.*\bI(?:nstinct)?: ?\d.*\bW(?:ounds)?: ?\d")
"""Mothership's combat, instinct and wounds."""
LONGEST = 600


def stat_row_at(lines: Sequence[str]) -> int | None:
    """Returns at which of a section's lines its stats start: the first, or after a description.

    They are a row, or a line each.
    """
    at = int(len(lines) > 1 and is_description(lines[0]))
    is_stacked = sum(map(_opens_with_a_stat, lines[at : at + 2])) == 2
    return at if is_stacked or (lines and is_stat_row(lines[at])) else None


def _opens_with_a_stat(line: str) -> bool:
    found = STAT.match(re.sub(r"^\s*[-*+] |[*_`]", "", line[:LONGEST]))
    return bool(found and found[2] and COMMON.fullmatch(found[2]))


def is_description(line: str) -> bool:
    """Tells a line such as "*Large undead, lawful evil*"."""
    return bool(re.fullmatch(r"([*_])[^*_]{1,200}\1", line.strip())) and not is_stat_row(line)


def is_stat_row(line: str) -> bool:
    """Tells whether a line, in Markdown or plain, opens with a stat and goes on to another."""
    text = re.sub(r"[*_`\\]", "", line[:LONGEST]).strip().removeprefix("- ")
    if INITIALS.match(text):
        return True
    stats = list(STAT.finditer(text))
    if not stats or stats[0].start() or not any(COMMON.fullmatch(x[1] or x[2]) for x in stats):
        return False
    end = stats[0].end()
    if len(stats) == 1:
        return bool(ATTACK.match(text, end))
    return bool(AFTER_A_STAT.match(text, end)) or not text[end : stats[1].start()].strip()
