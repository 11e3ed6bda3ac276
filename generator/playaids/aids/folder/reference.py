"""The reference entries, each with its exact odds in the shape that suits them."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from playaids.aids.catalog import Context
from playaids.aids.folder.reference_layout import onto_cards
from playaids.aids.folder.wording import mark_of, one_decimal, printed, with_values
from playaids.loading.folder.game import Entry, FolderGame
from playaids.rules.chance import mean, percent
from playaids.rules.formulas import Formula, is_chance, odds

MOST_OUTCOMES, MOST_RANGES = 30, 20
"""A roll with more outcomes than that is shown in ranges."""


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
