"""Shares the reference entries evenly among cards, in the largest type.

Heights are estimates, in millimetres. The template's flow catches one that falls short.
"""

from collections.abc import Iterator, Sequence
from math import ceil, inf
from textwrap import wrap

from playaids.aids.catalog import Context
from playaids.aids.folder.common import breadth, in_rows

SCALES = (1.25, 1.125, 1)
"""The sizes to try, as multiples of the usual type, whose measures follow."""
LETTER, DIGIT, LINE, ROW = 1.3, 1.75, 3.25, 4.15
HEADING_LETTER, HEADING_LINE, GAPS, ONE_CHANCE, GUTTER = 2.3, 4.7, 3.4, 8, 2.5
MOST_AIR = 3.4
"""The most space added to each row of odds, where there is room."""
LONGEST_LABEL = 24
"""A row's label in words wraps at this width."""


def onto_cards(entries: Sequence[Context], width: float, height: float) -> list[Context]:
    blocks = [block for entry in entries for block in _blocks(entry, width, height)]
    heights = [_height(block, width, 1) for block in blocks]
    fewest = len(_runs(heights, height))
    limits = (height * step / 40 for step in range(1, 41))
    runs = next(runs for limit in limits if len(runs := _runs(heights, limit)) == fewest)
    return [_card([blocks[index] for index in run], width, height) for run in runs or [[]]]


def _runs(heights: Sequence[float], limit: float) -> list[list[int]]:
    runs: list[list[int]] = []
    for index, height in enumerate(heights):
        if not runs or sum(heights[each] for each in runs[-1]) + height > limit:
            runs.append([])
        runs[-1].append(index)
    return runs


def _card(blocks: Sequence[Context], width: float, height: float) -> Context:
    spares = {s: height - sum(_height(block, width, s) for block in blocks) for s in SCALES}
    scale = next((each for each, spare in spares.items() if spare >= 0), 1)
    rows = sum(map(_row_count, blocks)) + len(blocks) or 1
    air = min(MOST_AIR, max(0, spares[scale]) / rows)
    blocks = [
        block | _measures(block, width / scale) if block["rows"] else block for block in blocks
    ]
    return {"blocks": blocks, "scale": scale, "air": round(air, 2)}


def _blocks(entry: Context, width: float, height: float) -> Iterator[Context]:
    """Cuts an entry into blocks that each fit a card, under its title."""
    entry = _best_way_round(entry, width)
    first = entry | {"continued": False, "rows": [], "across": 1}
    if "rows" not in entry:
        yield first
        return
    later = first | {"continued": True, "text": ""}
    room = height - _height(later, width, 1) - _head_lines(entry, width) * LINE
    tallest = ROW + LINE * max(_label_lines(entry))
    most = max(2, int(room / tallest) - ("columns" in entry))
    if "columns" in entry:
        fit = _columns_that_fit(entry, width)
        parts: list[Context] = [
            {
                "columns": [entry["columns"][place] for place in places],
                "rows": [row | {"figures": [row["figures"][p] for p in places]} for row in rows],
            }
            for places in in_rows(range(len(entry["columns"])), fit)
            for rows in in_rows(entry["rows"], most)
        ]
    else:
        count = len(entry["rows"])
        fit = max(1, int((width + GUTTER) / (_label_width(entry) + _cell_width(entry) + GUTTER)))
        across = 1 if "in_words" in entry else min(fit, 3 if count > 20 else 2 if count > 5 else 1)
        parts = [{"rows": rows, "across": across} for rows in in_rows(entry["rows"], most * across)]
    if entry["text"] and _height(first | parts[0], width, 1) > height:
        yield first | {"shape": "text", "caption": ""}
    else:
        yield first | parts.pop(0)
    yield from (later | part for part in parts)


def _best_way_round(entry: Context, width: float) -> Context:
    """Names too many for the width go down the side, so that each case stays on one card."""
    if "named_columns" not in entry or entry["corners"] or _least_width(entry) <= width:
        return entry
    rows = [
        {"label": name, "figures": [row["figures"][place] for row in entry["rows"]]}
        for place, name in enumerate(entry["columns"])
    ]
    cases = [row["label"] for row in entry["rows"]]
    return entry | {"columns": cases, "rows": rows, "in_words": True}


def _columns_that_fit(grid: Context, width: float) -> int:
    if _least_width(grid) <= width:
        return len(grid["columns"])
    return int((width - _label_width(grid)) / max(_column_widths(grid)))


def _height(block: Context, width: float, scale: float) -> float:
    if block["rows"]:
        needed = _least_width(block) * scale + GUTTER
        if scale > 1 and needed * block["across"] > width + GUTTER:
            return inf
    title = block["title"] + (f", {block['continued_as']}" if block["continued"] else "")
    lines = sum(_lines(block[key], width / (LETTER * scale)) for key in ("text", "caption"))
    if block["rows"]:
        lines += _head_lines(block, width / scale) + sum(_label_lines(block))
    odds = ONE_CHANCE if block["shape"] == "chance" else _row_count(block) * ROW * scale
    return _lines(title, width / HEADING_LETTER) * HEADING_LINE + lines * LINE * scale + odds + GAPS


def _lines(text: str, letters: float) -> int:
    return len(wrap(text, max(1, int(letters))))


def _row_count(block: Context) -> int:
    return int(ceil(len(block["rows"]) / block["across"]) + (block["shape"] == "grid"))


def _head_lines(block: Context, width: float) -> int:
    """How many lines beyond the first a grid's headings take."""
    if "named_columns" not in block:
        return 0
    pairs = zip(block["columns"], _measures(block, width)["widths"], strict=True)
    lines = [len(_wrapped(name, room - 1.9)) for name, room in pairs]
    return max(lines + [len(name.split()) for name in block["corners"]]) - 1


def _label_lines(block: Context) -> list[int]:
    """How many lines beyond the first each row's label takes."""
    if "in_words" not in block:
        return [0]
    return [len(_wrapped(row["label"], _label_width(block))) - 1 for row in block["rows"]]


def _wrapped(text: str, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and _text_width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _text_width(text: str) -> float:
    return LETTER * breadth(text)


def _longest_word(text: str) -> float:
    return max(map(_text_width, text.split()))


def _measures(block: Context, width: float) -> Context:
    """The widths of the labels and the columns, which are as even as their headings allow."""
    least, left = _column_widths(block), width - _label_width(block)
    for place, widest in enumerate(sorted(least, reverse=True)):
        if (even := left / (len(least) - place)) >= widest:
            break
        left -= widest
    return {
        "label_width": _label_width(block),
        "corner_widths": _corner_widths(block),
        "widths": [round(max(each, even), 2) for each in least],
    }


def _least_width(block: Context) -> float:
    return _label_width(block) + sum(_column_widths(block))


def _column_widths(block: Context) -> list[float]:
    if "named_columns" not in block:
        return [_cell_width(block)] * len(block.get("columns", [""]))
    figure = DIGIT * max(len(each) for row in block["rows"] for each in row["figures"]) + 0.6
    return [max(figure, _longest_word(name)) + 1.9 for name in block["columns"]]


def _corner_widths(block: Context) -> list[float]:
    return [
        max(_longest_word(name), *(DIGIT * len(row["labels"][place]) for row in block["rows"]))
        + 0.3
        for place, name in enumerate(block.get("corners", ()))
    ]


def _label_width(block: Context) -> float:
    if corners := _corner_widths(block):
        return sum(corners) + 1.9
    if "in_words" in block:
        labels = [row["label"] for row in block["rows"]]
        on_one_line = min(LONGEST_LABEL, max(map(_text_width, labels)))
        return max(on_one_line, *map(_longest_word, labels)) + 0.6
    return DIGIT * max(len(row["label"]) for row in block["rows"]) + 0.6


def _cell_width(block: Context) -> float:
    figures = [each for row in block["rows"] for each in row.get("figures") or [row["figure"]]]
    return DIGIT * max(map(len, [*figures, *block.get("columns", ())])) + 1.9
