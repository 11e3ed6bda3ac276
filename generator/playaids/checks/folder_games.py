"""What only trying every roll can show of a folder's game, and what its examples leave unproven."""

from collections.abc import Iterator
from contextlib import suppress

from playaids.loading.folder.formula_errors import problem_of
from playaids.loading.folder.game import Entry, FolderGame
from playaids.problems import Place, Problem, Report
from playaids.rules.formulas.counting import TooMuchWorkError
from playaids.rules.formulas.exact import Counter, divides_by_zero, refuse_shared_packs
from playaids.rules.formulas.expanding import expand, row_of
from playaids.rules.formulas.parsing import parse
from playaids.rules.formulas.rows import LookupFailedError, cell_formula
from playaids.rules.formulas.syntax import Formula, FormulaError, Known, Scope, uses
from playaids.rules.values import RuleError, show

Spot = tuple[Place | None, str, int | None]


class UnnamedResultError(FormulaError):
    """A result that an entry's outcomes leave out, which is their fault and not the formula's."""

    place: Place

    @classmethod
    def of(cls, result: int | bool, formula: Formula, entry: Entry) -> "UnnamedResultError":
        message = f"this can give {show(result)}, which no outcome names"
        fix = "Add it to outcomes, or widen a range. 10+ and 6 or less leave one end open."
        error = cls(message, fix, formula.text)
        error.place = entry.outcomes[0].place
        return error


def check_every_roll(game: FolderGame, report: Report) -> None:
    """A fault that the published values have too is not blamed on the house rules."""
    book = game.book
    published = _faults(game, game.scope_under(book.published.numbers))
    report.problems += published.values()
    for spot, problem in _faults(game, game.scope).items() if book.changed else ():
        if spot not in published:
            is_lookup = spot[1] in game.scope.draws
            used = uses(row_of(spot[1]) if is_lookup else cell_formula(spot[1]), game.scope)
            culprits = (key for key in book.changed if key in used)
            place = book.house_places[next(culprits, book.changed[0])]
            message = f"under these house rules, {problem.place}, {problem.message}"
            report.error(place, message, problem.fix)


def _faults(game: FolderGame, scope: Scope) -> dict[Spot, Problem]:
    found: dict[Spot, Problem] = {}
    for error, known in _errors(game, scope):
        case = " and ".join(
            f"{name} is {show(x)}" for name, x in known.items() if name.isidentifier()
        )
        problem = problem_of(error, when=f"when {case}, " if case else "")
        if isinstance(error, UnnamedResultError):
            problem = problem._replace(place=error.place)
        found.setdefault((problem.place, error.formula, error.column), problem)
    return found


def _errors(game: FolderGame, scope: Scope) -> Iterator[tuple[FormulaError, Known]]:
    rolls: list[tuple[Formula, Known]] = [(_as_dealt(each, scope), {}) for each in scope.fields]
    rolls += [(each.body, {}) for each in scope.formulas.values() if not each.parameters]
    rolls += [(each.scene.formula, each.scene.given) for each in game.examples.values()]
    rolls += [(each, {}) for each in _other_formulas(game)]
    for name in scope.draws:
        if error := _failed_lookup(name, scope):
            yield error, {}
    for formula, known in rolls:
        if error := divides_by_zero(formula, scope, known):
            yield error, known
    for entry in game.reference:
        if entry.odds is not None:
            yield from _errors_in_odds(entry.odds, entry, scope)


def _as_dealt(name: str, scope: Scope) -> Formula:
    """A field's formula, under its `if`."""
    return parse(name) if name in scope.conditions else scope.fields[name]


def _other_formulas(game: FolderGame) -> Iterator[Formula]:
    yield from game.scope.conditions.values()
    for wording in (*game.recipe.texts.values(), *game.recipe.fills.values()):
        yield from (each for each in wording.blanks.values() if isinstance(each, Formula))


def _failed_lookup(name: str, scope: Scope) -> FormulaError | None:
    """Tries every roll that the field's row depends on."""
    try:
        if not scope.draws[name].pack:
            Counter().ways(expand(row_of(name), scope, {}), {})
    except FormulaError as error:
        return error
    except TooMuchWorkError:
        message = f"{name} depends on too many possible rolls to prove that each finds a row"
        return LookupFailedError(message, "Look it up by fewer or smaller dice.", name)
    return None


def _errors_in_odds(
    formula: Formula, entry: Entry, scope: Scope
) -> Iterator[tuple[FormulaError, Known]]:
    """A whole table gets the time that one formula would."""
    counter = Counter()
    for known in entry.cases():
        try:
            term = expand(formula, scope, known)
            refuse_shared_packs(term, formula)
            results = counter.ways(term, {}).counts
            if entry.outcomes and (left := [r for r in results if not entry.outcome_of(r)]):
                raise UnnamedResultError.of(term.result(min(left)), formula, entry)
        except FormulaError as error:
            yield error, known
            return
        except TooMuchWorkError:
            message = "the exact odds of this would take too long to work out"
            fewer = "fewer values under for, or " if entry.variables else ""
            yield FormulaError(message, f"Use {fewer}fewer or smaller dice.", formula.text, 1), {}
            return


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
