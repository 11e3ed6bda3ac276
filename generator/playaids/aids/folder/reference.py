"""The reference entries with their exact odds, shared evenly among cards in the largest type.

Heights are estimates, in millimetres. The template's flow catches one that falls short.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil, inf
from textwrap import wrap

from playaids.aids.catalog import Context
from playaids.aids.folder.common import in_rows
from playaids.aids.folder.wording import mark_of, one_decimal, printed, with_values
from playaids.loading.folder.game import Entry, FolderGame
from playaids.rules.chance import mean, percent
from playaids.rules.formulas.exact import odds
from playaids.rules.formulas.expanding import is_chance
from playaids.rules.formulas.syntax import Formula

MOST_OUTCOMES, MOST_RANGES = 30, 20
"""A roll with more outcomes than that is shown in ranges."""
SCALES = (1.25, 1.125, 1)
"""The sizes to try, as multiples of the usual type, whose measures follow."""
LETTER, DIGIT, LINE, ROW = 1.3, 1.75, 3.25, 4.15
HEADING_LETTER, HEADING_LINE, GAPS, ONE_CHANCE, GUTTER = 2.3, 4.7, 3.4, 8, 2.5
MOST_AIR = 3.4
"""The most space added to each row of odds, where there is room."""


def context(game: FolderGame) -> Context:
    entries = [_entry(game, each) for each in game.reference]
    return {
        "entries": entries,
        "cards_of": lambda width, height: onto_cards(entries, width, height),
    }


def _entry(game: FolderGame, entry: Entry) -> Context:
    words = {"title": with_values(game, entry.title), "text": with_values(game, entry.text)}
    mark = mark_of(game, entry.odds, entry.variables)
    shape = {"shape": "text"} if entry.odds is None else _odds(game, entry.odds, entry, mark)
    return {**words, "mark": mark, "caption": "", **shape}


def _odds(game: FolderGame, formula: Formula, entry: Entry, mark: str) -> Context:
    yes_or_no = is_chance(formula, game.scope)
    show = percent if yes_or_no else one_decimal

    def figure(known: Mapping[str, int]) -> Fraction:
        found = odds(formula, game.scope, known)
        return found.get(True, Fraction(0)) if yes_or_no else mean(found)

    labels = {field.name: field.label for field in game.fields}
    names = [labels.get(name, name.replace("_", " ")) for name in entry.variables]
    measure = ("Your chance" if yes_or_no else "The average") + mark
    match list(entry.variables.items()):
        case [(name, values)]:
            figures = {printed(value): figure({name: value}) for value in values}
            longest = Fraction(1) if yes_or_no else max(figures.values())
            rows = [_row(label, show(each), each, longest) for label, each in figures.items()]
            return {"shape": "table", "caption": f"{measure}, by {names[0]}", "rows": rows}
        case [(down, lefts), (across, tops)]:
            rows = [
                {"label": printed(a), "figures": [show(figure({down: a, across: b})) for b in tops]}
                for a in lefts
            ]
            caption = f"{measure}, by {names[0]} (down) and {names[1]} (across)"
            columns = list(map(printed, tops))
            return {"shape": "grid", "caption": caption, "columns": columns, "rows": rows}
    if yes_or_no:
        chance = figure({})
        return {"shape": "chance", **_row("", percent(chance), chance, Fraction(1))}
    return _distribution(odds(formula, game.scope), mark)


def _distribution(found: dict[int, Fraction], mark: str) -> Context:
    low, high = min(found), max(found)
    step = 1 if len(found) <= MOST_OUTCOMES else ceil((high - low + 1) / MOST_RANGES)
    chances: dict[str, Fraction] = {}
    for outcome, chance in found.items():
        start = outcome - (outcome - low) % step
        end = min(high, start + step - 1)
        to = " to " if start < 0 else "–"
        label = printed(start) + (to + printed(end) if end > start else "")
        chances[label] = chances.get(label, Fraction(0)) + chance
    longest = max(chances.values())
    return {
        "shape": "distribution",
        "caption": f"Chance of each result{mark} (average {one_decimal(mean(found))}{mark})",
        "rows": [_row(label, percent(each), each, longest) for label, each in chances.items()],
    }


def _row(label: str, figure: str, size: Fraction, longest: Fraction) -> Context:
    bar = round(float(size / longest), 3) if size > 0 else 0
    return {"label": label, "figure": figure, "bar": bar}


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
