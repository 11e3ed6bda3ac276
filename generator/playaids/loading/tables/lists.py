"""A list as people type it, to entries."""

import re
from collections.abc import Sequence

from playaids.loading.formats.delimited import COMMENT, Row
from playaids.loading.formats.nodes import Node, Pairs, Scalar, bare, folded
from playaids.loading.tables.numbering import Line, with_rolls, without_outline
from playaids.loading.tables.plain import tell_of_changes, typed_lines
from playaids.loading.tables.reading import WEIGHTS, Draft, Reading
from playaids.loading.tables.rolls import (
    ROLL,
    die_in,
    follows_on,
    is_roll_heading,
    span_of,
    spans_of,
)
from playaids.loading.tables.titles import entry_lines, without_titles
from playaids.problems import Keys, did_you_mean, quoted

CELLS = re.compile(r"\s[/|]\s")
LAST_WORD = re.compile(r"(?s)(.*\S)(?:\s*[,;|/:\t(\[]|\s[-–—])\s*([^,;|/:\t()\[\]]+?)[)\]]?[,;]*")
RUN_ON = re.compile(r'(?:\s*"[^"]*"|\([^()]*\)|[^,;])+')
CARET = re.compile(r"(.*\S) ?\^(\d{1,9}(?:\.\d{1,9})?)")
PERCENT = re.compile(r"(\d{1,3}(?:\.\d{1,9})?) ?%:? +(?:[-–—] )?(.+)")
ROLL_LAST = re.compile(rf"(.*?[^\d\s])[\s.,:]+\(?({ROLL})\)?")


def list_drafts(rows: Sequence[Row], reading: Reading) -> list[Draft]:
    reading.is_list, typed = True, typed_lines(rows)
    first = next((line for line in typed if not COMMENT.match(line.text)), Line(0, ""))
    reading.first_line = first.number
    if reading.weights_column:
        message = f"the list has no column {quoted(reading.weights_column)} for the weights"
        raise reading.refusal(None, message, "Correct the setting's weights, or leave it out.")
    if reading.header:
        reading.skip(first.number, first.text, "header")
        reading.die, rows = die_in(first.text), [row for row in rows if row.line != first.number]
    if reading.option("as_typed"):
        return [Draft(Scalar(reading.at(x.number), x.text)) for x in _as_typed(rows, reading)]
    lines = entry_lines(rows, reading)
    lines = with_odds(without_titles(with_rolls(without_outline(lines), reading), reading))
    if [line for line in lines if reading.is_spoilt([line.text], line.number)]:
        return []
    _vet_numbers(lines, reading)
    nodes = with_choices([Scalar(reading.at(x.number), x.text) for x in lines], reading)
    if not any(isinstance(node, Pairs) for node in nodes):
        lines = _first_cells(_run_on(lines, reading), reading)
        nodes = [Scalar(reading.at(line.number), line.text) for line in lines]
    if not reading.wanted.isdecimal():
        tell_of_changes(rows, lines, reading)
    return [Draft(node, line.roll, line.weight) for node, line in zip(nodes, lines, strict=True)]


def _as_typed(rows: Sequence[Row], reading: Reading) -> list[Line]:
    """Every line, or those under the heading that `column` names."""
    lines = typed_lines(rows)
    if reading.is_named and not reading.wanted:
        return [line for line in lines if not COMMENT.match(line.text)]
    if reading.is_named and (own := entry_lines(rows, reading)):
        return [line for line in lines if own[0].number <= line.number <= own[-1].number]
    return lines


def _vet_numbers(lines: Sequence[Line], reading: Reading) -> None:
    if len(lines) < 2:
        return
    first = lines[0]
    is_headed = reading.die or is_roll_heading(first.text) or folded(first.text) in WEIGHTS
    if is_headed and all(span_of(line.text) and not line.roll for line in lines[1:]):
        message = "there are rolls or weights, but no entries"
        raise reading.refusal(first.number, message, "Put an entry beside each.")
    paired = [line.number for line in lines if re.fullmatch(r"[^,]*[^\d\s,],\d+", line.text)]
    if len(paired) > max(1, len(lines) / 2):
        end = next(number for number in paired if number + 1 not in paired)
        keys: Keys = {"lines": f"{paired[0]}-{end}", "column": 1, "weights": 2}
        message = "some lines end in a comma and a number, as if it were a weight, and some do not"
        fix = "Say which lines hold the table, as in"
        raise reading.refusal(paired[0], message, fix, keys, {"as_typed": True})
    if all(re.search(r"(\s[x×] ?\d+|\(\d+%?\)|[:,] \d+%?)$", line.text) for line in lines):
        message = f"every line ends in a number, which stays in the entry: {quoted(first.text)}"
        is_column = all(re.fullmatch(r"[^,]+, \d+%?", line.text) for line in lines)
        other = ("it says how often", {"column": 1, "weights": 2}) if is_column else None
        reading.guess(first.number, message, {"as_typed": False}, other)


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
    is_marked = any(line.roll or line.marked or line.weight for line in lines)
    if not lines or reading.columns or is_marked:
        return lines
    parted = []
    is_grouped = any(reading.shape.is_group(each.text) for each in reading.skipped)
    for line in lines:
        text = re.sub(r"^[^,;:]{1,30}:\s", "", line.text).removesuffix(".")
        parts = CELLS.split(text) if len(lines) == 1 and "," not in text else []
        parts = parts if len(parts) > 1 else RUN_ON.findall(text)
        parts = [bare(part) for part in parts if part.strip()]
        is_short = all(len(part.split()) <= 3 for part in parts)
        is_tail = line is lines[-1] and len(lines) > 1 and lines[-2].text.endswith(",")
        label = "" if line.text.startswith(text) else line.text.split(":")[0]
        is_labelled = reading.shape.is_group(label) or (reading.shape.is_own(label) and "," in text)
        is_run = len(parts) > 2 if len(lines) == 1 else len(parts) > 3 and is_short
        is_run |= len(parts) > 1 and is_grouped and all(part.istitle() for part in parts)
        if not (is_run or is_tail or is_labelled):
            if len(lines) == 1 and len(parts) == 2 and all(" " not in part for part in parts):
                message = f"{quoted(line.text)} was read as one entry"
                reading.guess(line.number, message, reading.as_is)
            return lines
        parted += [Line(line.number, re.sub("^(and|or) ", "", part)) for part in parts]
    return parted


def _first_cells(lines: list[Line], reading: Reading) -> list[Line]:
    """Picks the wanted cell where slashes part every line, or warns that lines stay whole."""
    is_tight = all(line.text.count("/") > 1 for line in lines)
    cells = [line.text.split("/") if is_tight else CELLS.split(line.text) for line in lines]
    if len(lines) < 2 or min(map(len, cells)) < 2:
        if reading.wanted.isdecimal() and reading.wanted != "1":
            raise unclear_columns(1, [(0, line.text) for line in lines[:1]], reading)
        return lines
    if reading.wanted.isdecimal() and 0 < int(reading.wanted) <= min(map(len, cells)):
        reading.columns = [reading.wanted]
        at = int(reading.wanted) - 1
        return [line._replace(text=each[at]) for line, each in zip(lines, cells, strict=True)]
    if min(map(len, cells)) > 2 or reading.wanted.isdecimal():
        raise unclear_columns(lines[0].number, list(enumerate(cells[0])), reading)
    message = f"every line has two parts, and is read whole, as in {quoted(lines[0].text)}"
    other = ("only the first is the entry", reading.column(1))
    reading.guess(lines[0].number, message, {"as_typed": False}, other)
    return lines


def unclear_columns(line: int, samples: Sequence[tuple[int, str]], reading: Reading) -> Exception:
    shown = ", ".join(f"{at + 1} {quoted(text, 30)}" for at, text in samples[:12])
    name = reading.shape.name
    if reading.wanted:
        message = f"there is no column {quoted(reading.wanted)}. The columns are {shown}"
    else:
        message = f'there is no "name" heading, and the {name} could be in any column: {shown}'
    worded = [at + 1 for at, text in samples[:12] if re.search(r"[^\W\d]{2}", text)] or [1]
    choices = [reading.column(number) for number in worded]
    counts = [at + 1 for at, text in samples if text.isdecimal() and at >= worded[0]]
    if counts and reading.weighs and "weights" not in reading.keys:
        choices[:1] = [choices[0] | {"weights": x} for x in (counts[0], False)]
    return reading.refusal(line, message, "Pick one in the settings, as in", *choices)


def with_odds(lines: list[Line]) -> list[Line]:
    """Parts entries from their odds, as in "drover^3", "75% drover" and "drover (1-3)"."""
    if len(lines) < 2 or any(line.roll for line in lines):
        return lines
    shares = [found for line in lines if (found := PERCENT.fullmatch(line.text))]
    if len(shares) == len(lines) and abs(sum(float(each[1]) for each in shares) - 100) <= 1:
        return [x._replace(text=y[2], weight=y[1]) for x, y in zip(lines, shares, strict=True)]
    if all(line.text[-1] in "0123456789)+" and len(line.text) < 200 for line in lines):
        ends = [found for line in lines if (found := ROLL_LAST.fullmatch(line.text))]
        spans = [span for span in spans_of([each[2] for each in ends]) if span]
        is_run = len(spans) == len(lines) and spans[0].low == 1 and follows_on(spans)
        if is_run and any(span.high > span.low for span in spans):
            return [
                line._replace(text=end[1].rstrip(":,"), roll=end[2])
                for line, end in zip(lines, ends, strict=True)
            ]
    return [
        line._replace(text=found[1], weight=found[2])
        if (found := CARET.fullmatch(line.text))
        else line
        for line in lines
    ]
