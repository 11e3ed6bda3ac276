"""Each die, page and piece that a kit's pages mention is on its cover or in the kit."""

import re

import pytest
import yaml

import playaids
from playaids.aids.kits import DIE
from tests.support import page_texts, write

OURS = {"peasants": "scarecrow-gives-notice", "pigeons": "the-big-schmear"}
PAGES = {  # How a page is spoken of, and its row on the cover.
    r"Rulings page": "rules and rulings",
    r"Short Words page": "short words",
    r"(?i)adventure’s (own )?pages|begin with the adventure": "adventure",
    r"(?i)roll a peasant”|peasant tables": "roll a peasant",
}
PIECES = {  # How a piece is spoken of, and its kind.
    r"See their card|takes that card": "leader",
    r"Deal a card": "peasant",
    r"numbered token|fold the tokens": "pigeon",
    r"draw tiles from": "tile",
}


def own_adventure(game):
    """It has no map, and dice that nothing else in the kit needs."""
    stats = {"die": "d8"} if game == "peasants" else {"tiles": 2, "grit": 2, "move": 3}
    story = {
        "title": "An adventure",
        "game": game,
        "intro": "There are 2d30 crumbs.",
        "monsters": [{"name": "Grendel", "toughness": 3, **stats}],
        "tables": {"Weather": [f"Weather {n}" for n in range(12)]},
    }
    write("own/adventure.yaml", yaml.safe_dump(story))
    return "own"


def kit(game, adventure, **options):
    adventure = {"ours": OURS[game], "own": own_adventure(game)}.get(adventure)
    project = playaids.load(adventure=adventure, seed=1387, paper="letter", players=2, **options)
    result = project.build(f"{game}-kit")
    return result.aids[0], page_texts(write("kit.pdf", result.files[f"{game}-kit.pdf"]))


def dice_in(text):
    return {int("".join(each)) for each in re.findall(r"\b\d*d(\d+)\b|(\d+)-sided", text)}


@pytest.mark.parametrize("adventure", ["none", "ours", "own"])
@pytest.mark.parametrize("kind", ["full", "lean", "returning"])
@pytest.mark.parametrize("game", OURS)
def test_what_a_page_mentions_is_on_the_cover_or_in_the_kit(game, kind, adventure):
    made, (cover, *pages) = kit(game, adventure, kit=kind)
    text = " ".join([cover, *pages])
    assert dice_in(text) == dice_in(cover)
    assert (30 in dice_in(cover)) == (adventure == "own")

    listed = cover.split("PDF pages")[1].lower()
    assert [n for n in re.findall(r"on pages?\s(\d+)", cover) if int(n) > made.pages] == []
    held = " ".join({piece.kind for piece in made.pieces})
    missing = [said for said, row in PAGES.items() if re.search(said, text) and row not in listed]
    missing += [said for said, its in PIECES.items() if re.search(said, text) and its not in held]
    assert not missing or "last time’s kit" in cover


@pytest.mark.parametrize("kind", ["full", "lean"])
@pytest.mark.parametrize("game", OURS)
def test_a_secret_monsters_card_shares_no_sheet_with_the_players_cards(game, kind):
    made, pages = kit(game, "own", kit=kind)
    card = {"peasants": "monster", "pigeons": "monster card"}[game]
    secret = {piece.page for piece in made.pieces if piece.kind == card}
    assert secret and all("grendel" in pages[page - 1].lower() for page in secret)
    beside = {piece.kind for piece in made.pieces if piece.page in secret}
    assert beside <= {card, "item", "rules card", "blank card"}


@pytest.mark.parametrize(
    ("text", "sides"),
    [("d6, 2d8 or 3D4", "6 8 4"), ("a D12", "12"), ("a 20-sided die", "20"), ("D6 and red4", "")],
)
def test_a_die_is_known_however_it_is_written(text, sides):
    assert DIE.findall(text) == sides.split()
