"""The faces that a pool of dice kept, what can be read from them, and the ways that they fall.

Every term's value is a whole number, so a throw is packed into one, with a digit for each die.
"""

from collections.abc import Iterable, Sequence
from math import comb
from typing import NamedTuple

from playaids.rules.formulas.counting import MOST_OUTCOMES, Budget, TooMuchWorkError, Ways
from playaids.rules.formulas.parsing import MOST_SIDES
from playaids.rules.formulas.syntax import OPERATIONS, Dice

BASE = MOST_SIDES + 1
_STEPS_IN_A_MOVE, _STEPS_IN_A_READING = 8, 3


class Thrown(int):
    """A pool's total that remembers its throw, so that a later field can read the dice."""

    throw: int

    @classmethod
    def of(cls, throw: int) -> "Thrown":
        total = cls(Reading("total").of(throw))
        total.throw = throw
        return total


def packed(faces: Iterable[int]) -> int:
    throw = 0
    for face in faces:
        throw = throw * BASE + face
    return throw


class Reading(NamedTuple):
    """`kind` is "total", "highest", "lowest", or the comparison by which dice are counted."""

    kind: str
    target: int = 0

    def of(self, throw: int) -> int:
        """Every reading of no dice is 0."""
        found = 0
        while throw:
            throw, face = divmod(throw, BASE)
            found = self.after(found, face, 1)
        return found

    def after(self, so_far: int, face: int, times: int) -> int:
        """The reading once one or more dice of this face have joined."""
        if self.kind == "total":
            return so_far + face * times
        if self.kind == "highest":
            return max(so_far, face)
        if self.kind == "lowest":
            return min(so_far or face, face)
        return so_far + times * OPERATIONS[self.kind](face, self.target)


def ways_to_throw(dice: Dice, readings: Sequence[Reading], budget: Budget) -> Ways:
    """The ways of a pool, where one throw stands for all that give the same readings.

    It settles how many dice show each face in turn, starting from the end that is kept.
    """
    number, sides, kept, highest, _ = dice
    total = sides**number
    states = {(0, (0,) * len(readings)): (1, tuple[int, ...]())}
    for done, face in enumerate(range(sides, 0, -1) if highest else range(1, sides + 1), 1):
        moves = sum(number - placed + 1 for placed, _ in states) if done < sides else len(states)
        steps = moves * (_STEPS_IN_A_MOVE + _STEPS_IN_A_READING * len(readings))
        # No state is lost on the way, so each later face but the last costs at least as much.
        if steps * (sides - done) > budget.left or len(states) > MOST_OUTCOMES:
            raise TooMuchWorkError
        budget.spend(steps, total.bit_length(), number)
        earlier, states = states, {}
        for (placed, found), (ways, faces) in earlier.items():
            left = number - placed
            for showing in range(0 if done < sides else left, left + 1):
                times, now = min(showing, kept - len(faces)), found
                if times:
                    pairs = zip(readings, found, strict=True)
                    now = tuple([each.after(so_far, face, times) for each, so_far in pairs])
                key = (placed + showing, now)
                before, example = states.get(key) or (0, faces + (face,) * times)
                states[key] = (before + ways * comb(left, showing), example)
    budget.spend(len(states) * (kept + 1))
    return Ways({packed(faces): ways for ways, faces in states.values()}, total)
