"""The reference entries with their exact odds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from math import ceil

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


def context(game: FolderGame) -> Context:
    entries = [_entry(game, each) for each in game.reference]
    return {"entries": entries, "in_columns": _in_columns, "cards_of": partial(_cards_of, entries)}


def _in_columns(entry: Context, most: int) -> list[Context]:
    """A grid as several, each with at most so many columns."""
    return [
        entry
        | {
            "columns": [entry["columns"][place] for place in places],
            "rows": [x | {"figures": [x["figures"][p] for p in places]} for x in entry["rows"]],
        }
        for places in in_rows(range(len(entry["columns"])), most)
    ]


def _cards_of(entries: Sequence[Context], width: float, height: float) -> list[Context]:
    """The entries as narrow blocks on one card, whose flow runs on to as many as they need."""
    blocks = []
    for entry in entries:
        most = 2 if "named_columns" in entry else 4
        for place, part in enumerate(_in_columns(entry, most) if "columns" in entry else [entry]):
            widths = {
                "label_width": width / (2 if "in_words" in part else 3),
                "corner_widths": [width / 5 for _ in part.get("corners", ())],
                "widths": [1 for _ in part.get("columns", ())],
            }
            later = {"continued": place > 0, "text": "" if place else part["text"]}
            blocks.append({"rows": [], "across": 1} | part | widths | later)
    return [{"blocks": blocks, "scale": 1, "air": 0}]


def _entry(game: FolderGame, entry: Entry) -> Context:
    words = {"title": with_values(game, entry.title), "text": with_values(game, entry.text)}
    mark = mark_of(game, entry.odds, entry.variables)
    shape = {"shape": "text"} if entry.odds is None else _odds(game, entry.odds, entry, mark)
    return {**words, "mark": mark, "caption": "", **shape}


def _odds(game: FolderGame, formula: Formula, entry: Entry, mark: str) -> Context:
    if entry.outcomes:
        return _outcomes(game, formula, entry, mark)
    yes_or_no = is_chance(formula, game.scope)
    show = percent if yes_or_no else partial(_decimal, game)

    def figure(known: Mapping[str, int]) -> Fraction:
        found = odds(formula, game.scope, known)
        return found.get(True, Fraction(0)) if yes_or_no else mean(found)

    names = _names(game, entry)
    measure = game.words["chance" if yes_or_no else "average"] + mark
    match list(entry.variables.items()):
        case [(name, values)]:
            figures = {printed(value): figure({name: value}) for value in values}
            longest = Fraction(1) if yes_or_no else max(figures.values())
            rows = [_row(label, show(each), each, longest) for label, each in figures.items()]
            caption = f"{measure}, {game.words('by', name=names[0])}"
            return {"shape": "table", "caption": caption, "rows": rows}
        case [(down, lefts), (across, tops)]:
            rows = [
                {"label": printed(a), "figures": [show(figure({down: a, across: b})) for b in tops]}
                for a in lefts
            ]
            caption = f"{measure}, {game.words('by_both', down=names[0], across=names[1])}"
            columns = list(map(printed, tops))
            return {"shape": "grid", "caption": caption, "columns": columns, "rows": rows}
    if yes_or_no:
        chance = figure({})
        return {"shape": "chance", **_row("", percent(chance), chance, Fraction(1))}
    return _distribution(game, odds(formula, game.scope), mark)


def _names(game: FolderGame, entry: Entry) -> list[str]:
    labels = {field.name: field.label for field in game.fields}
    return [labels.get(name, name.replace("_", " ")) for name in entry.variables]


def _decimal(game: FolderGame, number: Fraction) -> str:
    return one_decimal(number).replace(".", game.words["decimal_point"])


def _outcomes(game: FolderGame, formula: Formula, entry: Entry, mark: str) -> Context:
    """One grid, with a row for each case and a column for each name. With no cases, a list."""
    columns = list(dict.fromkeys(each.name for each in entry.outcomes))

    def chances(known: Mapping[str, int]) -> list[Fraction]:
        named: dict[str | None, Fraction] = defaultdict(Fraction)
        for result, chance in odds(formula, game.scope, known).items():
            named[entry.outcome_of(result)] += chance
        return [named[name] for name in columns]

    if not (names := _names(game, entry)):
        found = dict(zip(columns, chances({}), strict=True))
        rows = [
            _row(name, percent(each), each, max(found.values())) for name, each in found.items()
        ]
        caption = game.words["each_result"] + mark
        return {"shape": "table", "caption": caption, "rows": rows, "in_words": True}
    rows = []
    for known in entry.cases():
        labels, figures = list(map(printed, known.values())), list(map(percent, chances(known)))
        rows.append({"label": " / ".join(labels), "labels": labels, "figures": figures})
    by = game.words("by", name=f" {game.words['and']} ".join(names))
    return {
        "shape": "grid",
        "caption": f"{game.words['chance']}{mark}, {by}",
        "columns": columns,
        "rows": rows,
        "corners": names if len(names) > 1 else [],
        "named_columns": True,
        "turned": {
            "columns": [row["label"] for row in rows],
            "rows": [
                {"label": name, "figures": [row["figures"][place] for row in rows]}
                for place, name in enumerate(columns)
            ],
            "in_words": True,
        },
    }


def _distribution(game: FolderGame, found: dict[int, Fraction], mark: str) -> Context:
    low, high = min(found), max(found)
    step = 1 if len(found) <= MOST_OUTCOMES else ceil((high - low + 1) / MOST_RANGES)
    chances: dict[str, Fraction] = {}
    for outcome, chance in found.items():
        start = outcome - (outcome - low) % step
        end = min(high, start + step - 1)
        to = f" {game.words['to']} " if start < 0 else "–"
        label = printed(start) + (to + printed(end) if end > start else "")
        chances[label] = chances.get(label, Fraction(0)) + chance
    longest = max(chances.values())
    average = game.words("on_average", number=_decimal(game, mean(found)) + mark)
    return {
        "shape": "distribution",
        "caption": f"{game.words['each_result']}{mark} ({average})",
        "rows": [_row(label, percent(each), each, longest) for label, each in chances.items()],
    }


def _row(label: str, figure: str, size: Fraction, longest: Fraction) -> Context:
    bar = round(float(size / longest), 3) if size > 0 else 0
    return {"label": label, "figure": figure, "bar": bar}
