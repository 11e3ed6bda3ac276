import json
from zipfile import ZipFile

import pytest
import yaml

from playaids.rules.values import flatten
from tests.support import ROOT, house_rules, ok, published, run, text_of

pytestmark = pytest.mark.usefixtures("without_trial_layout")

TOPICS = [(name, topic) for name, game in published().games.items() for topic in vars(game.rules)]


def changes_to(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, list):
        return [[*value[:at], n + 1, *value[at + 1 :]] for at, n in enumerate(value)]
    return [value + 1, value - 1]


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_the_bundled_content_passes_without_a_warning():
    assert ok("check", "--json").json["problems"] == []


@pytest.mark.parametrize(("game", "topic"), TOPICS)
def test_changing_any_number_or_switch_fails_the_check(content, game, topic):
    path = content / game / "rules" / f"{topic}.yaml"
    tree = yaml.safe_load(path.read_bytes())
    path.write_text(json.dumps(tree))
    ok("check", "--content", content)
    for key, _ in flatten(getattr(published().games[game].rules, topic)):
        *steps, leaf = key.split(".")
        branch = tree
        for step in steps:
            branch = branch[step]
        original = branch[leaf]
        for branch[leaf] in changes_to(original):
            path.write_text(json.dumps(tree))
            assert run("check", "--content", content).code == 1, (key, branch[leaf])
        branch[leaf] = original


def test_a_failure_names_the_example_the_step_the_rule_and_the_way_out(content):
    line = edit(content / "peasants/rules/luck.yaml", "cap: 10", "cap: 12")
    edit(content / "pigeons/rules/tiles.yaml", "K: {value: 5", "K: {value: 6")
    outcome = run("build", "--content", content)
    assert outcome.code == 1
    assert 'example "a charmed life", step lucky: expected 9, 10, 10, got 9, 10, 11' in outcome.err
    assert f"luck.cap is 12 at content/peasants/rules/luck.yaml:{line}" in outcome.err
    assert "step K: expected 5, got 6" in outcome.err
    assert "house rule" in outcome.err and "update the example" in outcome.err
    assert not (content.parent / "output").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "pigeons/examples.yaml",
            "    damage: It follows from the wrong sum.\n",
            "",
            "no correction",
        ),
        (
            "pigeons/examples.yaml",
            "{letter_sum: 4, damage: 0}",
            "{letter_sum: 5}",
            "no longer a diff",
        ),
        ("pigeons/examples.yaml", "    is_word: yes\n", "", "step is_word: nothing is expected"),
        ("pigeons/examples.yaml", "name: overshoot", "name: other", 'named "overshoot"'),
        ("pigeons/examples.yaml", "scene: play", "scene: plai", 'Did you mean "play"'),
        ("peasants/rules/mob.yaml", "keys: [stat]", "keys: []", "mob.stat has no standing"),
        ("peasants/rules/mob.yaml", "{stat}", "{stats}", "not a rules value"),
        ("peasants/rules/mob.yaml", "stat: 3\n", "", "mob has no stat"),
        ("peasants/rules/luck.yaml", "standing: switch", "standing: ruling", "does not match"),
        ("peasants/rules/luck.yaml", "cap: 10", "cap: [10", "not valid YAML"),
        ("peasants/tables/gear.yaml", "kind: big", "kind: huge", "plain, small or big"),
    ],
)
def test_broken_content_is_explained(content, file, old, new, message):
    edit(content / file, old, new)
    outcome = run("check", "--content", content)
    assert outcome.code == 1
    assert message in outcome.err and f"content/{file}" in outcome.err


@pytest.mark.parametrize("file", ["pigeons/words/words.txt.gz", "peasants/examples.yaml"])
def test_an_emptied_or_missing_file_is_reported(content, file):
    for spoil in (lambda path: path.write_bytes(b""), lambda path: path.unlink()):
        spoil(content / file)
        outcome = run("check", "--content", content)
        assert outcome.code == 1 and file in outcome.err


@pytest.mark.parametrize(
    ("game", "changes", "message"),
    [
        ("peasants", {"luck.cap": -1}, "from 1 to 30"),
        ("peasants", {"armor.body.heavy": 4}, "could never fail"),
        ("peasants", {"luck.floor": 10}, "nobody could ever spend"),
        ("peasants", {"rolls.elder_dice": [8, 6]}, "smallest first"),
        ("peasants", {"luck.kap": 12}, 'Did you mean "cap"'),
        ("pigeons", {"stats.min": 21}, "is above stats.max"),
        ("pigeons", {"multipliers.straight": 0}, "could never hurt"),
    ],
)
def test_a_house_rule_that_makes_no_sense_is_an_error(game, changes, message):
    house_rules(game, changes)
    for command in ("check", "roll"):
        outcome = run(command)
        assert outcome.code == 1
        assert "playaids.yaml:1: error" in outcome.err and message in outcome.err


def test_an_older_folder_takes_a_later_key_and_its_note_from_ours(content):
    with ZipFile(ROOT / "tests/format1/folders.zip") as archive:
        archive.extractall(content.parent, [n for n in archive.namelist() if "content/" in n])
    assert "surviving_earns" not in (content / "peasants/rules/luck.yaml").read_text("utf-8")
    assert ok("check", "--content", content, "--json").json["problems"] == []
    house_rules("peasants", {"luck.surviving_earns": True})
    ok("build", "peasants-rulings", "--content", content)
    text = text_of("output/peasants-rulings.pdf")
    assert "at a disadvantage earns 1" in text and "Surviving a Lucky roll" not in text
