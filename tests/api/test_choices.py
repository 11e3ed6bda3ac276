"""The web page offers what `choices` names, so that must be just what changes the PDF."""

import pytest

import playaids
from page import kit
from page.calls import Request

USUAL = {"seed": "1387", "paper": "a4", "count": 2, "players": 2}
ADVENTURES = {"peasants": "trial-of-the-duck", "pigeons": "vowel-play"}
OTHERS = {
    "players": 7,
    "difficulty": "hard",
    "kit": "returning",
    "night": 3,
    "groups": 2,
    "seed": "9",
    "color": True,
    "large_print": True,
    "booklet": True,
    "fillable": True,
    "back_order": "same",
}
LISTED = {"paper": ["a5"], "duplex": ["long-edge", "fold"], "card_size": ["mini", "tarot"]}


def request(**options):
    return Request(USUAL | options, lambda work, share: None)


def printed(aid, **options):
    try:
        return kit.build(request(**options), aid)["pdf"]
    except playaids.InputError:
        return None


@pytest.mark.parametrize("aid", playaids.load().aids(), ids=lambda aid: aid["name"])
def test_an_option_is_offered_just_where_it_changes_the_pdf(aid, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = aid["name"]
    offered, usual = kit.choices(request(), name), printed(name)
    assert usual
    others = OTHERS | {"adventure": ADVENTURES.get(aid["game"], ADVENTURES["peasants"])}
    hidden = {option: value for option, value in others.items() if option not in offered}
    idle = [o for o in others if o in offered and printed(name, **{o: others[o]}) in (usual, None)]
    assert idle == []
    assert printed(name, **hidden) == usual, hidden
    for option, values in LISTED.items():
        working = [v for v in values if printed(name, **{option: v}) not in (usual, None)]
        assert working == [each for each in values if each in offered.get(option, ())], option


def test_a_booklet_that_is_not_offered_blocks_nothing():
    project = playaids.load(**USUAL, booklet=True, large_print=True, kit="returning")
    assert "booklet" not in project.choices("peasants-kit")
    assert list(project.build("peasants-kit").files) == ["peasants-kit.pdf"]


def test_choices_that_clash_stay_on_offer_to_be_taken_back():
    project = playaids.load(**USUAL, booklet=True, large_print=True)
    assert {"booklet", "large_print"} <= project.choices("peasants-rulings").keys()
    with pytest.raises(playaids.InputError, match="large print does not fit"):
        project.build("peasants-rulings")
    assert "booklet" not in playaids.load(**USUAL, large_print=True).choices("peasants-rulings")


def test_a_gms_own_aid_is_tried_like_ours(tmp_path):
    (tmp_path / "playaids.yaml").write_text("aids:\n  sign: {game: peasants}\n")
    page = "<page><text>{{ players }} seats</text></page>"
    (tmp_path / "sign.xml").write_text(f'<document title="Sign">{page}</document>')
    offered = playaids.load(tmp_path / "playaids.yaml", **USUAL).choices("sign")
    assert offered.keys() == {"players", "paper", "booklet"}


def test_the_order_of_backs_is_offered_once_there_are_backs():
    def is_offered(aid, **options):
        return "back_order" in playaids.load(**USUAL, **options).choices(aid)

    assert is_offered("peasants-deck", duplex="long-edge")
    assert is_offered("peasants-rulings", booklet=True)
    assert not is_offered("peasants-deck", duplex="fold")
