"""The shape of `peasants:` in the settings file, and the check of its characters."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from playaids.loading import limits
from playaids.loading.aid_data import rows_of
from playaids.loading.decoding.annotations import Players, RangeOf, Seed, Undecoded
from playaids.loading.formats.nodes import place_of
from playaids.loading.tables import table_of
from playaids.problems import Report, quoted
from playaids.rules.peasants import carrying
from playaids.rules.peasants.book import Difficulty, Rules, WeaponKind
from playaids.rules.peasants.combat import Outfit
from playaids.rules.peasants.forecast import Assumptions
from playaids.rules.peasants.night import Veteran
from playaids.rules.peasants.pregens import Gear
from playaids.rules.values import Between, RuleError

Stat = Annotated[int, RangeOf("peasant stat")]
TextTable = Annotated[Any, table_of(str), "A file or a list replaces our table; add extends it."]


@dataclass(frozen=True)
class CarriedGear:
    name: str
    kind: WeaponKind
    damage: Annotated[int | None, "Ignored: damage is worked out from the kind."] = None


@dataclass(frozen=True)
class Character:
    name: str
    handy: Stat
    tricky: Stat
    lucky: Annotated[int, RangeOf("peasant lucky")]
    look: str = ""
    trait: str = ""
    occupation: str = ""
    gear: CarriedGear | None = None
    card: int | None = None
    seed: Seed | None = None
    picture: Annotated[str, "A PNG, JPEG or SVG file for the sheet."] = ""
    armor: Outfit = field(default_factory=Outfit)
    carrying: Annotated[tuple[str, ...], "What they have besides their gear."] = ()
    leader: bool = False
    notes: str = ""

    def as_veteran(self) -> Veteran:
        weapon = self.gear.kind if self.gear else "plain"
        return Veteran(self.handy, self.tricky, self.lucky, weapon, self.armor, self.leader)


@dataclass(frozen=True)
class TableSettings:
    names: TextTable = None
    bynames: TextTable = None
    looks: TextTable = None
    traits: TextTable = None
    occupations: TextTable = None
    gear: Annotated[Any, table_of(Gear), "Like the others, with a name and a kind."] = None


@dataclass(frozen=True)
class PeasantSettings:
    players: Annotated[Players, "Sets the mob's size and the kit's copies."] = 4
    difficulty: Annotated[Difficulty, "Sets the mob's size."] = "normal"
    count: Annotated[int, Between(1, limits.DECK), "Peasants in the deck."] = 27
    tables: TableSettings = field(default_factory=TableSettings)
    characters: Annotated[
        Any, rows_of(Character), "A list or a table file. Each gets a filled sheet."
    ] = ()
    adventure: Annotated[str, "A folder, or the name of one of ours. It joins the kit."] = ""
    card_back: Annotated[str, "A picture for the backs of this game's cards."] = ""
    forecast: Annotated[Any, Undecoded(Assumptions), "Overrides the forecast's assumptions."] = None


def spare_hands(rules: Rules, who: Character) -> int | None:
    """The hands left free by their gear and shield. None if even those are too much."""
    try:
        return carrying.free_hands(rules, int(who.gear is not None), shield=who.armor.shield)
    except RuleError:
        return None


def check_party(rules: Rules, party: Sequence[Character], report: Report) -> None:
    for who in party:
        spare = spare_hands(rules, who)
        if spare is None or spare < len(who.carrying):
            limit = f"the rules give {rules.carrying.hands}, and gear and a shield count"
            message = f"{quoted(who.name)} has more than their hands can hold: {limit}"
            fix = "Unless they have a container, hand something to the mob."
            report.warn(place_of(who.name), message, fix)
    leaders = [who for who in party if who.leader]
    for rival in leaders[1:]:
        message = f"{quoted(rival.name)} and {quoted(leaders[0].name)} are both the Leader"
        fix = "There is only one. Keep leader: true on one of them."
        report.error(place_of(rival.name), message, fix)
