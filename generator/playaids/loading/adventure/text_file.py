"""Tells a night's notes in a .txt file from a table or a list."""

import re
from itertools import pairwise

SENTENCE = re.compile(r"""[^\W\d_]\S*(?: +\S+){2,}[.!?…]["'”»)*]*""")
ENTRY = re.compile(r"\s*(?:[-*+•] |\d)|.*(?:\S\t+\S|\|.*\|)")
TITLE = re.compile(r"#{2,3} \S.*|[^\W\d_][^.!?,;]{0,50}")
NAMES_A_GAME = re.compile(r"(?im)^game: *\w")
LONG_PARAGRAPH = 250


def is_prose(text: str) -> bool:
    """Whether it has sentences under several headings, or paragraphs longer than any entry."""
    blocks = [each.strip("\n").split("\n") for each in re.split(r"\n\s*\n", text) if each.strip()]
    lines = [line for block in blocks for line in block]
    if NAMES_A_GAME.search(text):
        return True
    if sum("\t" in line.strip() or "|" in line for line in lines) * 2 > len(lines):
        return False
    free = [[line.strip() for line in block if not ENTRY.match(line)] for block in blocks]
    sentences = sum(bool(SENTENCE.fullmatch(line)) for block in free for line in block)
    titles = sum(bool(TITLE.fullmatch(block[0].strip())) for block in blocks)
    has_headings = titles > 1 and sentences > 1
    is_wrapped = (
        len(line) > 50 and line[-1] not in ".!?" and after[:1].islower() and line.count(" ") > 8
        for block in free
        for line, after in pairwise(block)
    )
    has_paragraphs = any(is_wrapped) or any(len(x) > LONG_PARAGRAPH for each in free for x in each)
    return has_headings or (has_paragraphs and sentences > 0 and len(blocks) > 1)
