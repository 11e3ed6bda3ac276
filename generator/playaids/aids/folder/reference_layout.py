"""Shares reference entries evenly among cards, in the largest type that each card holds.

Heights are estimates, in millimetres. The template's flow catches one that falls short.
"""

from collections.abc import Iterator, Sequence
from math import ceil, inf
from textwrap import wrap

from playaids.aids.catalog import Context
from playaids.aids.folder.common import in_rows

SCALES = (1.25, 1.125, 1)
"""The sizes to try, as multiples of the usual type, whose measures follow."""
LETTER, DIGIT, LINE, ROW = 1.3, 1.75, 3.25, 4.15
HEADING_LETTER, HEADING_LINE, GAPS, ONE_CHANCE, GUTTER = 2.3, 4.7, 3.4, 8, 2.5
MOST_AIR = 3.4
"""The most space added to each row of odds, where there is room."""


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
    return {"blocks": blocks, "scale": scale, "air": round(air, 2)}


def _blocks(entry: Context, width: float, height: float) -> Iterator[Context]:
    """Cuts an entry into blocks that each fit a card, under its title."""
    first = entry | {"continued": False, "rows": [], "across": 1}
    if "rows" not in entry:
        yield first
        return
    later = first | {"continued": True, "text": ""}
    most = max(2, int((height - _height(later, width, 1)) / ROW) - ("columns" in entry))
    if "columns" in entry:
        fit = int((width - _label_width(entry)) / _cell_width(entry))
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
        across = min(fit, 3 if count > 20 else 2 if count > 5 else 1)
        parts = [{"rows": rows, "across": across} for rows in in_rows(entry["rows"], most * across)]
    if entry["text"] and _height(first | parts[0], width, 1) > height:
        yield first | {"shape": "text", "caption": ""}
    else:
        yield first | parts.pop(0)
    yield from (later | part for part in parts)


def _height(block: Context, width: float, scale: float) -> float:
    if block["rows"]:
        cells = len(block["columns"]) if "columns" in block else 1
        needed = (_label_width(block) + cells * _cell_width(block)) * scale + GUTTER
        if scale > 1 and needed * block["across"] > width + GUTTER:
            return inf
    title = block["title"] + (", continued" if block["continued"] else "")
    lines = sum(_lines(block[key], width / (LETTER * scale)) for key in ("text", "caption"))
    odds = ONE_CHANCE if block["shape"] == "chance" else _row_count(block) * ROW * scale
    return _lines(title, width / HEADING_LETTER) * HEADING_LINE + lines * LINE * scale + odds + GAPS


def _lines(text: str, letters: float) -> int:
    return len(wrap(text, max(1, int(letters))))


def _row_count(block: Context) -> int:
    return int(ceil(len(block["rows"]) / block["across"]) + (block["shape"] == "grid"))


def _label_width(block: Context) -> float:
    return DIGIT * max(len(row["label"]) for row in block["rows"]) + 0.6


def _cell_width(block: Context) -> float:
    figures = [each for row in block["rows"] for each in row.get("figures") or [row["figure"]]]
    return DIGIT * max(map(len, [*figures, *block.get("columns", ())])) + 1.9
