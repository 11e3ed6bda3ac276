"""Reads a table until it is sure, or else asks the GM, with a preview of each choice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from playaids.loading.tables.reading import Doubt, Reading, Undecided
from playaids.loading.tables.setting import Named
from playaids.problems import Advice, Choice, InputError, Keys, Problem, quoted

MOST_CHOICES = 16
MOST_READINGS = 100
SHOWN = 6
IN_PLACE = "in place of the table's setting"
BLANKET_KEYS = ("lines", "as_typed")
"""These settle many doubts, so when one is tried as an answer, the others are still raised."""

Dealt = Sequence[tuple[str, int]]
Read = Callable[[Reading], Dealt]
Sign = Callable[[Reading], Doubt | None]


class _Outcome(NamedTuple):
    keys: Keys
    reasons: Sequence[str]
    dealt: Dealt


def sure_reading(named: Named, read: Read, signs: Sequence[Sign]) -> Reading:
    """Returns the reading if it has mistakes to report or leaves no doubt, or raises a question."""
    trials = _Trials(named, read, signs)
    reading, dealt, doubts = trials.attempt({})
    if not (reading.report.ok and (doubt := trials.open_doubt(doubts, {}, ()))):
        return reading
    outcomes = list(trials.outcomes(doubt, _Outcome({}, (), dealt), (), MOST_CHOICES))
    distinct = {tuple(each.dealt): each for each in reversed(outcomes)}
    # Where every answer deals the same, there is nothing to ask, unless the file wants mending.
    if len(outcomes) > 1 and [*distinct] == [tuple(dealt)] and not doubt[1].edit:
        return reading
    choices = [_choice(x, named) for x in outcomes if distinct[tuple(x.dealt)] is x]
    raise InputError(question(reading, doubt[1], choices))


def question(reading: Reading, doubt: Doubt, choices: Sequence[Choice] = ()) -> Problem:
    ask = "Or paste" if doubt.edit else "Paste"
    which = "one of these lines" if len(choices) > 1 else "this line"
    lines = [f"{doubt.edit} {ask} {which} {IN_PLACE}:".strip()]
    for number, choice in enumerate(choices, 1):
        lines += [f"{number}. {choice.label}", f"     {choice.paste}"]
    fix = "\n".join(lines) if choices else doubt.edit or "Correct it, or leave it out."
    advice = Advice(fix, reading.shape.name, choices, doubt.edit)
    return Problem(reading.at(doubt.line), doubt.message, advice)


class _Trials:
    """Tries a doubt's answers, and those of the doubts that each leaves, until none is left."""

    def __init__(self, named: Named, read: Read, signs: Sequence[Sign]) -> None:
        self.named, self.read, self.signs = named, read, signs
        self.left = MOST_READINGS

    def attempt(self, keys: Keys) -> tuple[Reading, Dealt, Iterable[tuple[object, Doubt]]]:
        self.left -= 1
        reading = self.named.reading(keys)
        try:
            dealt = self.read(reading)
        except Undecided as undecided:
            return reading, (), [(undecided.doubt.message, undecided.doubt)]
        except InputError as error:
            raise InputError(*reading.report.problems, *error.problems) from None
        return reading, dealt, ((x, doubt) for x in self.signs if (doubt := x(reading)))

    def open_doubt(
        self, doubts: Iterable[tuple[object, Doubt]], keys: Keys, answered: Sequence[object]
    ) -> tuple[object, Doubt] | None:
        for sign, doubt in doubts:
            given = {
                *self.named.keys,
                *(x for x in keys if sign in answered or x not in BLANKET_KEYS),
            }
            if given.isdisjoint(doubt.settled_by):
                return sign, doubt
        return None

    def outcomes(
        self, raised: tuple[object, Doubt], so_far: _Outcome, answered: Sequence[object], most: int
    ) -> Iterator[_Outcome]:
        answers, answered = raised[1].answers[:most], (*answered, raised[0])
        for reason, more in answers:
            keys, share = so_far.keys | more, max(2, -(-most // len(answers)))
            with suppress(InputError):
                reading, dealt, doubts = self.attempt(keys)
                outcome = _Outcome(keys, [*so_far.reasons, reason], dealt)
                if not reading.report.ok:
                    continue
                if not (doubt := self.open_doubt(doubts, keys, answered)):
                    yield outcome
                elif doubt[0] not in answered and self.left > 0:
                    yield from islice(self.outcomes(doubt, outcome, answered, share), share)


def _choice(outcome: _Outcome, named: Named) -> Choice:
    dealt, name = outcome.dealt, named.shape.name
    is_even = all(weight == 1 for _, weight in dealt)
    shown = [quoted(text, 30) + f" ×{weight:,}" * (not is_even) for text, weight in dealt[:SHOWN]]
    noun = "entry" if len(dealt) == 1 else name if name.endswith("s") else "entries"
    verb = "Deal"
    if not named.shape.is_dealt:
        verb, noun = "Print", "row" if len(dealt) == 1 else "rows"
    deal, why = f"{verb} {len(dealt):,} {noun}", f"({'; '.join(outcome.reasons)})"
    label = f"{deal}: {', '.join(shown)}{', …' * (len(dealt) > SHOWN)} {why}"
    paste = named.line_to_paste(outcome.keys)
    return Choice(outcome.keys, label, paste, dealt[:SHOWN], f"{deal} {why}")
