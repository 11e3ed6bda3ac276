"""The shape of content/peasants/rules/: one field of `Rules` for each file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from playaids.rules.values import Amount, Between, Conflict, Die, Positive

WeaponKind = Literal["plain", "small", "big"]
BodyArmor = Literal["light", "medium", "heavy"]
Difficulty = Literal["easy", "normal", "hard"]

MOST_ELDER_DICE = 8
"""The most dice that the Elder's table of odds has room for."""


@dataclass(frozen=True)
class Stats:
    min: Amount
    max: Positive
    die: Die
    player_lucky_bonus: Amount


@dataclass(frozen=True)
class Rolls:
    die: Die
    elder_dice: tuple[Die, ...]
    extra_dice: Annotated[int, Between(1, 3)]


@dataclass(frozen=True)
class Luck:
    cap: Annotated[int, Between(1, 30)]
    floor: Amount
    reward: Amount
    rewards_stack: bool
    extra_action_cost: Amount
    last_chance_minimum: Amount
    last_chance_earns: bool
    surviving_earns: bool


@dataclass(frozen=True)
class Toughness:
    min: Positive
    max: Positive


@dataclass(frozen=True)
class Damage:
    weapons: Mapping[WeaponKind, Amount]
    trick_bonus: Amount
    leader_bonus: Amount
    usual_toughness: Toughness


@dataclass(frozen=True)
class Armor:
    die: Die
    wrecked_on: Positive
    body: Mapping[BodyArmor, Amount]
    helmet: Amount
    shield: Amount

    @property
    def best(self) -> int:
        return max(self.body.values()) + self.helmet + self.shield


@dataclass(frozen=True)
class Mob:
    per_player: Mapping[Difficulty, Annotated[int, Between(0, 10)]]
    stat: Positive


@dataclass(frozen=True)
class Leader:
    order_reward: Amount
    free_action_cost: Amount
    death_penalty: Amount


@dataclass(frozen=True)
class Carrying:
    hands: Positive
    shield_hands: Amount
    per_mob_member: Amount
    loss_die: Die
    lost_up_to: Positive


@dataclass(frozen=True)
class Rules:
    stats: Stats
    rolls: Rolls
    luck: Luck
    damage: Damage
    armor: Armor
    mob: Mob
    leader: Leader
    carrying: Carrying

    def conflicts(self) -> Iterator[Conflict]:
        stats, luck, armor, carrying = self.stats, self.luck, self.armor, self.carrying
        usual = self.damage.usual_toughness
        never_above = [
            ("stats.min", stats.min, "stats.max", stats.max),
            ("stats.die", stats.die, "stats.max", stats.max),
            ("stats.min", stats.min, "luck.cap", luck.cap),
            ("armor.wrecked_on", armor.wrecked_on, "armor.die", armor.die),
            ("damage.usual_toughness.min", usual.min, "damage.usual_toughness.max", usual.max),
            ("carrying.shield_hands", carrying.shield_hands, "carrying.hands", carrying.hands),
            ("carrying.lost_up_to", carrying.lost_up_to, "carrying.loss_die", carrying.loss_die),
        ]
        for key, value, limit_key, limit in never_above:
            if value > limit:
                yield Conflict(
                    (key, limit_key),
                    f"{key} ({value}) is above {limit_key} ({limit})",
                    f"Lower {key} or raise {limit_key}.",
                )
        cost = max(1, luck.extra_action_cost, luck.last_chance_minimum)
        if luck.cap - luck.floor < cost:
            yield Conflict(
                ("luck",),
                f"with Luck from {luck.floor} to {luck.cap}, nobody could ever spend {cost}",
                "Raise luck.cap, or lower luck.floor or the cost.",
            )
        if armor.best >= min(armor.die, armor.wrecked_on):
            yield Conflict(
                ("armor",),
                f"the best armor, with helmet and shield, has AV {armor.best}: on a "
                f"d{armor.die} wrecked on {armor.wrecked_on}, it could never fail",
                "Lower an armor value, or raise armor.die and armor.wrecked_on above that AV.",
            )
        dice = self.rolls.elder_dice
        if not 0 < len(dice) <= MOST_ELDER_DICE or list(dice) != sorted(set(dice)):
            yield Conflict(
                ("rolls.elder_dice",),
                f"rolls.elder_dice needs 1 to {MOST_ELDER_DICE} different dice, smallest first",
                "Write the sizes in rising order.",
            )
