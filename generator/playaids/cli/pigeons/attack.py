from argparse import Namespace

from playaids.cli.flags import UsageError, within
from playaids.cli.messages import print_json
from playaids.cli.opening import open_project
from playaids.loading.pigeons.game import Pigeons
from playaids.problems import Report, quoted
from playaids.rules.pigeons import attack, bag, turn
from playaids.rules.pigeons.attack import Working
from playaids.rules.pigeons.book import Rules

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
    tiles = _tiles(arguments.tiles, rules)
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
        if changed := [
            key for key in game.book.changed if key.startswith(("multipliers", "tiles"))
        ]:
            print(f"House rules in play: {', '.join(changed)}")


def _tiles(typed: str, rules: Rules) -> str:
    known, tiles = bag.tile_set(rules), "".join(typed.split())
    how = f"Use the letters A to Z, and {bag.BLANK} for a blank."
    for letter in tiles:
        if not (letter.isascii() and letter.upper() in known):
            raise UsageError(f"{quoted(letter)} is not a tile. {how}")
    most = len(bag.full_bag(rules))
    if not 0 < len(tiles) <= most:
        raise UsageError(f"an attack has from 1 to {most} tiles. {how}")
    return tiles.upper()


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
