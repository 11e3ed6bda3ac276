"""Text from other tools, wikis and books, as a plain table. Each line keeps its number."""

import html
import re
from itertools import pairwise, product

from playaids.loading.formats.markdown_rows import untagged, unwikied
from playaids.loading.tables.reading import Reading
from playaids.loading.tables.rolls import DIE, span_of
from playaids.loading.tables.words import heading

ROLL20 = re.compile(r"!import-table-item +--.+? +--(.+?) +--(\d+)(?: +--.*)?")
GENERATOR = re.compile(r";main|Table: .+")
WEIGHT_FIRST = re.compile(r"(\d+) *[,:] *(.+)")
TWO_DICE = re.compile(r"(?m)^([ |*]*)([1-6])[-–.,/]([1-6])(?=[.:)*]*\s)")
WIKI_ITEM = re.compile(r"(?m)^# *(?=[^#\s\d])|^# +(?=\d)")
CITATION = re.compile(r"(?<=\S)\[(?:\d{1,3}|citation needed)\]")


def plain_text(text: str) -> str:
    if re.search(r"(?im)^[ \t]*<[ou]l>", text):
        return html.unescape(untagged(re.sub(r"(?i)<li>", "- ", text)))
    if re.search(r"(?m)^==.+== *$", text) and "{|" not in text:
        is_numbered = len(WIKI_ITEM.findall(text)) > len(re.findall(r"(?m)^[^#=\s]", text))
        return unwikied(WIKI_ITEM.sub("- ", text) if is_numbered else text)
    if re.search(r"(?im)^\[list", text):  # A forum's BBCode.
        return re.sub(r"(?i)\[/?(?:list|[biu])(?:=\w+)?\]", "", text).replace("[*]", "- ")
    if re.search(r"(?m)\[edit\] *$", text):
        return CITATION.sub("", re.sub(r"(?m)^(.*)\[edit\] *$", r"## \1", text))
    text = re.sub(r"(?m)^ *\+[-=+]{3,}\+ *$", "|-|", text)  # A box drawn round a table.
    return re.sub(r"(?<!\*)\*\*(?=\w)([^*\n]+)\*\*(?!\*)", r"\1", text)  # Markdown's bold.


def unquoted(text: str) -> str:
    """Takes a list or a table out of a Markdown callout."""
    text = re.sub(r"(?m)^> *\[!\w+\][-+]? *(.*)", r"###### \1", text)
    return re.sub(r"(?m)^> *(?=[|*+-]|\d|$)", "", text)


def with_d66(text: str) -> str:
    """Rewrites the rolls 1-1 to 6-6 as 11 to 66, if all 36 are there."""
    faces = [found[1:] for found in TWO_DICE.findall(text)]
    return TWO_DICE.sub(r"\1\2\3", text) if faces == list(product("123456", repeat=2)) else text


def exported_weights(text: str) -> str:
    """Rewrites a table from Roll20, Abulafia or Inspiration Pad as columns with a header."""
    first, *rest = [line.strip() for line in text.split("\n")]
    if first.startswith("!import-table "):
        pattern, header = ROLL20, "name\tweight"
    elif GENERATOR.fullmatch(first) and not re.search(r"(?m)^\d+[,:] ", text):
        pattern, header = WEIGHT_FIRST, "weight\tname"
    else:
        return text
    rows = [pattern.fullmatch(line) for line in rest]
    if not any(rows) or any(line and not row for line, row in zip(rest, rows, strict=True)):
        return text
    return "\n".join([header, *("\t".join(row.groups()) if row else "" for row in rows)])


def outline_headed(text: str, reading: Reading) -> str:
    """Turns the names that Perchance indents its lists under into headings."""
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("//")]
    names = [line for line, below in pairwise(lines) if line[0].isalpha() and below[0].isspace()]
    if not any(name.strip() == reading.wanted or reading.shape.is_own(name) for name in names):
        return text
    if len(names) < sum(line[0].isalpha() and "=" not in line for line in lines):
        return text
    return "\n".join(_outlined(line, reading) for line in text.split("\n"))


def _outlined(line: str, reading: Reading) -> str:
    if line[:1].isalpha():
        return f"## {line}"
    if reading.shape.is_group(line):
        return f"### {line.strip()}"
    return re.sub(r"^\s+(?:[-*•] )?(?=\w|[\[{\"'])", "- ", line)


def aligned_as_tabs(text: str, reading: Reading) -> str:
    """Puts tabs between columns lined up with spaces, under a header that names the table."""
    rows = [re.split(r" {2,}", line.strip()) for line in text.split("\n") if line.strip()]
    for at, header in enumerate(rows[:3]):
        if len(header) > 1 and reading.shape.is_named_in(header) and not re.search(r"[\t|]", text):
            below = rows[at + 1 :]
            if below and all(len(row) == len(header) for row in below):
                return re.sub(r"(?<=\S) {2,}(?=\S)", "\t", text)
    return re.sub(r"(?<=\S) +(?=\S)", "\t", text) if _is_word_by_word(text, reading) else text


def _is_word_by_word(text: str, reading: Reading) -> bool:
    """Whether single spaces part the columns, as when a PDF pastes "d6 Male Female"."""
    shape, rows = reading.shape, [line.split() for line in text.split("\n") if line.strip()]
    if len(rows) < 3 or len(rows[0]) < 3 or not DIE.fullmatch(rows[0][0]):
        return False
    headings = rows[0][1:]
    return (
        all(map(shape.is_label, headings))
        and heading(headings[-1]) not in ("name", "names")  # "d6 Male Names" is a title.
        and all(len(row) == len(rows[0]) and span_of(row[0]) for row in rows[1:])
    )
