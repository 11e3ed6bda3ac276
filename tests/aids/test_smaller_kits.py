"""What each kit holds, what shares a sheet, and whether the cover is right about it."""

import re

import pytest
import yaml

import playaids
from tests.support import build, page_texts, settings, write

ADVENTURES = {"peasants": "scarecrow-gives-notice", "pigeons": "the-big-schmear"}
SECRET = "eyes only|The Elder’s Sheet|THE GM’S SHEET"
ROWS = {  # A row of the cover, and what is on its pages and on no others.
    "peasants": {
        "Quick-start": "A quick-start for",
        "Character sheets": "To roll up a peasant",
        "Pre-generated peasants": r"Card \d+ · ",
        "Roll a peasant": "Roll a Peasant",
        "The Elder’s sheet": "The Elder’s Sheet",
    },
    "pigeons": {
        "Quick-start": "Quick-start: how to win",
        "Character sheets": "ONE-LINER",
        "Letter tiles": "tiles worth",
        "The GM’s sheet": "THE GM’S SHEET",
    },
}
SPAN = r"(\d+)(?:–(\d+))?"


def kit(game, **options):
    options = {"adventure": ADVENTURES[game], "seed": 1387, "paper": "a4", "players": 5} | options
    result = playaids.load(**options).build(f"{game}-kit")
    return result.aids[0], page_texts(write("kit.pdf", result.files[f"{game}-kit.pdf"]))


def numbers(span):
    return range(int(span[1]), int(span[2] or span[1]) + 1)


def check_cover(game, made, texts, start, end, options):
    """Checks the cover on page `start` against the pages up to `end`."""
    covers = 2 if options.get("large_print") else 1
    cover, sides = " ".join(texts[start - 1 : start - 1 + covers]), 1 + (made.duplex != "none")
    listing = re.split("To Print|To print|Cover, |The [Ss]tory", cover.split("PDF pages")[1])[0]
    inked = {n for n in range(start + covers, end + 1) if texts[n - 1]}
    rows = re.sub(rf"pages?\s{SPAN}|Here are \d+|the \d+ copies", "", listing)
    spans = [numbers(span) for span in re.finditer(SPAN, rows)]
    assert inked <= {n for span in spans for n in span}
    assert all(span[0] in inked and span[-1] in inked for span in spans)
    assert f"on {(end - start) // sides + 1} sheets" in cover
    assert ("two-sided" in cover) == (sides == 2)

    def showing(words):
        return {n for n in inked if re.search(words, texts[n - 1], re.IGNORECASE * (covers - 1))}

    for name, words in ROWS[game].items():
        row = re.search(rf"{name}\D*{SPAN}", rows)
        if covers == 1:
            assert bool(row) == bool(showing(words)), name
            assert not row or showing(words) <= set(numbers(row)), name
            assert not row or int(row[1]) in showing(words), name
    if copies := len(showing(ROWS[game]["Quick-start"])) * (covers == 1):
        assert ("Share" in cover) == (copies < options["players"])
        assert ("keep one" in cover) == (copies > options["players"])
    assert ("last time’s kit" in cover) == (options["kit"] == "returning")

    adventure = spans[-1]
    assert re.search(rf"adventure, on page\s{adventure[0]}\.", cover)
    assert min(showing("(?i)eyes only")) == adventure[0]
    to_cut = re.search(r"Cut out (.*?\d)(\.| \d+–)", listing)[1]
    named = {n for span in re.finditer(SPAN, to_cut) for n in numbers(span)}
    cut = {piece.page for piece in made.pieces if piece.page in adventure}
    assert cut == {n for n in named if (n - 1) % sides == 0}
    whole = re.finditer(rf"(?:Leave|Lay out) the \w+ on pages?\s{SPAN}", listing)
    handed = {n for span in whole for n in numbers(span)} & inked
    assert handed == (set(adventure) & inked) - named - showing("(?i)eyes only")


@pytest.mark.parametrize("game", ADVENTURES)
@pytest.mark.parametrize(
    "options",
    [
        {"kit": "full", "players": 2, "duplex": "long-edge", "groups": 2},
        {"kit": "full", "players": 3, "large_print": True, "duplex": "short-edge"},
        {"kit": "full", "players": 4},
        {"kit": "full", "players": 5, "duplex": "long-edge", "paper": "letter"},
        {"kit": "full", "players": 6, "paper": "letter"},
        {"kit": "lean", "players": 2},
        {"kit": "lean", "players": 3, "duplex": "short-edge", "paper": "letter"},
        {"kit": "lean", "players": 4, "large_print": True, "paper": "letter"},
        {"kit": "lean", "players": 6, "duplex": "long-edge"},
        {"kit": "lean", "players": 5, "duplex": "fold"},
        {"kit": "returning", "players": 5, "duplex": "long-edge"},
        {"kit": "returning", "players": 3, "groups": 2},
        {"kit": "returning", "players": 2, "paper": "letter"},
        {"kit": "returning", "players": 4, "large_print": True},
        {"kit": "returning", "players": 6, "duplex": "fold", "paper": "letter"},
    ],
    ids=lambda options: "-".join(map(str, options.values())),
)
def test_the_cover_is_true(game, options):
    made, texts = kit(game, **options)
    starts = [n for n, text in enumerate(texts, 1) if "PDF pages" in text]
    assert len(starts) == options.get("groups", 1)
    for start, after in zip(starts, [*starts[1:], len(texts) + 1], strict=True):
        check_cover(game, made, texts, start, after - 1, options)


def test_five_players_and_the_scarecrow_take_little_paper():
    lean, returning = (kit("peasants", kit=kind)[0].sheets for kind in ("lean", "returning"))
    assert returning < lean <= 14
    assert kit("peasants", duplex="long-edge")[0].sheets <= 20


@pytest.mark.parametrize("kind", ["full", "lean", "returning"])
@pytest.mark.parametrize("game", ADVENTURES)
def test_no_secret_shares_a_sheet_with_what_players_get(game, kind):
    made, texts = kit(game, kit=kind, duplex="long-edge")
    sheets = list(zip(texts[::2], [*texts[1::2], ""], strict=False))
    secrets = [sheet for sheet in sheets if re.search(SECRET, " ".join(sheet), re.IGNORECASE)]
    assert any(back for _, back in secrets)
    for front, back in secrets:
        assert re.search(SECRET, front, re.IGNORECASE)
        is_elders = front.startswith("The Elder’s Sheet") and "Graveyard" in back
        assert not back or is_elders or re.search(SECRET, back, re.IGNORECASE)
    for page in {piece.page for piece in made.pieces}:
        kinds = {piece.kind for piece in made.pieces if piece.page == page}
        assert not (kinds & {"monster", "item"} and kinds & {"peasant", "rules", "reference"})
        assert page % 2 and "play aid" not in sheets[page // 2][1]
    quickstarts = [back for front, back in sheets if ROWS[game]["Quick-start"] in front]
    assert not any(quickstarts)


def test_cards_of_one_size_share_a_sheet_and_keep_their_backs():
    made, texts = kit("peasants", duplex="long-edge")
    cards = [piece for piece in made.pieces if piece.kind in ("peasant", "rules", "leader")]
    assert len(cards) == 31 and len({piece.page for piece in cards}) == 4
    assert len({(piece.page, piece.box) for piece in cards}) == 31
    last, leader = cards[19:21]
    assert (last.name, leader.kind, leader.page) == ("card 20", "leader", last.page)
    assert "Card 20" in texts[last.page - 1] and "Card 20" in texts[last.page]


def test_a_filler_gives_its_place_to_a_card_that_is_needed():
    made, _ = kit("pigeons", adventure=None, players=1)
    cards = [piece for piece in made.pieces if round(piece.box.right - piece.box.left, 1) == 63.5]
    assert "blank card" not in {piece.kind for piece in cards}
    assert cards[8].kind == "reference" and cards[8].page == cards[0].page


def test_a_returning_kit_has_the_survivors_fresh_cards_and_the_adventure():
    settings("kit: returning\npeasants: {characters: [{name: Wat, handy: 1, tricky: 2, lucky: 3}]}")
    texts = page_texts(build("peasants-kit", "--adventure", ADVENTURES["peasants"]))
    assert "The Scarecrow Gives Notice" in texts[0] and "Wat" in texts[1]
    assert not re.search("quick-start for|To roll up", " ".join(texts[1:]))
    assert any("Cross one off at each death" in text for text in texts)


@pytest.mark.parametrize("game", ADVENTURES)
def test_short_handouts_share_a_sheet(game):
    handouts = [{"title": f"Note {n}", "text": f"Meet me at gate {n}."} for n in (1, 2)]
    story = {"title": "Notes", "game": game, "intro": "Hello.", "handouts": handouts}
    write("notes/adventure.yaml", yaml.safe_dump(story))
    _, texts = kit(game, adventure="notes", duplex="long-edge", paper="letter")
    (page,) = [n for n, text in enumerate(texts, 1) if "Meet me" in text]
    assert texts[page - 1].count("Meet me") == 2 and not any(texts[page : page + 1])
    assert re.search(rf"Cut out the handouts on page\s{page}\b", texts[0])


@pytest.mark.parametrize("reader", ["", 'reader="gm"'])
def test_only_pages_that_name_their_reader_go_back_to_back(reader):
    body = "".join(f"<page pad='20'><text>{page}</text></page>" for page in "AB")
    write("notes.xml", f'<document title="Notes" {reader}>{body}</document>')
    settings("aids: {notes: {template: notes.xml}}")
    (made,) = playaids.load("playaids.yaml", duplex="long-edge").build("notes").aids
    assert (made.pages, made.sheets) == (2, 1 if reader else 2)


def test_a_manifest_with_no_smaller_kits_takes_ours(content):
    manifest = content / "peasants" / "game.yaml"
    tree = yaml.safe_load(manifest.read_text("utf-8"))
    for part in tree["aids"]["kit"]["parts"]:
        part.pop("lean", None), part.pop("returning", None)
    manifest.write_text(yaml.safe_dump(tree), "utf-8")
    assert kit("peasants", kit="lean", content=content)[1] == kit("peasants", kit="lean")[1]


@pytest.mark.parametrize("game", ADVENTURES)
def test_a_cover_lists_a_part_that_it_has_no_words_for(game):
    write(f"templates/{game}/kit.xml", '{% extends "shared/cover-frame.xml" %}')
    _, texts = kit(game, templates="templates", players=2)
    assert f"on {len(texts)} sheets" in texts[0] and "Keep it secret" in texts[0]
    rows = texts[0].split("PDF pages")[1].split("To print")[0]
    listed = {n for span in re.finditer(SPAN, rows) for n in numbers(span)}
    assert listed == set(range(2, len(texts) + 1))
