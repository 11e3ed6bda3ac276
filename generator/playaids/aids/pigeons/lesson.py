"""The quick-start's three plays, set up afresh from the stats, tiles and words in force."""

from collections import Counter
from itertools import chain, permutations

from playaids.loading.pigeons.game import Pigeons
from playaids.rules.pigeons import attack, bag, turn
from playaids.rules.pigeons.board import Battlefield, Direction
from playaids.rules.pigeons.examples import Play

FAVOURITE_WORD = "CAT"
APPROACH: tuple[Direction, ...] = ("E", "N")


def plays(game: Pigeons) -> dict[str, Play]:
    """A `hit` over a tool, a `miss`, and a `word` if the bag can spell one."""
    low, high = turn.stat_range(game.rules)
    stat = max(low, min(high, game.suggestions.stat_points // 3))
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
