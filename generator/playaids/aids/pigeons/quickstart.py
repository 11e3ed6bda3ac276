"""The quick-start's examples and lesson, played under the stats, tiles and words in force."""

from collections import Counter
from dataclasses import asdict, astuple, replace
from itertools import chain, permutations

from playaids.aids.catalog import Context
from playaids.aids.game_variables import as_text
from playaids.loading.examples import Example
from playaids.loading.pigeons.game import Pigeons
from playaids.problems import InputError, Problem
from playaids.rules.pigeons import attack, bag, turn
from playaids.rules.pigeons.board import Battlefield, Direction, walk
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.examples import ON_QUICKSTART, Play
from playaids.rules.values import RuleError

FAVOURITE_WORD = "CAT"
APPROACH: tuple[Direction, ...] = ("E", "N")


def context(game: Pigeons) -> Context:
    examples = [_example(game, game.examples[name]) for name in ON_QUICKSTART]
    columns, rows = (
        1 + max(square[axis] for example in examples for square in example["squares"])
        for axis in (0, 1)
    )
    return {
        "lesson": {name: _worked(game, play) for name, play in lesson(game).items()},
        "examples": examples,
        "columns": columns,
        "rows": rows,
    }


def _example(game: Pigeons, example: Example) -> Context:
    """The example played again under the house rules. It keeps its story while that is true."""
    try:
        scene = _allowed(game.rules, example.scene)
        worked = _worked(game, scene)
    except RuleError as refusal:
        message = f'the house rules forbid the printed example "{example.name}": {refusal}'
        raise InputError(Problem(example.place, message, "Relax that house rule.")) from refusal
    if scene == example.scene and not (game.book.changed or game.own_words):
        return {**worked, "name": example.name, "story": example.story}
    spelled = "spells a word" if worked["is_word"] else "is no word"
    landed = "reaches" if worked["connects"] else "misses"
    story = f"{', '.join(scene.tiles)} {spelled}, and {landed} the cat."
    return {**worked, "name": example.name, "story": story}


def _allowed(rules: Rules, scene: Play) -> Play:
    """The nearest scene whose stats are in range and whose tiles are in the bag."""
    pigeon = turn.Pigeon(*map(turn.stat_range(rules).nearest, astuple(scene.pigeon)))
    may = turn.allowance(rules, pigeon)
    left, tiles = Counter(bag.full_bag(rules)), ""
    for wanted in scene.tiles[: min(may.play, left.total())]:
        tile = wanted if left[wanted] else max(+left, key=lambda t: bag.tile_values(rules, t))
        left[tile] -= 1
        tiles += tile
    return replace(scene, pigeon=pigeon, tiles=tiles, moves=scene.moves[: may.move])


def _worked(game: Pigeons, scene: Play) -> Context:
    origin, made, movement_left = scene.play(game.rules, game.words)
    working, field = made.working, scene.field
    return {
        **asdict(scene.pigeon),
        **turn.allowance(game.rules, scene.pigeon)._asdict(),
        "start": scene.start,
        "path": walk(game.rules, field, scene.start, scene.moves),
        "origin": origin,
        "enemies": field.enemies,
        "tools": field.tools,
        "line": [
            {"square": square, "letter": letter, "value": value}
            for square, letter, value in zip(made.line, working.tiles, working.values, strict=True)
        ],
        "squares": [scene.start, *made.line, *field.enemies, *field.tools],
        "letter_sum": working.letter_sum,
        "is_word": working.is_word,
        "connects": made.target is not None,
        "steps": [{"reason": reason, "factor": as_text(by)} for reason, by, _ in working.steps],
        "damage": working.damage,
        "movement_left": movement_left,
    }


def lesson(game: Pigeons) -> dict[str, Play]:
    """A `hit` over a tool, a `miss`, and a `word` if the bag can spell one."""
    stat = turn.stat_range(game.rules).nearest(game.suggestions.stat_points // 3)
    pigeon = turn.Pigeon(stat, stat, stat)
    may = turn.allowance(game.rules, pigeon)
    word, gibberish = _tiles(game, min(may.play, len(FAVOURITE_WORD)))
    moves = APPROACH[-may.move :]
    past_the_line = len(gibberish) + 1
    field = Battlefield(enemies=((1 + past_the_line, 1),), tools=((1 + past_the_line // 2, 1),))

    def along_a_row(tiles: str, gap: int) -> Play:
        return Play(pigeon, (0, 0), tiles, "E", Battlefield(enemies=((len(tiles) + 1 + gap, 0),)))

    return {
        "hit": Play(pigeon, (1 - moves.count("E"), 2), gibberish, "E", field, moves),
        **({"word": along_a_row(word, gap=0)} if word else {}),
        "miss": along_a_row(gibberish, gap=1),
    }


def _tiles(game: Pigeons, length: int) -> tuple[str, str]:
    """A word, and a line that is none: the same tiles in another order where that can be done."""
    letters = Counter(bag.full_bag(game.rules).replace(bag.BLANK, ""))

    def is_word(tiles: str) -> bool:
        return attack.spells_word(game.rules, tiles, game.words)

    listed = (each.upper() for each in game.words.printable(length))
    words = (each for each in chain([FAVOURITE_WORD], listed) if len(each) == length)
    word = next((each for each in words if not Counter(each) - letters and is_word(each)), "")
    rarest = sorted(letters.elements(), key=letters.__getitem__)[: 2 * length]
    orders = chain(permutations(word[::-1], length), permutations(rarest, min(length, len(rarest))))
    lines = (line for line in map("".join, orders) if not (is_word(line) or is_word(line[::-1])))
    gibberish = next(lines, rarest[0])
    return word, gibberish
