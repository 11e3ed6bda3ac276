"""What is asked during play: attacks, the next character, and each player's own pages."""

import unicodedata
from itertools import count, islice
from pathlib import Path
from typing import Any

import playaids
from page.calls import Request
from page.wording import JARGON, with_titles

Json = dict[str, Any]

ON_WHOLE_SHEETS = {
    "paper": "a4",
    "duplex": "none",
    "back_order": "paired",
    "bleed": 0,
    "booklet": False,
}
"""Cards are shown here whatever is being printed."""
WHOLE_PAGE = (0, 0, 210, 297)
"""That paper, in mm."""
CARDS_AT_ONCE = 200
"""Several downloads may hold more cards than one deck may."""


def attack(request: Request, tiles: str, **how: Any) -> Json:
    """Scores the tiles."""
    answer = request.load().attack(tiles, **how)
    notes = [with_titles(each) for each in answer.notes if not JARGON.search(with_titles(each))]
    return {**answer, "working": answer.working, "notes": notes}


def party(request: Request, game: str, printed: dict[str, list[int]]) -> Json:
    """Lists who is on paper: on the kit's sheets and cards, and on cards that were downloaded."""
    project = request.load(**ON_WHOLE_SHEETS)
    seated, names = project.party(game), {aid["name"] for aid in project.aids()}
    found = {"sheets": seated["characters"], "attack": seated["attack"]}
    if f"{game}-deck" not in names:
        blanks = seated["without"] if f"{game}-sheet" in names else 0
        return found | {"cards": [], "blanks": blanks, "deck": None}
    dealer = f"{game}-kit" if f"{game}-kit" in names else f"{game}-deck"
    pieces = project.build(dealer).aids[0].pieces
    kinds = {int(x.name[5:]): x.kind for x in pieces if x.name.removeprefix("card ").isdigit()}
    numbers = sorted({*kinds, *printed.get(f"{game} {project.seed}", ())})
    free = [each for each in numbers if each not in seated["passed_over"]]
    runs = [free[at : at + CARDS_AT_ONCE] for at in range(0, len(free), CARDS_AT_ONCE)]
    return found | {
        "cards": [who for run in runs for who in _deck(request, game, run).roll()],
        "blanks": 0,
        "deck": {
            "seed": project.seed,
            "noun": next(iter(kinds.values()), "character"),
            "last": max(numbers, default=0),
        },
    }


def next_card(request: Request, game: str, after: int) -> Json:
    """Deals the first card after this one that is not left out, or held by a survivor."""
    seated = request.load().party(game)
    names = {_name(who) for who in seated["characters"]} - {""}
    free = (each for each in count(after + 1) if each not in seated["passed_over"])
    # With a short list of names, every card may have a survivor's.
    cards = _deck(request, game, list(islice(free, 2 * len(names) + 1))).roll()
    return {"who": next((who for who in cards if _name(who) not in names), cards[0])}


def _name(who: Json) -> str:
    return " ".join(str(who.get("name") or "").casefold().split())


def card(request: Request, game: str, seed: str, number: int) -> Json:
    """Builds one card of a seed's deck, and says who is on it."""
    project = _deck(request, game, [number], seed=seed)
    return _pieces(project, f"{game}-deck") | {"who": project.roll()[0]}


def player(request: Request, game: str, aid: str) -> Json:
    """Builds a player's own card or sheet, and gives their character as it was read."""
    project = request.load(**ON_WHOLE_SHEETS)
    own = project.understood()["settings"][game]["characters"]
    about = {"who": own[0] if own else None, "attack": project.party(game)["attack"]}
    return _pieces(project, aid) | about


def rules(request: Request, game: str) -> Json:
    """Builds the rules cards for a player."""
    project, aid = request.load(players=1, **ON_WHOLE_SHEETS), f"{game}-reference"
    return _pieces(project, aid) if aid in project.titles() else {"pieces": []}


def own_game(request: Request, game: str, who: Json) -> Json:
    """Gives what a player's link holds of a game that does not come with the page."""
    answer = request.load().players_game(game, who)
    return {**answer, "notes": list(answer.notes)}


def try_link(request: Request, game: str, aid: str) -> Json:
    """Builds all that a player's link shows, so that the GM meets any error first."""
    player(request, game, aid)
    rules(request, game)
    return {}


def letters(request: Request, text: str) -> Json:
    """Cuts each of the GM's fonts down to the text's letters. Gives the bytes of those with any."""
    import uharfbuzz as hb

    spellings = (unicodedata.normalize(form, text + text.upper()) for form in ("NFC", "NFD"))
    wanted = {ord(each) for each in "".join(spellings) if not each.isascii()}
    fonts = []
    for path in request.load().understood()["settings"]["fonts"]:
        face = hb.Face(Path(path).read_bytes())
        if found := wanted.intersection(face.unicodes):
            kept = hb.SubsetInput()
            kept.unicode_set.update(found)
            kept.name_id_set.update([13, 14])  # The licence goes with the font.
            kept.flags = hb.SubsetFlags.NO_HINTING
            fonts.append(list(hb.subset(face, kept).blob.data))
            wanted -= found
    return {"fonts": fonts}


def shown(request: Request, texts: list[str]) -> Json:
    """Gives texts for a player's link, less their notes and secrets."""
    return {"texts": [playaids.for_players(text) for text in texts]}


def _deck(request: Request, game: str, cards: list[int], **more: Any) -> playaids.Project:
    return request.load(game=game, cards=cards, from_=None, **ON_WHOLE_SHEETS, **more)


def _pieces(project: playaids.Project, aid: str) -> Json:
    """Builds an aid, and says where each piece of it lies. With none to cut, each page is one."""
    result = project.build(aid)
    made = result.aids[0]
    pieces = [each._asdict() for each in made.pieces if each.kind != "blank"]
    pages = [{"page": page, "box": WHOLE_PAGE} for page in range(1, made.pages + 1)]
    return {"pdf": result.files[made.file], "pieces": pieces if made.pieces else pages}
