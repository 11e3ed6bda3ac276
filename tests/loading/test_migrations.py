"""Settings, content folders and games of every released format open whole."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from playaids import registry
from playaids.loading import bundled
from playaids.loading.project import load_project
from playaids.problems import Report
from tests.support import ROOT, house_rules, load, ok, published, settings, text_of

KEPT = Path(__file__).with_name("formats")
ARCHIVES = {1: ROOT / "tests/format1/folders.zip", 2: KEPT / "2.zip", 3: KEPT / "3.zip"}
WORDS = "pigeons/words/words.txt.gz"


def unpack(number):
    with ZipFile(ARCHIVES[number]) as archive:
        archive.extractall(members=[n for n in archive.namelist() if "templates/" not in n])
    shutil.copy(bundled.CONTENT / WORDS, Path("content", WORDS))


def load_content(config=None):
    report = Report()
    project = load_project(registry.kinds(), Path("content"), config, report)
    assert report.problems == []
    return project


@pytest.mark.parametrize("number", ARCHIVES)
def test_a_content_folder_has_all_of_todays_rules_titles_and_kits(number):
    unpack(number)
    old, ours = load_content(), published()
    assert {n: aid.title for n, aid in old.aids.items()} == {
        n: aid.title for n, aid in ours.aids.items()
    }
    for name, game in ours.games.items():
        assert old.games[name].book.values == game.book.values
        assert old.games[name].inks == game.inks
        theirs, usual = (
            {part.aid: (part.lean, part.returning) for part in each.aids[f"{name}-kit"].parts}
            for each in (old, ours)
        )
        if number == 3:  # It has smaller kits of its own, and its returning one has no Elder.
            theirs.pop("elder", None)
        assert theirs == {aid: usual[aid] for aid in theirs}
        assert any(lean for lean, _ in theirs.values())


@pytest.mark.parametrize("number", ARCHIVES)
def test_an_added_rule_has_one_note_and_takes_a_house_rule(number):
    unpack(number)
    config = house_rules("peasants", {"luck.surviving_earns": True})
    book = load_content(config).games["peasants"].book
    assert book.changed == ["luck.surviving_earns"]
    assert [note.keys for note in book.notes if "Surviving" in note.says] == [(*book.changed,)]


@pytest.mark.parametrize("number", [2, 3])
def test_a_content_folder_builds_both_kits(number):
    unpack(number)
    flags = "--content", "content", "--kit", "lean", "--players", 1, "--seed", 1387
    ok("build", "peasants-kit", "pigeons-kit", *flags)
    assert "Gertrude" in text_of("output/peasants-kit.pdf").title()


@pytest.mark.usefixtures("without_trial_layout")
@pytest.mark.parametrize("folder", ["settings", "game", "slow-post"])
@pytest.mark.parametrize("number", [2, 3])
def test_settings_and_games_deal_what_they_dealt(number, folder):
    unpack(number)
    flags = ("--config", "settings/playaids.yaml") if folder == "settings" else ("--game", folder)
    ok("check", *flags)
    dealt = ok("roll", 6, "--seed", 1387, "--format", "csv", *flags).out
    assert dealt.splitlines() == Path(f"{folder}.csv").read_text("utf-8").splitlines()


def test_what_a_manifest_says_itself_is_kept(content):
    (content / "peasants/game.yaml").write_text(
        "title: Ours\nsite: here\naids:\n  deck: {title: The mob, compute: deck}\n"
        "  kit: {parts: [{aid: deck, lean: {copies: 2}}, {aid: rulings}]}\n  rulings: {}\n"
    )
    aids = load_content().aids
    assert aids["peasants-deck"].title == "The mob"
    assert [part.less("lean").copies for part in aids["peasants-kit"].parts] == ["2", ""]


@pytest.mark.parametrize("others", ["", "others: remove"])
def test_a_letter_with_nothing_after_it_stays_as_it_is(others):
    letters = "".join(f"        {line}\n" for line in ("Q:", "A: {value: 2}", others))
    config = settings(f"House Rules:\n  pigeons:\n    tiles:\n      letters:\n{letters}")
    report = Report()
    tiles = load(config, report).games["pigeons"].rules.tiles.letters
    assert tiles["Q"] == published().games["pigeons"].rules.tiles.letters["Q"]
    assert tiles["A"].value == 2
    (told,) = report.problems
    assert (told.severity, told.place.line) == ("warning", 5)
    assert '"Q: remove"' in told.fix
