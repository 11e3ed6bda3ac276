"""Rewrites other programs' Markdown as ours. Each line stays on its row, for the messages."""

import re
from collections.abc import Iterator
from itertools import pairwise
from urllib.parse import quote

from playaids.loading.adventure.markdown.links import WIKI_LINK
from playaids.loading.adventure.markdown.outline import ANCHOR as HEADING_ANCHOR
from playaids.loading.adventure.markdown.outline import Outline
from playaids.loading.adventure.markdown.pandoc import rewrite_pandoc
from playaids.loading.adventure.markdown.source import Source
from playaids.problems import Report, quoted
from playaids.text.hidden_notes.marks import SECRET_CALLOUT
from playaids.text.stat_rows import is_stat_row

MONSTER = "> [!monster] "
"""Opens a stat block, which prints in a box where it stands, and gets a card."""
BLOCK = re.compile(r"""\s*\{\{((?:[\w,:#%.=()-]|"[^"]*")+)\s*""")
DIVISION = re.compile(r"\s*:{3,} *(?:\{([^{}]*)\}|([\w-]+)(?:\[(.*)\]| +([^:]*))?)[ :]*")
"""Opens a block in Pandoc, and in the programs that make web sites."""
BOXED = {"note", "tip", "info", "warning", "caution", "danger", "important", "sidebar"}
QUOTED = {"descriptive", "quote", "readaloud", "read-aloud", "boxed"}
NO_NAME = re.compile(r"(?i)stat(?:s|istics| ?block)")
NAME_ALONE = re.compile(r"(\*\*|__|)([^\W\d_][\w'’() -]{1,40}):?\1:?\s*")
SPAN = re.compile(r"""\{\{((?:[\w,:#%.=()-]|"[^"]*")*)(?: ([^{}]*))?\}\}""")
STYLING = re.compile(r"""\{:[^{}]*\}\s*$|(?<=\))\{[\w-]+:[^{}]*\}""")
FURNITURE = re.compile(r"pageNumber|footnote|toc\b")
LAYOUT = re.compile(r"\s*(?::+|\\(?:page|column)(?:break)?(?:Num)?(?: *\{[^{}]*\})?)\s*")
HEADING = re.compile(r"\s*#{1,6} *(.*?)[ #]*")
ARMOR_CLASS = re.compile(r"(?i)\*\*(?:armou?r class|ac|hit points|hp):?\*\*")
ACTIONS = re.compile(r"(?i)(?:bonus |legendary |lair |re)?actions|traits")
ANCHOR = re.compile(r"""\{:? ?#([^\s{}]+)[^{}]*\}|<a (?:name|id)=["']?([\w-]+)""")
CAPITALS = re.compile(r"[^\W\d_][^a-zà-ÿ|<>*_\[\]]{2,50}(?<![.!?,])")
PICTURE = re.compile(r"(?i)\.(?:png|jpe?g|svg|gif|webp|bmp|avif)\b")


def in_our_dialect(source: Source, found: Outline, report: Report) -> list[str]:
    lines = [*source.typed]
    prose = [row for row in source.filled(range(len(lines))) if row not in source.code]
    _aim_links_at_headings(lines, prose, found)
    _keep_actions_with_their_monster(lines, source, found)
    _drop_style_sheets(lines, prose)
    rewrite_pandoc(lines, prose, {each.text for each in found.headings.values()})
    _named_stat_rows(lines, source, found)
    has_quoted = _quoted_stat_blocks(lines, prose)
    has_curly = _curly_blocks(lines, prose)
    has_metadata = any(fence.name == "metadata" for fence in found.fences.values())
    is_brew = has_quoted or has_curly or has_metadata
    for row, fence in found.fences.items():
        if is_brew and fence.name in ("metadata", "css"):
            lines[row : fence.end] = [""] * (fence.end - row)
        elif fence.name == "statblock":
            _fenced_stat_block(lines, row, fence.end)
    for row in prose:
        if "`" not in lines[row]:
            lines[row] = _unembedded(STYLING.sub("", lines[row]), source, row, report)
            lines[row] = re.sub(r"^([\s>*+-]*[\w *]+):: ", r"\1: ", lines[row])
        if is_brew:  # Its breaks are for pages that hold more or less than ours.
            lines[row] = "" if LAYOUT.fullmatch(lines[row]) else SPAN.sub(_span, lines[row])
    if source.file.suffix.lower() == ".txt":  # An indent there starts a paragraph, and no code.
        for row in prose:
            lines[row] = re.sub(r"^\s+(?=[^\W\d]|[\"“«])", "", lines[row])
    if [each.level for each in found.headings.values()] in ([], [1]):
        for row in (x for x in _capital_lines(lines, prose) if x not in found.headings):
            lines[row] = f"{'#' if row == prose[0] else '##'} {lines[row]}"
    return lines


def _aim_links_at_headings(lines: list[str], rows: list[int], found: Outline) -> None:
    """Makes a link to a {#name}, or to an <a name> on or beside a heading, a link to that."""
    titles = {}
    for row in rows:
        near = [found.headings[x] for x in (row, row + 1, row + 2, row - 1) if x in found.headings]
        for anchor in ANCHOR.finditer(lines[row]) if near else ():
            is_alone = not re.search(r"\w", re.sub(r"<[^<>]*>", "", lines[row]))
            if own := [x for x in near if x.row <= row or is_alone]:
                titles[anchor[1] or anchor[2]] = quote(own[0].text)
        if row in found.headings:
            lines[row] = HEADING_ANCHOR.sub("", lines[row].rstrip())
    for row in rows if titles else ():
        lines[row] = re.sub(r"(?<=\]\(#)[^()]+(?=\))", lambda x: titles.get(x[0], x[0]), lines[row])


def _keep_actions_with_their_monster(lines: list[str], source: Source, found: Outline) -> None:
    """Makes bold text of a stat block's own headings, at which its box and card would end."""
    is_monster = False
    for row, heading in found.headings.items():
        if is_monster and ACTIONS.fullmatch(heading.text):
            lines[row] = _bold_if_heading(lines[row])
            lines[row - 1] += "  " * bool(lines[row - 1].strip())
        else:
            is_monster = any(map(ARMOR_CLASS.search, source.shown[heading.end : heading.end + 6]))


def _drop_style_sheets(lines: list[str], rows: list[int]) -> None:
    for start in (row for row in rows if re.match(r"\s*<style[ >]", lines[row])):
        end = next((row for row in rows if row >= start and "</style>" in lines[row]), None)
        if end is not None:
            lines[start : end + 1] = [*[""] * (end - start), lines[end].partition("</style>")[2]]


def _named_stat_rows(lines: list[str], source: Source, found: Outline) -> None:
    """Makes a stat block of a name that is no heading, its row of stats, and the list below."""
    for section in found.of_kind("intro", "scene"):
        rows = [row for row in source.filled(section.rows) if row not in source.code]
        for row, stats in pairwise(rows):
            name = row not in found.headings and NAME_ALONE.fullmatch(lines[row])
            if not name or is_stat_row(lines[row]) or not is_stat_row(lines[stats]):
                continue
            # Right under a heading, the words may describe the monster that the heading names.
            above = found.headings.get(row - 1) or found.headings.get(row - 2)
            is_words = not name[1] and (above or lines[row - 1].strip() or name[2].count(" ") > 3)
            if is_words or (above and above.level > 2) or NO_NAME.fullmatch(name[2]):
                continue
            end = stats
            for at in (x for x in rows if x > stats):
                is_listed = at == end + 2 and re.match(r"[-*+] ", lines[at])
                is_next = at in found.headings or NAME_ALONE.fullmatch(lines[at])
                if is_next or not (at == end + 1 or is_listed):
                    break
                end = at
            if end + 1 == len(lines) or not lines[end + 1].strip() or end + 1 in found.headings:
                lines[row : end + 1] = [
                    MONSTER + name[2],
                    *(f"> {x}" for x in lines[row + 1 : end + 1]),
                ]


def _span(found: re.Match[str]) -> str:
    text = "" if FURNITURE.match(found[1]) else found[2] or ""
    return f"||{text}||" if text and _is_secret(found[1]) else text


def _is_secret(classes: str) -> bool:
    return any(re.fullmatch(SECRET_CALLOUT, each, re.I) for each in classes.split(","))


def _curly_blocks(lines: list[str], rows: list[int]) -> bool:
    """Rewrites {{note … }}, ::: note … ::: and the like. Tells whether any was Homebrewery's."""
    opened, has_any = list[tuple[int, str, str]](), False
    for row in rows:
        if block := BLOCK.fullmatch(lines[row]):
            opened.append((row, block[1], ""))
        elif block := DIVISION.fullmatch(lines[row]):
            typed = block[2] or ",".join(re.findall(r"\.([\w-]+)", block[1]))
            opened.append((row, typed, block[3] or block[4] or ""))
        elif opened and re.fullmatch(r"\}\}|:{3,}", lines[row].strip()):
            if (lines[row].strip() == "}}") != ("{{" in lines[opened[-1][0]]):
                continue  # In Homebrewery, colons are space.
            (start, typed, label), has_any = opened.pop(), has_any or "}}" in lines[row]
            classes, inside = set(typed.split(",")), range(start + 1, row)
            lines[start], lines[row] = f"**{label.strip()}**  " * bool(label), ""
            if _is_secret(typed):
                lines[start], lines[row] = f"<details>{lines[start]}", "</details>"
            elif "monster" in classes:
                _stat_block(lines, inside)
            elif classes & (BOXED | QUOTED):
                inside = range(start + (not label), row)
                for at in inside:
                    lines[at] = f"> {_bold_if_heading(lines[at])}"
                title = next((at for at in inside if lines[at].strip("> ")), row)
                if classes & BOXED and re.fullmatch(r"> \*\*[^*]+\*\*  ", lines[title]):
                    lines[title] = f"> [!note] {lines[title].strip('>* ')}"
    for start, typed, _ in opened:
        if _is_secret(typed):  # Left open, it is an error, as any secret's mark is.
            lines[start] = "<details>"
    return has_any


def _quoted_stat_blocks(lines: list[str], rows: list[int]) -> bool:
    """Rewrites GM Binder's stat blocks, which are quotes that open with a heading."""
    has_any = False
    for row in rows:
        if re.match(r"> ?#+ ", lines[row]) and not (row and lines[row - 1].startswith(">")):
            end = next((x for x in range(row, len(lines)) if lines[x][:1] != ">"), len(lines))
            if any(map(ARMOR_CLASS.search, lines[row:end])):
                lines[row:end] = [re.sub(r"^> ?", "", line) for line in lines[row:end]]
                _stat_block(lines, range(row, end))
                for above in range(max(row - 2, 0), row):
                    lines[above] *= lines[above].strip() != "___"
                has_any = True
    return has_any


def _fenced_stat_block(lines: list[str], start: int, end: int) -> None:
    """Rewrites Obsidian's, which is YAML, if it names its monster."""
    inside = lines[start + 1 : end - 1]
    name = next((line for line in inside if line.startswith("name:")), "")
    if name:
        body = [re.sub(r"^([\s-]*)(\w+):", r"\1**\2:**", x) * (x != name) for x in inside]
        lines[start:end] = [MONSTER + name[5:].strip(" \"'"), *(f"> {x}" for x in body), ""]


def _stat_block(lines: list[str], rows: range) -> None:
    title = next((row for row in rows if HEADING.fullmatch(lines[row])), None)
    for row in rows:
        line = re.sub(r"^\s*[-*] (?=\*\*)|^\s*(?:___+|:+)\s*$", "", lines[row])
        if title is not None and row - 1 > title and HEADING.fullmatch(line):
            lines[row - 1] += "  "
        line = re.sub(r" *:: *", " ", _bold_if_heading(line))
        if title is None or row > title:
            lines[row] = f"> {line}"
        elif row == title:
            lines[row] = MONSTER + line.strip("* ")


def _bold_if_heading(line: str) -> str:
    if heading := HEADING.fullmatch(line):
        return f"**{heading[1].strip('*')}**  "
    return "" if LAYOUT.fullmatch(line) else line


def _unembedded(line: str, source: Source, row: int, report: Report) -> str:
    """Makes an embedded note or section a link to it."""
    for link in [*WIKI_LINK.finditer(line)][::-1]:
        if line[: link.start()].endswith("!") and not PICTURE.search(link["to"]):
            line = line[: link.start() - 1] + line[link.start() :]
            is_own = link["to"].partition("#")[0] in ("", source.file.stem)
            if not is_own and link[0] in source.shown[row]:
                message = f"{quoted(link['to'])} is in another file, so only its name prints"
                fix = "Paste its text here, or take the ! away."
                report.warn(source.place(row), message, fix)
    return line


def _capital_lines(lines: list[str], rows: list[int]) -> Iterator[int]:
    """Yields the headings of a text that was typed with no markup at all."""
    for row in rows:
        is_apart = not (row and lines[row - 1].strip()) and row != rows[-1]
        if is_apart and lines[row].isupper() and CAPITALS.fullmatch(lines[row].rstrip()):
            yield row
