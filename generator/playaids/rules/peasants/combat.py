"""Dealing damage, and what stands between a monster and a dead peasant."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from playaids.rules.chance import Roll
from playaids.rules.peasants import luck
from playaids.rules.peasants.book import BodyArmor, Rules, WeaponKind
from playaids.rules.peasants.rolls import Outcome, net_edge, roll_under, stat_roll

Piece = Literal["body", "helmet", "shield"]
Cover = Literal["none", "partial", "full"]
Fate = Literal["out of reach", "missed", "saved by armor", "escaped", "dead"]


@dataclass(frozen=True)
class Outfit:
    body: BodyArmor | None = None
    helmet: bool = False
    shield: bool = False

    def without(self, choice: Piece) -> "Outfit":
        """The outfit less the chosen piece, or less another when that one is not worn."""
        piece = next(worn for worn in (choice, "helmet", "shield", "body") if getattr(self, worn))
        if piece == "body":
            return replace(self, body=None)
        return replace(self, helmet=False) if piece == "helmet" else replace(self, shield=False)


@dataclass(frozen=True)
class Target:
    """A peasant under attack, with the choices that their player would make."""

    lucky: int
    outfit: Outfit = Outfit()
    last_chance_stat: int | None = None
    last_chance_is_trick: bool = False
    gives_up: Piece = "helmet"


class Aftermath(NamedTuple):
    fate: Fate
    lucky: int
    outfit: Outfit
    attack: Outcome | None = None
    armor_roll: int | None = None
    last_chance: Outcome | None = None


def damage(rules: Rules, weapon: WeaponKind, *, trick: bool = False, leader: bool = False) -> int:
    table = rules.damage
    return table.weapons[weapon] + trick * table.trick_bonus + leader * table.leader_bonus


def armor_value(rules: Rules, outfit: Outfit) -> int:
    body = rules.armor.body[outfit.body] if outfit.body else 0
    return body + outfit.helmet * rules.armor.helmet + outfit.shield * rules.armor.shield


def take_hit(rules: Rules, target: Target, roll: Roll) -> Aftermath:
    outfit, armor_roll = target.outfit, None
    if value := armor_value(rules, outfit):
        armor_roll = roll(rules.armor.die)
        if armor_roll <= value:
            return Aftermath("saved by armor", target.lucky, outfit, None, armor_roll)
        if armor_roll >= rules.armor.wrecked_on:
            outfit = outfit.without(target.gives_up)
    if target.last_chance_stat is None or not luck.has_last_chance(rules, target.lucky):
        return Aftermath("dead", target.lucky, outfit, None, armor_roll)
    chance = stat_roll(rules, target.last_chance_stat, roll)
    lucky = luck.after_last_chance(
        rules, target.lucky, passed=chance.passed, trick=target.last_chance_is_trick
    )
    fate: Fate = "escaped" if chance.passed else "dead"
    return Aftermath(fate, lucky, outfit, None, armor_roll, chance)


def cover_edge(rules: Rules, cover: Cover) -> int:
    return net_edge(rules, int(cover == "partial"), 0)


def monster_attack(
    rules: Rules, die: int, target: Target, roll: Roll, cover: Cover = "none"
) -> Aftermath:
    if cover == "full":
        return Aftermath("out of reach", target.lucky, target.outfit)
    attack = roll_under(target.lucky, die, roll, cover_edge(rules, cover))
    if attack.passed:
        return Aftermath("missed", target.lucky, target.outfit, attack)
    return take_hit(rules, target, roll)._replace(attack=attack)
