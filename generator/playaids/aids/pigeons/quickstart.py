from dataclasses import asdict

from playaids.aids.catalog import Context
from playaids.aids.quoting import as_text
from playaids.loading.examples import Example
from playaids.loading.pigeons.game import Pigeons
from playaids.problems import InputError, Problem
from playaids.rules.pigeons.scenes import ON_QUICKSTART, Play
from playaids.rules.values import RuleError


def context(game: Pigeons) -> Context:
    examples = [_worked(game, game.examples[name]) for name in ON_QUICKSTART]
    columns, rows = (
        1 + max(square[axis] for example in examples for square in example["squares"])
        for axis in (0, 1)
    )
    return {"examples": examples, "columns": columns, "rows": rows}


def _worked(game: Pigeons, example: Example) -> Context:
    """The example played again under the house rules."""
    scene: Play = example.scene
    try:
        origin, made, movement_left = scene.play(game.rules, game.words)
    except RuleError as refusal:
        message = f'the house rules forbid the printed example "{example.name}": {refusal}'
        raise InputError(Problem(example.place, message, "Relax that house rule.")) from refusal
    working, field = made.working, scene.field
    return {
        **asdict(scene.pigeon),
        "name": example.name,
        "story": example.story,
        "start": scene.start,
        "origin": origin,
        "enemies": field.enemies,
        "tools": field.tools,
        "line": [
            {"square": square, "letter": letter, "value": value}
            for square, letter, value in zip(made.line, working.tiles, working.values, strict=True)
        ],
        "squares": [scene.start, *made.line, *field.enemies, *field.tools],
        "letter_sum": working.letter_sum,
        "steps": [{"reason": reason, "factor": as_text(by)} for reason, by, _ in working.steps],
        "damage": working.damage,
        "movement_left": movement_left,
    }
