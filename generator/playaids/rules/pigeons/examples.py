"""The kinds of worked example. Each plays its givens through the rules and names every step."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Protocol

from playaids.rules.chance import scripted
from playaids.rules.pigeons import attack, bag, turn
from playaids.rules.pigeons.board import Battlefield, Direction, Square
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.turn import Pigeon
from playaids.rules.values import Steps


class Scene(Protocol):
    def work(self, rules: Rules, words: Container[str]) -> Steps: ...


@dataclass(frozen=True)
class Play:
    """One turn on the board: move, attack, move again."""

    pigeon: Pigeon
    start: Square
    tiles: str
    direction: Direction
    field: Battlefield
    moves: tuple[Direction, ...] = ()
    moves_after: tuple[Direction, ...] = ()
    choice: Square | None = None

    def play(self, rules: Rules, words: Container[str]) -> tuple[Square, attack.Attack, int]:
        """Where the attack is made from, the attack, and the movement left."""
        movement = turn.allowance(rules, self.pigeon).move
        origin, movement = turn.move(rules, self.field, self.start, self.moves, movement)
        made = attack.attack(
            rules, words, self.field, self.pigeon, origin, self.direction, self.tiles, self.choice
        )
        _, movement = turn.move(rules, self.field, origin, self.moves_after, movement)
        return origin, made, movement

    def work(self, rules: Rules, words: Container[str]) -> Steps:
        _, made, movement_left = self.play(rules, words)
        return {
            "last_tile": made.line[-1],
            "target": made.target or "none",
            "letter_sum": made.working.letter_sum,
            "is_word": made.working.is_word,
            "factors": " x ".join(str(step.factor) for step in made.working.steps),
            "damage": made.working.damage,
            "tools_left": sum(made.field.tools, ()) or "none",
            "movement_left": movement_left,
        }


@dataclass(frozen=True)
class NewPigeon:
    pigeon: Pigeon

    def work(self, rules: Rules, words: Container[str]) -> Steps:
        return {
            "stat_range": turn.stat_range(rules),
            **turn.allowance(rules, self.pigeon)._asdict(),
            "attacks": rules.turn.attacks,
        }


@dataclass(frozen=True)
class Initiative:
    players: tuple[str, ...]
    rolls: tuple[int, ...]

    def work(self, rules: Rules, words: Container[str]) -> Steps:
        order = turn.turn_order(rules, self.players, scripted(self.rolls))
        return {"die": rules.turn.initiative_die, "order": ", ".join(order)}


@dataclass(frozen=True)
class EndOfTurn:
    pigeon: Pigeon
    hand: str
    plays: str = ""
    bag: str = ""
    discards: str = ""

    def work(self, rules: Rules, words: Container[str]) -> Steps:
        supply, hand = bag.play(bag.Supply(self.bag, self.discards), self.hand, self.plays)
        wanted = turn.allowance(rules, self.pigeon).draw
        supply, hand = bag.draw(supply, hand, wanted, roll=lambda sides: 1)
        return {"hand": len(hand), "bag": len(supply.bag), "discards": len(supply.discards)}


@dataclass(frozen=True)
class TileValues:
    def work(self, rules: Rules, words: Container[str]) -> Steps:
        values = {letter: tile.value for letter, tile in bag.tile_set(rules).items()}
        return {**values, "points": sum(bag.tile_values(rules, bag.full_bag(rules)))}


@dataclass(frozen=True)
class TileCounts:
    def work(self, rules: Rules, words: Container[str]) -> Steps:
        tiles = bag.full_bag(rules)
        counts = {letter: tiles.count(letter) for letter in bag.tile_set(rules)}
        return {**counts, "tiles": len(tiles)}


SCENES: dict[str, type[Scene]] = {
    "play": Play,
    "new pigeon": NewPigeon,
    "initiative": Initiative,
    "end of turn": EndOfTurn,
    "tile values": TileValues,
    "tile counts": TileCounts,
}

ON_QUICKSTART = dict.fromkeys(("example 1", "example 2", "example 3", "overshoot"), Play)
"""The examples on the quick-start, by name."""
