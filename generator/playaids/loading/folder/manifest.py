"""The aids of a game in a folder: those that every game gets, and its own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from playaids.loading.decoding.decoder import Decoder
from playaids.loading.folder.game import FolderGame
from playaids.loading.game import Request
from playaids.loading.manifest import (
    AID_NAME,
    PLAIN_ADVENTURE,
    Aid,
    AidEntry,
    Less,
    Part,
    declared_aids,
)

USUAL_AIDS = {
    "deck": AidEntry(
        "Pre-generated characters, on cards",
        compute="deck",
        proof="every entry",
        title="Character cards",
    ),
    "sheet": AidEntry(
        "Character sheets: blank, or one for each in the settings",
        compute="sheet",
        title="Character sheets",
    ),
    "reference": AidEntry(
        "Reference cards, with exact odds", compute="reference", title="Rules cards"
    ),
    "quickstart": AidEntry("How to play", compute="quickstart", title="Quick-start rules"),
    "adventure": AidEntry(
        "An adventure: the GM's pages, then cards and handouts",
        compute="adventure",
        title="The adventure",
    ),
    "kit": AidEntry(
        "One file for the night, with the right number of copies",
        compute="kit",
        title="The whole kit",
    ),
}
KIT_PARTS = (
    Part("quickstart", "seats", lean=Less("shares"), returning=Less("0")),
    Part("sheet", "sheet_copies", lean=Less("has_party"), returning=Less("has_party")),
    Part("deck", compute="deck for the night"),
    Part("reference", "players", "reference for one", lean=Less("shares"), returning=Less("0")),
    Part("adventure", returning=Less("has_new_adventure")),
)


def aids_of(written: Any, decoder: Decoder, request: Request) -> list[Aid]:
    """The GM's NAME/deck.xml comes first, then the game's own template, and then ours."""
    name, report = request.name, request.report
    wanted = {
        "deck": written.character,
        "sheet": written.character,
        "reference": written.reference,
        "quickstart": written.quickstart.strip(),
        "adventure": request.adventure_folder or written.adventure,
    }
    own = {key.lower().removeprefix(f"{name}-"): key for key in written.aids}
    parts = {part.aid: part for part in KIT_PARTS if wanted[part.aid]}
    given = [*filter(wanted.get, wanted), *(["kit"] if parts else [])]
    entries = {own.get(key, key): AidEntry() for key in given} | written.aids
    for key, entry in entries.items():
        decoder.key_places.setdefault(f"aids.{key}", decoder.key_places["name"])
        short = key.lower().removeprefix(f"{name}-")
        if key in written.aids and not (entry.template or entry.cards):
            beside = AID_NAME.fullmatch(key) and (request.folder / f"{short}.xml").is_file()
            entry = replace(entry, template=f"{short}.xml" if beside else "")
        if short == "kit" and not entry.template:
            entry = replace(entry, parts=_joined(parts, entry, name))
        usual = vars(USUAL_AIDS.get(short, entry))
        entries[key] = AidEntry(**{each: vars(entry)[each] or usual[each] for each in usual})
    aids = []
    for aid in declared_aids(entries, decoder, name, report):
        short = aid.name.removeprefix(f"{name}-")
        if short in USUAL_AIDS:
            override = f"{name}/{short}.xml"
            is_generic = aid.template == override and not aid.home
            generic = PLAIN_ADVENTURE if short == "adventure" else f"{FolderGame.kind}/{short}.xml"
            aid = aid._replace(template=generic if is_generic else aid.template, override=override)
        aids.append(aid)
    return aids


def _joined(usual: Mapping[str, Part], kit: AidEntry, game: str) -> tuple[Part, ...]:
    """The usual parts and then the game's. One that names a usual part takes its place."""
    parts = dict(usual)
    for part in kit.parts:
        like = parts.get(short := part.aid.removeprefix(f"{game}-"), part)
        parts[short] = replace(part, compute=part.compute or like.compute)
    return tuple(parts.values())
