"""The shape of playaids.yaml."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, make_dataclass
from keyword import iskeyword
from typing import Annotated, Any, Literal

from playaids.loading import limits
from playaids.loading.decoding.annotations import (
    Cards,
    CardSize,
    FileRef,
    LanguageCode,
    Seed,
    Undecoded,
)
from playaids.loading.decoding.scalars import PAPERS
from playaids.loading.game import GameKind
from playaids.loading.manifest import AidEntry
from playaids.loading.shops import ShopEntry
from playaids.rules.values import Between

FILE_NAME = "playaids.yaml"
FORMAT = 1

KitKind = Literal["full", "lean", "returning"]
Duplex = Literal["none", "long-edge", "short-edge", "fold"]
BackOrder = Literal["paired", "same", "reverse"]
Offset = Annotated[float, limits.OFFSET_MM]


@dataclass(frozen=True)
class PrinterSettings:
    duplex: Annotated[Duplex, "How cards get their backs."] = "none"
    back_offset: Annotated[
        tuple[Offset, Offset], "Millimetres right and down, from the calibration sheet."
    ] = (0.0, 0.0)
    back_order: Annotated[
        BackOrder, "For a printer with one side: all the backs follow the fronts, in this order."
    ] = "paired"
    bleed: Annotated[float, limits.BLEED_MM, "Millimetres around each card, for a copy shop."] = 0.0
    card_size: Annotated[CardSize | None, "poker, bridge, euro, tarot, mini, or WxH in mm."] = None
    large_print: Annotated[bool, "The players' aids in 14 pt, and cards in 11 pt."] = False
    booklet: Annotated[bool, "Also writes a booklet of each aid made of pages."] = False
    color: Annotated[bool, "Each game's spot colours, in place of black alone."] = False


@dataclass(frozen=True)
class Settings:
    format: Annotated[int, Between(1, FORMAT), "The version of this file's format."] = FORMAT
    title: Annotated[str, "The night's name, printed on the kits and the GM's sheets."] = ""
    adventure: Annotated[str, "A .md file or a folder, for the game that it names or none."] = ""
    seed: Annotated[Seed | None, "The same seed deals the same cards."] = None
    skip: Annotated[Cards | None, "Cards to leave out, as in 2,5,9-11. Needs a seed."] = None
    kit: Annotated[KitKind, "What a kit holds: everything, the least, or what is new."] = "full"
    night: Annotated[
        int | None,
        Between(1, limits.NIGHTS),
        "A kit deals no card of an earlier night's. Left out, it is 1, or 2 for a returning kit.",
    ] = None
    paper: Annotated[
        str | None, f"{', '.join(PAPERS)}, or your own. Left out, it follows the system's locale."
    ] = None
    language: Annotated[LanguageCode | None, "That of your own files, such as de or pt-BR."] = None
    templates: Annotated[FileRef | None, "A folder whose files override ours by name."] = None
    fonts: Annotated[tuple[FileRef, ...], "Font files for characters that ours lack."] = ()
    printer: PrinterSettings = field(default_factory=PrinterSettings)
    card_back: Annotated[str, "A picture for the backs of the cards."] = ""
    logo: Annotated[str, "A picture for every cover, page footer and card back."] = ""
    games: Annotated[tuple[FileRef, ...], "Folders that each hold a game.yaml."] = ()
    aids: Annotated[Mapping[str, AidEntry], "Your own aids, by name."] = field(default_factory=dict)
    shops: Annotated[Mapping[str, ShopEntry], "Corrects or adds to those of --shop."] = field(
        default_factory=dict
    )


def key_of(game: str) -> str:
    """Returns a game's name as a field's. The decoder reads past the underscores."""
    key = game.replace("-", "_")
    return f"_{key}" if key[:1].isdigit() or iskeyword(key) else key


def settings_shape(kinds: Sequence[GameKind]) -> type[Settings]:
    """Returns `Settings` with a section and house rules for each game, which it decodes itself."""

    def kept(shapes: Mapping[str, Any]) -> list[Any]:
        return [(key_of(n), Annotated[Any, Undecoded(shape)], None) for n, shape in shapes.items()]

    house = make_dataclass("HouseRules", kept({k.name: k.rules for k in kinds}), frozen=True)
    described = Annotated[house, "By game, rules file, then that file's own keys."]  # type: ignore[valid-type]
    sections = kept({kind.name: kind.settings for kind in kinds})
    sections.append(("house_rules", described, field(default_factory=house)))
    return make_dataclass("Settings", sections, bases=(Settings,), frozen=True)
