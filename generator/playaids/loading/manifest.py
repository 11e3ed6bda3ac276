"""Aids as data: the `aids:` of a game.yaml, and of the settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from playaids.loading.aid_data import Record, load_records
from playaids.loading.card_keys import CARDS, CardKeys, template_of
from playaids.loading.decoding.annotations import FileRef, Undecoded
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.tables.setting import TableFile
from playaids.problems import Place, Report, quoted

AID_NAME = re.compile(r"[^\W_][\w-]{0,59}")
PLAIN_ADVENTURE = "plain/adventure.xml"
"""The template of an adventure for no game, or for a game in a folder."""
Rows = Annotated[Any, Undecoded(FileRef | tuple[Any, ...] | TableFile)]


@dataclass(frozen=True)
class Less:
    copies: Annotated[str, "At most so many: a number, or a variable."] = ""
    without: Annotated[tuple[str, ...], "Kinds of card to leave out."] = ()


@dataclass(frozen=True)
class Part:
    aid: str
    copies: Annotated[str, "A number, or a variable such as players."] = "1"
    compute: Annotated[str, "Variables to use in place of the aid's own."] = ""
    lean: Annotated[Less | None, "What --kit lean keeps of it. Left out, all."] = None
    returning: Annotated[Less | None, "What --kit returning keeps of it."] = None

    def less(self, kit: str) -> Less:
        return {"lean": self.lean, "returning": self.returning}.get(kit) or Less()


@dataclass(frozen=True)
class AidEntry(CardKeys):
    summary: Annotated[str, "A line for `playaids list`."] = ""
    template: Annotated[str, "Left out, it is named after the aid."] = ""
    game: Annotated[str, "The game whose rule() and common variables it gets."] = ""
    data: Annotated[Mapping[str, Rows], "Each is a table file or a list of rows."] = field(
        default_factory=dict
    )
    compute: Annotated[str, "Variables that the game works out, such as its deck."] = ""
    proof: Annotated[str, "Variables with which `check` also tries it."] = ""
    parts: Annotated[tuple[Part, ...], "Aids that follow this one's pages, in one file."] = ()
    screens: Annotated[str, "A template of maps and tokens, for --png alone."] = ""
    title: Annotated[str, "What the web page calls it. Left out, its name."] = ""


@dataclass(frozen=True)
class Manifest:
    title: str
    site: str
    inks: Annotated[tuple[str, ...], "One or two spot colours, for --color."] = ()
    aids: Mapping[str, AidEntry] = field(default_factory=dict)


class Source(NamedTuple):
    """The file that an aid prints. With no `kind`, it is an adventure that the aid's game reads."""

    path: Path
    kind: str = ""
    """The module of `aids` that turns `content` into variables."""
    content: Any = None


class Aid(NamedTuple):
    """An entry with its names in full and its data read. `home` holds its template, if not ours."""

    name: str
    summary: str
    game: str | None
    template: str
    home: Path | None
    data: Mapping[str, list[Record]]
    compute: str
    proof: str
    parts: tuple[Part, ...]
    place: Place
    screens: "Aid | None" = None
    """The same aid, with the template of its pictures for a virtual table."""
    override: str = ""
    """A template of this name, if there is one, is used in place of `template`."""
    title: str = ""
    source: Source | None = None
    card_size: str = ""
    """In place of the printer's."""


def declared_aids(
    entries: Mapping[str, AidEntry],
    decoder: Decoder,
    owner: str | None,
    report: Report,
    templates: Path | None = None,
) -> list[Aid]:
    """The entries as aids. A game's `deck` is named GAME-deck, and set by GAME/deck.xml."""
    aids = []
    for key, entry in entries.items():
        place = decoder.key_places[f"aids.{key}"]
        if not AID_NAME.fullmatch(key):
            fix = "It names a file, so use letters, digits and hyphens, as in name-tents."
            report.error(place, f"an aid cannot be called {quoted(key)}", fix)
            continue
        short = key.lower().removeprefix(f"{owner}-" if owner else "")
        name, usual = (f"{owner}-{short}", f"{owner}/{short}") if owner else (short, short)
        usual = template_of(entry.design) if entry.cards else f"{usual}.xml"
        template = (entry.template or usual).replace("\\", "/")
        home = place.file.parent if (place.file.parent / template).is_file() else None
        data = {}
        for variable, source in entry.data.items():
            with report.collecting():
                data[re.sub(r"\W+", "_", variable)] = load_records(source, variable, report)
        place = decoder.places.get(f"aids.{key}.template", place)
        game = entry.game.lower() or owner
        content = data, entry.compute, entry.proof, entry.parts
        aid = Aid(name, entry.summary, game, template, home, *content, place, title=entry.title)
        aid = aid._replace(card_size=entry.card_size or "")
        if entry.cards:
            aid = with_cards(aid, entry, templates, report)
        for idle in () if entry.cards else ("design", "columns", "run_on", "icon", "icons"):
            if at := decoder.key_places.get(f"aids.{key}.{idle}"):
                report.error(at, f"{idle} is for an aid with cards", "Add cards: and a table file.")
        if screens := entry.screens.replace("\\", "/"):
            place = decoder.places.get(f"aids.{key}.screens", place)
            home = place.file.parent if (place.file.parent / screens).is_file() else None
            aid = aid._replace(screens=aid._replace(template=screens, home=home, place=place))
        aids.append(aid)
    return aids


def with_cards(
    aid: Aid, keys: CardKeys, templates: Path | None, report: Report, *, is_declared: bool = True
) -> Aid:
    """Returns the aid with the deck that `cards` names, if that can be read."""
    from playaids.loading.cards.load import load_deck

    with report.collecting():
        if deck := load_deck(keys, templates, report, is_declared=is_declared):
            summary = aid.summary or f"{deck.found} of {deck.file.name}"
            source = Source(deck.file, CARDS, deck._replace(title=aid.title or deck.title))
            return aid._replace(summary=summary, source=source)
    return aid
