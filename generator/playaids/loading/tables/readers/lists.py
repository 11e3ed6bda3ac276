"""A list as people type it, to entries."""

import re
from collections.abc import Sequence

from playaids.loading.formats.delimited import COMMENT, Row
from playaids.loading.formats.nodes import Node, Pairs, Scalar, bare, folded
from playaids.loading.tables.readers.numbering import Line, with_rolls, without_outline
from playaids.loading.tables.readers.titles import entry_lines, without_titles
from playaids.loading.tables.reading import Answer, Draft, Reading, Undecided
from playaids.loading.tables.rolls import (
    ROLL,
    die_in,
    follows_on,
    has_ranges,
    is_roll_heading,
    sound_spans,
    span_of,
)
from playaids.loading.tables.shape import COUNTS
from playaids.loading.tables.weights import make_a_hundred
from playaids.loading.tables.words import is_headed
from playaids.problems import did_you_mean, quoted

CELLS = re.compile(r"\s[/|]\s")
LAST_WORD = re.compile(r"(?s)(.*\S)(?:\s*[,;|/:\t(\[]|\s[-–—])\s*([^,;|/:\t()\[\]]+?)[)\]]?[,;]*")
RUN_ON = re.compile(r'(?:\s*"[^"]*"|\([^()]*\)|[^,;])+')
CARET = re.compile(r"(.*\S) ?\^(\d{1,9}(?:\.\d{1,9})?)")
ROLL_LAST = re.compile(rf"(?i)(.*?[^\d\s])[\s.,:]+\(?({ROLL})\)?")
_COUNT = r"(?P<count>\d{1,9}(?:[.,]\d{1,9})?(?:\s?%)?)"
COUNT_FIRST = re.compile(
    rf"[(\[x×]?{_COUNT}(?: ?[*×)\],:;]\s*| ?x\s+|\s+(?:[-–—] )?)(?P<text>\D.*)"
)
COUNT_LAST = re.compile(
    rf"(?P<text>.{{0,200}}?[^\d\s])(?:\s*[,:;=(\[×*]\s*x?|\s+(?:[-–—x]\s*)?){_COUNT}[x×]?[)\]]?"
)


def list_drafts(rows: Sequence[Row], reading: Reading) -> list[Draft]:
    typed = [Line(row.line, " \t".join(row.filled).strip()) for row in rows]
    first = next((line for line in typed if not COMMENT.match(line.text)), Line(0, ""))
    reading.is_list, reading.first_line = True, first.number
    counted = {"1": COUNT_FIRST, "2": COUNT_LAST}.get(reading.weights_column)
    if reading.weights_column and not (counted or die_in(reading.weights_column)):
        message = f"the list has no column {quoted(reading.weights_column)} for the weights"
        raise reading.refusal(None, message, "Correct the setting's weights, or leave it out.")
    if reading.header:
        reading.skip(first.number, first.text, "header")
        reading.header_lines.add(first.number)
        reading.die, rows = die_in(first.text), [row for row in rows if row.line != first.number]
        typed = [line for line in typed if line is not first]
    if reading.option("as_typed"):
        return [Draft(Scalar(reading.at(x.number), x.text)) for x in _asked(typed, rows, reading)]
    lines = without_outline(entry_lines(rows, reading))
    lines = (
        _with_counts(lines, counted) if counted else _with_odds(with_rolls(lines, reading), reading)
    )
    lines = without_titles(lines, reading)
    if [line for line in lines if reading.is_spoilt([line.text], line.number)]:
        return []
    is_headed_so = lines and (
        reading.die or is_roll_heading(lines[0].text) or is_headed(lines[0].text, *COUNTS)
    )
    if is_headed_so and len(lines) > 1 and all(span_of(x.text) and not x.roll for x in lines[1:]):
        message = "there are rolls or weights, but no entries"
        raise reading.refusal(lines[0].number, message, "Put an entry beside each.")
    nodes = with_choices([Scalar(reading.at(x.number), x.text) for x in lines], reading)
    if not any(isinstance(node, Pairs) for node in nodes):
        lines = _wanted_cells(_run_on(lines, reading), reading)
        nodes = [Scalar(reading.at(line.number), line.text) for line in lines]
    return [
        Draft(node, x.roll, x.weight, is_bare=not (x.roll or x.marked or x.weight))
        for node, x in zip(nodes, lines, strict=True)
    ]


def _asked(lines: list[Line], rows: Sequence[Row], reading: Reading) -> list[Line]:
    """Every line, or those under the heading that `column` names."""
    if reading.is_named and not reading.wanted:
        return [line for line in lines if not COMMENT.match(line.text)]
    if reading.is_named and (own := entry_lines(rows, reading)):
        return [line for line in lines if own[0].number <= line.number <= own[-1].number]
    return lines


def with_choices(texts: Sequence[Scalar], reading: Reading) -> list[Node]:
    """Parts "rope, long, plain" into a name and its choice, which is the last word."""
    choices = reading.shape.choices
    if not choices:
        return list(texts)
    parts = [LAST_WORD.fullmatch(each.text.strip()) for each in texts]
    known = [bool(found and folded(found[2]) in choices) for found in parts]
    is_the_rule = sum(known) * 2 >= len(texts)
    nodes: list[Node] = []
    for each, found, is_known in zip(texts, parts, known, strict=True):
        is_slip = found and " " not in found[2] and (is_the_rule or did_you_mean(found[2], choices))
        if found and (is_known or is_slip):
            name = found[1][1:-1] if re.fullmatch('"[^"]*"', found[1]) else found[1]
            cells = zip(reading.shape.columns, (name, found[2]), strict=True)
            pairs = [(Scalar(each.place, key), Scalar(each.place, text)) for key, text in cells]
            nodes.append(Pairs(each.place, pairs))
        else:
            nodes.append(each)
    return nodes


def _run_on(lines: list[Line], reading: Reading) -> list[Line]:
    """Splits lines at commas: three entries on the only line, or four short ones on every line."""
    if not lines or reading.columns or any(x.roll or x.marked or x.weight for x in lines):
        return lines
    shape, parted = reading.shape, []
    is_grouped = any(shape.is_group(each.text) for each in reading.skipped)
    fewest = 3 if reading.option("as_typed") is None else 2
    for line in lines:
        text = re.sub(r"^[^,;:]{1,30}:\s", "", line.text).removesuffix(".")
        parts = CELLS.split(text) if len(lines) == 1 and "," not in text else []
        parts = parts if len(parts) > 1 else RUN_ON.findall(text)
        parts = [bare(part) for part in parts if part.strip()]
        is_short = all(len(part.split()) <= 3 for part in parts)
        is_tail = line is lines[-1] and len(lines) > 1 and lines[-2].text.endswith(",")
        label = "" if line.text.startswith(text) else line.text.split(":")[0]
        is_labelled = shape.is_group(label) or (shape.is_own(label) and "," in text)
        is_run = len(parts) >= fewest if len(lines) == 1 else len(parts) > 3 and is_short
        is_run |= len(parts) > 1 and is_grouped and all(part.istitle() for part in parts)
        if not (is_run or is_tail or is_labelled):
            return lines
        parted += [Line(line.number, re.sub("^(and|or) ", "", part)) for part in parts]
    return parted


def _wanted_cells(lines: list[Line], reading: Reading) -> list[Line]:
    """Picks the cell that `column` numbers, where slashes part every line."""
    is_tight = all(line.text.count("/") > 1 for line in lines)
    cells = [line.text.split("/") if is_tight else CELLS.split(line.text) for line in lines]
    width = min(map(len, cells)) if len(lines) > 1 else 1
    number = int(reading.wanted) if reading.wanted.isdecimal() else None
    if lines and (width > 2 if number is None else not 0 < number <= width):
        raise unclear_columns(lines[0].number, list(enumerate(cells[0][:width])), reading)
    if not number or width == 1:
        return lines
    reading.columns = [reading.wanted]
    return [line._replace(text=x[number - 1]) for line, x in zip(lines, cells, strict=True)]


def unclear_columns(
    line: int, samples: Sequence[tuple[int, str]], reading: Reading, *more: Answer
) -> Undecided:
    shown = ", ".join(f"{at + 1} {quoted(text, 30)}" for at, text in samples[:12])
    message = (
        f'there is no "name" heading, and the {reading.shape.name} could be in any column: {shown}'
    )
    if reading.wanted:
        message = f"there is no column {quoted(reading.wanted)}. The columns are {shown}"
    worded = [at + 1 for at, text in samples[:12] if re.search(r"[^\W\d]{2}", text)] or [1]
    return Undecided(line, message, [*((f"column {x}", reading.column(x)) for x in worded), *more])


def _with_counts(lines: list[Line], counted: re.Pattern[str]) -> list[Line]:
    """Parts entries from the numbers that start or end them, as in "4 drover" or "drover (4)"."""
    found = [counted.fullmatch(line.text) for line in lines]
    pairs = zip(lines, found, strict=True)
    return [
        x._replace(text=y["text"], weight=y["count"], marked=True) if y else x for x, y in pairs
    ]


def _with_odds(lines: list[Line], reading: Reading) -> list[Line]:
    """Parts entries from odds that can mean nothing else: "75% cook", "cook (1-3)" and "cook^3"."""
    if len(lines) < 2 or any(line.roll for line in lines):
        return lines
    for counted in (COUNT_FIRST, COUNT_LAST)[: 1 if reading.option("as_typed") is False else 2]:
        parted = _with_counts(lines, counted) if any("%" in x.text for x in lines[:9]) else []
        shares = [line.weight for line in parted if line.weight]
        if len(shares) > 1 and all("%" in share for share in shares) and make_a_hundred(shares):
            return parted
    ends = [
        ROLL_LAST.fullmatch(x.text) if x.text[-1] in "0123456789)+" and len(x.text) < 200 else None
        for x in lines
    ]
    spans = sound_spans([each[2] for each in ends if each])
    if (
        len(spans) * 2 > len(lines)
        and spans[0].low == 1
        and follows_on(spans)
        and has_ranges(spans)
    ):
        pairs = zip(lines, ends, strict=True)
        return [x._replace(text=y[1].rstrip(":,"), roll=y[2]) if y else x for x, y in pairs]
    carets = [CARET.fullmatch(line.text) for line in lines]
    if not any(carets):
        return lines
    pairs = zip(lines, carets, strict=True)
    return [x._replace(text=y[1], weight=y[2]) if y else x._replace(weight="1") for x, y in pairs]
