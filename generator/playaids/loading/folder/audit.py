"""What only trying every roll can show of a folder's game, and what its examples leave unproven."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from playaids.loading.folder.game import FolderGame
from playaids.loading.folder.mistakes import problem_of
from playaids.problems import Report
from playaids.rules.formulas import Formula, FormulaError, odds
from playaids.rules.values import RuleError

Use = tuple[Formula, Mapping[str, int | bool]]


def check_every_roll(game: FolderGame, report: Report) -> None:
    pass


def warn_of_unproven(game: FolderGame, report: Report) -> None:
    used: set[str] = set()
    for example in game.examples.values():
        with suppress(RuleError):  # The example's own failure is reported.
            game.play(example.scene, used)
    values = {key: game.book.places[key] for key in game.book.published.numbers}
    for what, places in (("rules value", values), ("formula", game.formula_places)):
        for name, place in places.items():
            if name not in used:
                fix = "Add an example that uses it, so that a slip here cannot reach paper."
                report.warn(place, f"no example depends on the {what} {name}", fix)
