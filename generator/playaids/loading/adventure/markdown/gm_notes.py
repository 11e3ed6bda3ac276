"""Makes a secret of what a GM labels as theirs, such as "GM note:", in what is handed out."""

import re
from functools import cache

from playaids.loading.adventure.markdown.outline import Outline, Section
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.words import pattern

HANDED_OUT = ("monster", "item", "handout")
STARTS_ANEW = re.compile(r"\s*(?:$|[-*+] |#|\||!\[|\d+[.)] |[*_]*[\w ]{1,30}[*_]*:)")
BRACKETED = re.compile(r"([*_]*)(?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])\1")
ORNAMENT = r"(?:[\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]+ *)?"
"""Such as the padlock that Notion puts before a note."""
CALLOUT = re.compile(r"([\s>]*\[!)[\w-]+(\][+-]? *)(.*)")


def with_gm_notes_hidden(source: Source, found: Outline) -> list[str]:
    lines = [*source.typed]
    for section in found.of_kind(*HANDED_OUT):
        hide_gm_notes(lines, [x for x in source.filled(section.rows) if x not in source.code])
        _hide_subsections(lines, section, found)
    return lines


def is_for_gm(title: str) -> bool:
    """Tells a title such as "GM's notes". One that shouts SECRET is likelier part of a prop."""
    return (
        bool(_patterns()[0].fullmatch(re.sub(r"^[\W_]+|[\W_]+$", "", title)))
        and "SECRET" not in title
    )


def with_labels_hidden(cell: str) -> str:
    """Hides a cell's "GM note: …". A bare "GM:" or "Secret:" is a rule's word on many cards."""
    if ":" not in cell or not _patterns()[2].search(cell):
        return cell
    if re.search("(?i)</(?:p|li|div|td)>", cell):
        note = rf"(?:<(?:b|i|em|strong)>)*{_patterns()[2].pattern}.*?(?=</(?:p|li|div|td)>|$)"
        return re.sub(note, r"<details>\g<0></details>", cell, flags=re.I | re.S)
    lines = cell.split("\n")
    hide_gm_notes(lines, [row for row, line in enumerate(lines) if line.strip()])
    return "\n".join(lines)


def hide_gm_notes(lines: list[str], rows: list[int]) -> None:
    """Hides callouts by their titles, and from a label to the end of its paragraph or brackets."""
    done = -1
    for row in rows:
        line = lines[row]
        if callout := CALLOUT.fullmatch(line):
            title = re.split(r"[:(–—]| - ", callout[3])[0]
            lines[row] = f"{callout[1]}secret{callout[2]}{callout[3]}" if is_for_gm(title) else line
        elif row > done and re.match(rf"{ORNAMENT}[*_]\S", line) and is_for_gm(line):
            done = rows[-1]  # A line in bold serves as a heading.
            lines[row] = f"<details><summary>{line.strip('*_: ')}</summary>"
            lines[done] += "</details>"
        elif row > done and (label := _patterns()[1].search(line)) and "SECRET" not in label[0]:
            start, done = label.start("note"), row
            if line.startswith("|") or "||" in line or "<details" in line:
                continue
            if inside := BRACKETED.match(line[start:]):
                lines[row] = f"{line[:start]}||{inside[0]}||{line[start + inside.end() :]}"
                continue
            is_listed = line.rstrip("*_ ").endswith(":")
            while done + 1 in rows and (is_listed or not STARTS_ANEW.match(lines[done + 1])):
                done += 1
            if is_listed and done == row:  # The label stands over a paragraph or a list.
                done = next((x for x in rows if x > row and x + 1 not in rows), row)
            lines[row] = f"{line[:start]}<details>{line[start:]}"
            lines[done] += "</details>"


def _hide_subsections(lines: list[str], section: Section, found: Outline) -> None:
    headings, done = found.within(section), -1
    for at, heading in enumerate(headings):
        if heading.row > done and is_for_gm(heading.text):
            ends = (each.row for each in headings[at + 1 :] if each.level <= heading.level)
            end = next(ends, len(lines))
            done = max(row for row in section.rows if row < end and lines[row].strip())
            lines[heading.row : heading.end] = [""] * (heading.end - heading.row)
            lines[heading.row] = f"<details><summary>{heading.text}</summary>"
            lines[done] += "</details>"


@cache
def _patterns() -> list[re.Pattern[str]]:
    gm, note = pattern("gm"), pattern("gm_note")
    title = (
        rf"(?:{note}[ -])?(?:{pattern('gm_for')} )?(?:{pattern('article')} )?"
        rf"{gm}(?:['’]?s)?(?:[ -]{note}){{0,2}}|{pattern('secret')}"
        rf"|{pattern('gm_role')}(?:['’]?s)? {note}"
    )
    start = r"^[\s>]*(?:[-*+] |<(?:aside|p|div)>)?|[.!?] +|(?=[*_]*[(\[])"
    label = (
        rf"(?:{start})(?P<note>{ORNAMENT}[*_]*[(\[]?[*_]*{ORNAMENT}(?:{title})[*_]*(?: ?:| [-–—] ))"
    )
    in_full = rf"\b(?:{gm}(?:['’]?s)?[ -]{note}|{note}(?: \w+){{0,2}} {gm})[*_]* ?:"
    return [re.compile(each, re.I) for each in (title, label, in_full)]
