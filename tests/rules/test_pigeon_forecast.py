"""The simulated fights are legal by the core, and agree with one worked out exactly."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt
from random import Random

import pytest

from playaids.loading.pigeons.adventure import read_map
from playaids.problems import Report
from playaids.rules.chance import seeded
from playaids.rules.pigeons import attack, bag, turn
from playaids.rules.pigeons.arena import Arena
from playaids.rules.pigeons.board import DIRECTIONS, Battlefield, Street, touches
from playaids.rules.pigeons.book import Tile, Tiles
from playaids.rules.pigeons.encounter import Encounter, Fighter, Foe, Use
from playaids.rules.pigeons.fight import Fight
from playaids.rules.pigeons.forecast import outlook
from playaids.rules.pigeons.turn import Pigeon
from playaids.rules.values import RuleError
from tests.support import published

GAME = published().games["pigeons"]
RULES, WORDS = GAME.rules, GAME.words.every()
ONLY_K = replace(RULES, tiles=Tiles({"K": Tile(5, 30)}, Tile(0, 0)))
ITEMS = Use("heal", 15), Use("extra turn"), Use("tool")


def encounter(drawn, foes, flock=((1, 1, 1, 99),), **more):
    """Foes are toughness, tiles, grit, move and other keys, for the x's in reading order."""
    street = read_map(drawn.replace(" ", "\n"), ["x"], None, Report())
    placed = [
        Foe(at, *foe[:4], **dict(*foe[4:])) for at, foe in zip(street.foes, foes, strict=True)
    ]
    fighters = tuple(Fighter(Pigeon(*each[:3]), each[3]) for each in flock)
    return Encounter(street, tuple(placed), fighters, **more)


def played(fight, careful=False):
    """With nothing but K in the bag, every tile is worth 5 and nothing is left to chance."""
    game = Fight(Arena(ONLY_K, {"kk"}, fight), seeded(1), careful=careful)
    game.play()
    return game


class Refereed(Fight):
    """Puts each step and line to the core."""

    lines = 0

    def field(self, figure):
        at, street = self.arena.ground.squares, self.arena.encounter.street
        own, other = (self.foes, self.standing)[:: 1 if figure in self.foes else -1]
        every = product(range(self.arena.rules.board.size), repeat=2)
        return Battlefield(
            enemies=tuple(at[each.at] for each in other),
            tools=tuple(square for bit, square in at.items() if bit & self.tools),
            walls=frozenset(square for square in every if not street.is_open(square)),
            friends=tuple(at[each.at] for each in own if each is not figure),
        )

    def pigeons_turn(self, bird):
        self.movement, self.attacks = bird.may.move, 0
        again = super().pigeons_turn(bird)
        assert self.attacks <= self.arena.rules.turn.attacks
        held = self.supply.bag + self.supply.discards + "".join(each.hand for each in self.flock)
        assert sorted(held) == sorted(bag.full_bag(self.arena.rules))
        squares = [each.at for each in (*self.standing, *self.foes)]
        assert len(set(squares)) == len(squares)
        return again

    def monsters_turn(self, monster):
        self.movement = monster.foe.move
        super().monsters_turn(monster)

    def step(self, figure, to):
        rules, at, field = self.arena.rules, self.arena.ground.squares, self.field(figure)
        passing, left = replace(field, friends=()), {at[figure.at]: self.movement}
        frontier = list(left)
        for square in frontier:
            for direction in DIRECTIONS:
                try:
                    end, spare = turn.move(rules, passing, square, [direction], left[square])
                except RuleError:
                    continue
                if spare > left.get(end, -1):
                    left[end] = spare
                    frontier.append(end)
        assert at[to] in left and at[to] not in field.friends
        self.movement = left[at[to]]
        super().step(figure, to)

    def lay(self, bird, shot, tools):
        at, pigeon = self.arena.ground.squares, self.arena.encounter.flock[self.flock.index(bird)]
        line = at[bird.at], shot.kind.lines[bird.at].direction, shot.tiles, at[shot.target.at]
        made = attack.attack(self.arena.rules, WORDS, self.field(bird), pigeon.pigeon, *line)
        before = self.damage_dealt
        super().lay(bird, shot, tools)
        assert self.damage_dealt - before == made.working.damage
        assert self.field(bird).tools == made.field.tools
        self.attacks, self.lines = self.attacks + 1, self.lines + 1

    def strike(self, monster, victim):
        at = self.arena.ground.squares
        assert victim.health and touches(self.arena.rules, at[monster.at], at[victim.at])
        super().strike(monster, victim)


@pytest.mark.parametrize("seed", range(30))
def test_every_move_and_line_is_legal_and_scored_as_the_core_scores_it(seed):
    pick = Random(seed)
    switches = ("adjacent_includes_diagonals", "read_both_ways", "tools_stack")
    by = replace(RULES.multipliers, **{name: pick.random() < 0.5 for name in switches})
    by = replace(by, word=pick.choice([by.word, Fraction(3, 2)]))
    turns = replace(RULES.turn, attacks=pick.randint(1, 2), diagonal_step=pick.randint(1, 3))
    rules = replace(RULES, multipliers=by, turn=turns, board=replace(RULES.board, size=8))
    squares = pick.sample(list(product(range(7), range(6))), 22)
    street = Street(7, 6, frozenset(squares[:8]), tuple(squares[8:16]), tuple(squares[16:18]), {})
    foes = (
        Foe(squares[18], 90, 3, 3, 2, "weakest", is_boss=True, hates_words=True),
        Foe(squares[19], 30, 2, 2, 4, "nearest to boss", is_bodyguard=True),
        Foe(squares[20], 20, 2, 2, 5, "last attacker", waits=1),
    )
    flock = tuple(Fighter(Pigeon(*pick.choices(range(1, 6), k=3)), 20) for _ in range(4))
    fight = Encounter(street, foes, flock, ITEMS, 8, squares[21] if seed % 5 == 0 else None)
    for careful in (False, True):
        game = Refereed(Arena(rules, WORDS, fight), seeded(seed), careful=careful)
        game.play()
        assert game.lines


def test_a_duel_agrees_with_its_exact_odds():
    """A is a word, the bag runs dry, the pigeon can fall, and there are five rounds to win in."""
    values, toughness, health, rounds = {"A": 1, "E": 1, "K": 5}, 15, 11, 5

    def draws(tiles, discards):
        tiles, discards = (tiles, discards) if tiles else (discards, "")
        for tile in tiles:
            yield Fraction(1, len(tiles)), tile, tiles.replace(tile, "", 1), discards

    @cache
    def chance(hand, tiles, discards, left, health, rounds):
        if health <= 0 or not rounds:
            return 0
        left -= 0 if hand == "A" else 2 * values[hand]
        if left <= 0:
            return 1
        return sum(
            p * q * chance(drawn, rest + bite, pile, left, health - values[bite], rounds - 1)
            for p, drawn, *supply in draws(tiles, discards + hand)
            for q, bite, rest, pile in draws(*supply)
        )

    exact = sum(p * chance(*start, toughness, health, rounds) for p, *start in draws("AEEK", ""))
    tiles = Tiles({"A": Tile(1, 1), "E": Tile(1, 2), "K": Tile(5, 1)}, Tile(0, 0))
    duel = encounter("Px", [(toughness, 1, 1, 0)], [(2, 1, 1, health)], rounds=rounds)
    assert 0.2 < exact < 0.8
    for tally in outlook(replace(RULES, tiles=tiles), WORDS, duel, fights=4000):
        error = sqrt(exact * (1 - exact) / tally.fights)
        assert abs(tally.wins / tally.fights - exact) < 3 * error


def test_a_round_limit_loses_the_fight():
    assert played(encounter("Px", [(15, 1, 1, 0)], rounds=3)).is_won
    assert not played(encounter("Px", [(16, 1, 1, 0)], rounds=3)).is_won


def test_nobody_flies_over_a_wall():
    game = played(encounter("P#x .#. .#. .#. ...", [(5, 1, 1, 0)]))
    assert (game.is_won, game.round) == (True, 4)


@pytest.mark.parametrize(("items", "damage"), [((), 5), (ITEMS[1:2], 10), (ITEMS[1:], 15)])
def test_items_add_a_turn_and_a_tool(items, damage):
    assert played(encounter("P.x", [(99, 1, 1, 0)], items=items, rounds=1)).damage_dealt == damage


def test_a_revived_pigeon_returns_where_it_fell_or_else_nearest():
    for is_taken in (False, True):
        fight = encounter("P.Px", [(9, 1, 1, 0)], [(1, 1, 1, 9)] * 2)
        game = Fight(Arena(ONLY_K, (), fight), seeded(1), careful=False)
        fallen, squares = min(game.flock, key=lambda bird: bird.at), game.arena.ground.squares
        fallen.health = 0
        game.standing.remove(fallen)
        if is_taken:
            game.foes[0].at = fallen.at
        game.heal(fallen, 15)
        assert (squares[fallen.at], fallen.health) == ((int(is_taken), 0), 9)


def test_a_bodyguard_takes_the_damage_and_only_the_boss_must_fall():
    foes = [(5, 1, 1, 0, {"is_boss": True}), (10, 1, 1, 0, {"is_bodyguard": True}), (99, 1, 1, 0)]
    game = played(encounter("Px...xx", foes))
    assert (game.is_won, game.round, len(game.foes)) == (True, 3, 1)


def test_a_boss_escapes_unless_a_careful_pigeon_stands_on_the_spot():
    fight = encounter("...P ...x", [(20, 1, 1, 4, {"is_boss": True})], escape=(1, 0))
    assert played(fight).has_escaped and played(fight, careful=True).is_won


@pytest.mark.parametrize(("target", "seat"), [("nearest", 0), ("weakest", 1), ("last attacker", 2)])
def test_a_monster_chooses_its_target(target, seat):
    flock = [(1, 1, 1, 30), (1, 2, 1, 20), (1, 3, 1, 30)]
    fight = encounter("x.P.P.P .......", [(99, 1, 1, 9, {"target": target})], flock)
    game = Fight(Arena(ONLY_K, (), fight), seeded(1), careful=False)
    game.round, game.foes[0].attacker = 1, game.flock[2]
    game.monsters_turn(game.foes[0])
    assert [bird.health < bird.full_health for bird in game.flock].index(True) == seat


def test_a_monster_waits_unless_it_is_hurt():
    near, far = (encounter(at, [(99, 1, 1, 9, {"waits": 1})], rounds=1) for at in ("Px", "P.....x"))
    assert (played(near).damage_taken, played(far).damage_taken) == (5, 0)


def test_a_word_stops_a_snob_once_for_each_length():
    fight = encounter("Px.", [(99, 1, 1, 0, {"hates_words": True})], [(1, 2, 2, 99)], rounds=3)
    assert played(fight).damage_taken == 10
