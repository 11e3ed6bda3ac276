from argparse import Namespace
from string import ascii_uppercase

from playaids.cli.flags import UsageError, within
from playaids.cli.messages import print_json
from playaids.cli.opening import open_project
from playaids.loading.pigeons.game import Pigeons
from playaids.problems import Report, quoted
from playaids.rules.pigeons import attack, bag, turn
from playaids.rules.pigeons.alphabet import spelled
from playaids.rules.pigeons.attack import Working

MOST_LISTED = 8
REASONS = {
    "miss": "the last tile does not connect",
    "word": "it spells a word",
    "straight": "a straight line",
    "diagonal": "a diagonal line",
    "tool": "it covers a tool",
    "grit": "GRIT",
}


def run(arguments: Namespace, report: Report) -> None:
    game = open_project(arguments, report).game(Pigeons)
    rules = game.rules
    tiles = _tiles(arguments.tiles, game, report)
    is_word = arguments.word
    working = attack.score(
        rules,
        tiles,
        within("--grit", arguments.grit or rules.stats.min, turn.stat_range(rules)),
        connects=not arguments.miss,
        is_word=attack.spells_word(rules, tiles, game.words) if is_word is None else is_word,
        diagonal=arguments.diagonal,
        tools=within("--tools (at most one a tile)", arguments.tools, (0, len(tiles))),
    )
    if arguments.json:
        steps = [{key: str(value) for key, value in s._asdict().items()} for s in working.steps]
        print_json({**working._asdict(), "steps": steps})
    else:
        _explain(working)
        changed = [key for key in game.book.changed if key.startswith(("multipliers", "tiles"))]
        if len(changed) > MOST_LISTED:
            unlaid = tuple(
                f"tiles.letters.{each}." for each in rules.tiles.letters if each not in tiles
            )
            changed = [key for key in changed if not key.startswith(unlaid)] or ["tiles.letters"]
        if changed:
            print(f"House rules in play: {', '.join(changed)}")
        if game.own_words:
            print(f"Word list: {game.words_name}")


def _tiles(typed: str, game: Pigeons, report: Report) -> str:
    known, held = bag.tile_set(game.rules), bag.letters(game.rules)
    tiles = "".join(typed.split())
    letters = "A to Z" if held == list(ascii_uppercase) else " ".join(held)
    how = f"Use the letters {letters}, and {bag.BLANK} for a blank."
    if game.own_words or any(key.startswith("tiles") for key in game.book.changed):
        tiles = spelled(tiles, held)
    tiles = "".join(letter.upper() if letter.isascii() else letter for letter in tiles)
    for letter in dict.fromkeys(tiles):
        if letter not in known:
            raise UsageError(f"{quoted(letter)} is not a tile. {how}")
        if letter not in (*held, bag.BLANK):
            report.warn(None, f"the house rules take {quoted(letter)} out of the bag", how)
    most = len(bag.full_bag(game.rules))
    if not 0 < len(tiles) <= most:
        raise UsageError(f"an attack has from 1 to {most} tiles. {how}")
    return tiles


def _explain(working: Working) -> None:
    values = zip(working.tiles, working.values, strict=True)
    lines = [(" + ".join(f"{letter} {value}" for letter, value in values), str(working.letter_sum))]
    lines += [
        (f"x {step.factor}: {REASONS[step.reason]}", str(step.total)) for step in working.steps
    ]
    if working.steps[-1].total != working.damage:
        lines.append(("round down", str(working.damage)))
    width = max(len(label) for label, _ in lines)
    for label, total in lines:
        print(f"{label:<{width}}  = {total}")
    print(f"Damage: {working.damage}")
