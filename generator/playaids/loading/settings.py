"""The shape of playaids.yaml."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from playaids.loading import limits
from playaids.loading.hints import FileRef, Seed, Undecoded
from playaids.loading.peasants import PeasantSettings
from playaids.loading.pigeons import PigeonSettings
from playaids.rules.peasants.book import Rules as PeasantRules
from playaids.rules.pigeons.book import Rules as PigeonRules
from playaids.rules.values import Between

FILE_NAME = "playaids.yaml"
FORMAT = 1

PaperName = Literal["letter", "a4"]
Duplex = Literal["none", "long-edge", "short-edge", "fold"]
Offset = Annotated[float, limits.OFFSET_MM]


@dataclass(frozen=True)
class PrinterSettings:
    duplex: Annotated[Duplex, "How cards get their backs."] = "none"
    back_offset: Annotated[
        tuple[Offset, Offset], "Millimetres right and down, from the calibration sheet."
    ] = (0.0, 0.0)
    bleed: Annotated[float, limits.BLEED_MM, "Millimetres around each card, for a copy shop."] = 0.0


@dataclass(frozen=True)
class HouseRules:
    peasants: Annotated[Any, Undecoded(PeasantRules)] = None
    pigeons: Annotated[Any, Undecoded(PigeonRules)] = None


@dataclass(frozen=True)
class Settings:
    format: Annotated[int, Between(1, FORMAT), "The version of this file's format."] = FORMAT
    title: Annotated[str, "The night's name, printed on the kits and the GM's sheets."] = ""
    seed: Annotated[Seed | None, "The same seed deals the same peasants."] = None
    paper: Annotated[PaperName | None, "Left out, it follows the system's locale."] = None
    templates: Annotated[FileRef | None, "A folder whose files override ours by name."] = None
    fonts: Annotated[tuple[FileRef, ...], "TrueType files for characters that ours lack."] = ()
    printer: PrinterSettings = field(default_factory=PrinterSettings)
    peasants: PeasantSettings = field(default_factory=PeasantSettings)
    pigeons: PigeonSettings = field(default_factory=PigeonSettings)
    house_rules: Annotated[HouseRules, "By game, rules file, then that file's own keys."] = field(
        default_factory=HouseRules
    )
