"""The shape of `pigeons:` in the settings file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from playaids.loading.aid_data import rows_of
from playaids.loading.decoding.annotations import FileRef, Players, RangeOf, Undecoded
from playaids.rules.pigeons import turn
from playaids.rules.pigeons.alphabet import Letter
from playaids.rules.pigeons.scaling import Difficulty
from playaids.rules.values import Between

Stat = Annotated[int, RangeOf("pigeon stat")]
Health = Annotated[int, Between(1, 999)]


@dataclass(frozen=True)
class Character:
    name: str
    grit: Stat
    hustle: Stat
    street_smarts: Stat
    health: Annotated[Health | None, "Left out, the sheet shows our suggestion."] = None
    one_liner: str = ""
    picture: Annotated[str, "A PNG, JPEG or SVG file for the sheet."] = ""

    @property
    def pigeon(self) -> turn.Pigeon:
        return turn.Pigeon(self.grit, self.hustle, self.street_smarts)


@dataclass(frozen=True)
class Words:
    file: Annotated[FileRef | None, "One word on each line. It replaces our list."] = None
    add: Annotated[FileRef | tuple[str, ...], "More words: a list or a file."] = ()
    drop: Annotated[FileRef | tuple[str, ...], "Words that do not count: a list or a file."] = ()


@dataclass(frozen=True)
class PigeonSettings:
    players: Annotated[Players, "Sets the kit's copies."] = 4
    difficulty: Annotated[Difficulty, "Scales every monster's toughness."] = "normal"
    characters: Annotated[
        Any, rows_of(Character), "A list or a table file. Each gets a filled sheet."
    ] = ()
    stunts: Annotated[Mapping[Letter, str], "Your note for a letter, on extra cards."] = field(
        default_factory=dict
    )
    words: Annotated[
        Any, Undecoded(FileRef | tuple[str, ...] | Words), "Your word list, or changes to ours."
    ] = None
    adventure: Annotated[str, "A folder, or the name of one of ours. It joins the kit."] = ""
    card_back: Annotated[str, "A picture for the backs of this game's cards."] = ""
