"""`check` refuses what a build with some other seed would."""

import pytest

from tests.support import run, settings, write

LONG = "keeper of the second-best ceremonial turnips of the lower parish " * 5


def problems():
    return [(p["file"], p["line"]) for p in run("check", "--json").json["problems"]]


@pytest.mark.parametrize(
    ("table", "entry"),
    [("occupations", LONG), ("names", LONG), ("bynames", "W" * 70), ("traits", "likes \U0001f414")],
)
def test_one_bad_entry_among_thousands_is_found(table, entry):
    settings(f"seed: 1\npeasants: {{count: 1, tables: {{{table}: own.txt}}}}")
    entries = [f"dyer no{number}" for number in range(1500)]
    write("own.txt", "\n".join([*entries[:700], entry, *entries[700:]]))
    assert run("build", "peasants-deck").code == 0
    assert problems() == [("own.txt", 701)]


def test_a_missing_picture_is_found():
    settings("printer: {duplex: fold}\ncard_back: gone.png")
    assert problems() == [("playaids.yaml", 2)]
