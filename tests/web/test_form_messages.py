"""Every mistake that the page's forms can make is told plainly, at the field that made it."""

import json
import re
from functools import reduce
from pathlib import Path

import pytest
import yaml

import playaids
from page import calls, wording

JARGON = re.compile(
    r"--\w|`|yaml|\bkeys?\b|<\w+>|U\+|[a-z]_[a-z]|[a-z]/[a-z]|[a-z]{2}\.[a-zA-Z]"
    r"|(peasants|pigeons)-|[{}\[\]]",
    re.IGNORECASE,
)
GAMES = ["peasants", "pigeons"]
LONG = "Wo " * 150
BAD_TEXTS = ["a字", "שלום", LONG, "%%a", "||a", "a\x07"]


@pytest.fixture(autouse=True)
def night(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ask(question, settings, **details):
    """Sets these keys as a form does, and asks as the page does."""
    tree = {}
    for path, value in ({"seed": "7", "paper": "a4", "peasants.count": "1"} | settings).items():
        *above, last = path.split(".")
        if value:
            reduce(lambda node, key: node.setdefault(key, {}), above, tree)[last] = value
    for game in GAMES:
        if "characters" in tree.get(game, ()):
            tree[game]["characters"] = list(tree[game]["characters"].values())
    Path("playaids.yaml").write_text(yaml.safe_dump(tree, allow_unicode=True), encoding="utf-8")
    message = json.dumps({"question": question, "flags": {}, "details": details})
    return json.loads(calls.call(message, lambda *_: None)[0])


def told(settings, aid=None, at=None):
    """Returns the problems, having checked their words and that each has one of these homes."""
    reply = ask("kit.build", settings, aid=aid) if aid else ask("table.attack", settings, tiles="E")
    problems = reply["value"].get("warnings", []) if reply["ok"] else reply["problems"]
    for each in problems:
        buttons = [one["gist"] or one["label"] for one in each["mends"] + each["choices"]]
        words = " ".join([*each["plain"].values(), *buttons])
        assert not JARGON.search(words), words
        assert wording.IN_THE_FILES not in words, each
        assert each["plain"]["fix"] or buttons, each
        assert each["setting"].startswith(tuple(at or settings)), each
    return problems


def mended(settings, aid, at=None):
    """Checks that there is a problem, and that each of its buttons ends it."""
    first, *_ = told(settings, aid, at)
    assert first["mends"]
    for mend in first["mends"]:
        after = told(settings | mend["keys"], aid, ("",))
        assert first["message"] not in [each["message"] for each in after]


def form_of(game):
    return ask("yours.form", {}, game=game)["value"]


def rules_of(game):
    rules = (r for t in form_of(game)["topics"] for note in t["notes"] for r in note["rules"])
    return {".".join(["house_rules", game, *rule["path"]]): rule for rule in rules}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("typed", ["lots", "-1", "99999"])
def test_every_house_rule_that_cannot_be_read(game, typed):
    settings = dict.fromkeys(rules_of(game), typed)
    assert {each["setting"] for each in told(settings)} == set(settings)


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_at_the_ends_of_its_range(game):
    clashes = []
    for path, rule in rules_of(game).items():
        if "letters" not in path or ".Q." in path:
            for end in re.findall(r"-?\d+", rule["range"]):
                clashes += told({path: end})
    assert clashes


@pytest.mark.parametrize("count", ["0", "99"])
def test_a_bag_that_is_empty_or_too_full(count):
    assert told({path: count for path in rules_of("pigeons") if path.endswith(".count")})


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("typed", ["", "-1", "999", *BAD_TEXTS], ids=lambda typed: ascii(typed[:5]))
def test_every_field_of_a_survivor(game, typed):
    own, fields = f"{game}.characters.0", form_of(game)["character"]
    paths = {kind: [] for kind in ("text", "number", "lines")}
    for field in fields:
        if field["kind"] in paths and not field["choices"]:
            paths[field["kind"]].append(".".join([own, *field["path"]]))
    good = dict.fromkeys(paths["number"], "2") | {f"{own}.name": "Ann"}
    assert told(good | dict.fromkeys(paths["number"], typed), at=[own])
    texts = dict.fromkeys(paths["text"], typed or "a") | {path: [typed] for path in paths["lines"]}
    texts |= {".".join([own, *f["path"]]): f["choices"][0] for f in fields if f["choices"]}
    assert bool(told(good | texts, f"{game}-sheet", [own])) == (typed in BAD_TEXTS)


LISTS = ["\n", "a\na\nb", "1-3 a\n5 b", "1-3 a\n2-4 b", "a,b\nc,d", "name,weight\na,x", *BAD_TEXTS]


@pytest.mark.parametrize("pasted", [*map(str.encode, LISTS), b"\0\1\2"], ids=lambda b: repr(b[:9]))
def test_every_list(pasted):
    Path("list.txt").write_bytes(pasted)
    tables = [f"peasants.tables.{each['name']}" for each in form_of("peasants")["tables"]]
    assert [p for t in tables for p in told({f"{t}.file": "list.txt"}, "peasants-deck", [t])]


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "json", "yaml", "csv", "md"])
def test_a_damaged_file_for_a_list(suffix):
    Path(f"list.{suffix}").write_bytes(b'{"a: [' if suffix not in ("csv", "md") else b"\0")
    mended({"peasants.tables.names": f"list.{suffix}"}, "peasants-deck")


@pytest.mark.parametrize("key", ["title", "seed"])
@pytest.mark.parametrize("typed", BAD_TEXTS, ids=lambda typed: ascii(typed[:5]))
def test_a_title_or_a_seed(key, typed):
    aid = "peasants-elder" if key == "title" else "peasants-deck"
    if key == "title" or typed[:2] not in ("%%", "||"):  # A seed holds no notes or secrets.
        mended({key: typed}, aid)


@pytest.mark.parametrize("name", ["logo.png", "logo.svg", "logo.jpg"])
def test_a_logo_that_is_no_picture(name):
    Path(name).write_text("<svg")
    mended({"logo": name}, "peasants-sheet")


@pytest.mark.parametrize(
    ("settings", "aid"),
    [
        ({"printer.card_size": "mini"}, "peasants-deck"),
        ({"printer.card_size": "mini", "printer.large_print": "yes"}, "peasants-deck"),
        ({"paper": "a5"}, "peasants-deck"),
        ({"paper": "a5"}, "peasants-adventure"),
        ({"paper": "a5", "printer.booklet": "yes"}, "peasants-rulings"),
        ({"paper": "a5", "printer.large_print": "yes"}, "peasants-rulings"),
        ({"printer.booklet": "yes", "printer.large_print": "yes"}, "peasants-rulings"),
        ({"skip": "1", "seed": ""}, "peasants-deck"),
        ({"house_rules.peasants.stats.min": "7"}, None),
    ],
)
def test_choices_that_clash(settings, aid):
    mended(settings, aid)


def test_check_gives_the_setting_and_its_mends():
    ask("table.attack", {"house_rules.peasants.luck.cap": "lots"}, tiles="E")
    (problem,) = playaids.Project(Path("playaids.yaml"), {}).check()
    assert problem.setting == "house_rules.peasants.luck.cap"
    assert [mend.keys for mend in problem.mends] == [{problem.setting: ""}]


def test_aids_and_rules_go_by_their_titles():
    built = ask("kit.build", {"printer.duplex": "long-edge"}, aid="peasants-kit")["value"]
    assert {each["name"]: each["title"] for each in built["aids"]}["pigeons-gm"] == "The GM's sheet"
    assert built["blanks"][0] == 2
    reply = ask("table.attack", {"house_rules.pigeons.tiles.letters.Q.value": "3"}, tiles="Q")
    assert reply["value"]["notes"] == ["House rules in play: Q’s value"]
