"""The kinds of worked example. Each plays its givens through the rules and names every step."""

from dataclasses import dataclass
from typing import Literal, Protocol

from playaids.rules.chance import scripted
from playaids.rules.peasants import carrying, combat, leader, luck, mob, pregens
from playaids.rules.peasants.book import Rules, WeaponKind
from playaids.rules.peasants.combat import Cover, Outfit, Target
from playaids.rules.peasants.rolls import nearest_elder_die, net_edge, roll_under, stat_roll
from playaids.rules.values import Steps


class Scene(Protocol):
    def work(self, rules: Rules) -> Steps: ...


@dataclass(frozen=True)
class NewPeasant:
    rolls: tuple[int, int, int]
    by_player: bool = False

    def work(self, rules: Rules) -> Steps:
        return {
            "die": rules.stats.die,
            "stats": pregens.stats_from(rules, self.rolls, by_player=self.by_player),
            "stat_range": pregens.stat_range(rules),
            "player_lucky_range": pregens.player_lucky_range(rules),
        }


@dataclass(frozen=True)
class StatRoll:
    stat: int
    lucky: int
    rolls: tuple[int, ...]
    trick: bool = False
    advantages: int = 0
    disadvantages: int = 0
    kills: bool = False

    def work(self, rules: Rules) -> Steps:
        edge = net_edge(rules, self.advantages, self.disadvantages)
        dice, kept, passed = stat_roll(rules, self.stat, scripted(self.rolls), edge)
        return {
            "dice": f"{len(dice)}d{rules.rolls.die}",
            "kept": kept,
            "passed": passed,
            "lucky": luck.after_roll(
                rules, self.lucky, passed=passed, trick=self.trick, edge=edge, kills=self.kills
            ),
        }


@dataclass(frozen=True)
class LuckyRoll:
    lucky: int
    die: int
    rolls: tuple[int, ...]
    advantages: int = 0
    disadvantages: int = 0

    def work(self, rules: Rules) -> Steps:
        edge = net_edge(rules, self.advantages, self.disadvantages)
        outcome = roll_under(self.lucky, self.die, scripted(self.rolls), edge)
        return {"kept": outcome.kept, "bad": not outcome.passed}


@dataclass(frozen=True)
class Dangers:
    def work(self, rules: Rules) -> Steps:
        usual = rules.damage.usual_toughness
        return {"elder_dice": rules.rolls.elder_dice, "usual_toughness": (usual.min, usual.max)}


LuckEvent = Literal[
    "deed",
    "extra action",
    "failed reroll",
    "survives",
    "survives at a disadvantage",
    "chosen leader",
    "order pays off",
    "gives free action",
    "follower dies",
    "replaced",
]


@dataclass(frozen=True)
class LuckLedger:
    lucky: int
    events: tuple[LuckEvent, ...]

    def work(self, rules: Rules) -> Steps:
        history = [self.lucky]
        for event, previous in zip(self.events, (None, *self.events), strict=False):
            history.append(self._after(rules, history[-1], event, repeated=event == previous))
        return {"lucky": tuple(history[1:])}

    @staticmethod
    def _after(rules: Rules, lucky: int, event: LuckEvent, *, repeated: bool) -> int:
        if event == "extra action":
            return luck.buy_extra_action(rules, lucky, just_bought_one=repeated)
        if event == "failed reroll":
            return luck.after_last_chance(rules, lucky, passed=False, trick=False)
        if event in ("survives", "survives at a disadvantage"):
            edge = net_edge(rules, 0, int(event != "survives"))
            return luck.after_elder_roll(rules, lucky, survived=True, edge=edge)
        return {
            "deed": luck.reward,
            "chosen leader": leader.on_chosen,
            "order pays off": leader.on_order_rewarded,
            "gives free action": leader.on_free_action_given,
            "follower dies": leader.on_follower_death,
            "replaced": leader.on_replaced,
        }[event](rules, lucky)


@dataclass(frozen=True)
class Blow:
    weapon: WeaponKind
    trick: bool = False
    leader: bool = False

    def work(self, rules: Rules) -> Steps:
        return {
            "weapon": combat.damage(rules, self.weapon),
            "damage": combat.damage(rules, self.weapon, trick=self.trick, leader=self.leader),
        }


@dataclass(frozen=True)
class MonsterAttack:
    die: int
    target: Target
    rolls: tuple[int, ...] = ()
    cover: Cover = "none"

    def work(self, rules: Rules) -> Steps:
        after = combat.monster_attack(
            rules, self.die, self.target, scripted(self.rolls), self.cover
        )
        return {
            "av": combat.armor_value(rules, self.target.outfit),
            "armor_die": "none" if after.armor_roll is None else f"d{rules.armor.die}",
            "av_after": combat.armor_value(rules, after.outfit),
            "last_chance": after.last_chance is not None,
            "fate": after.fate,
            "lucky": after.lucky,
        }


@dataclass(frozen=True)
class Skirmish:
    """A Trick attack, the monster's answer, and a Handy last chance."""

    handy: int
    tricky: int
    lucky: int
    weapon: WeaponKind
    outfit: Outfit
    monster_die: int
    trick_roll: int
    monster_roll: int
    armor_roll: int
    last_chance_roll: int

    def work(self, rules: Rules) -> Steps:
        passed = stat_roll(rules, self.tricky, scripted([self.trick_roll])).passed
        start = luck.within_limits(rules, self.lucky)
        lucky = luck.after_roll(rules, start, passed=passed, trick=True)
        av = combat.armor_value(rules, self.outfit)
        die = nearest_elder_die(rules, self.monster_die)
        faces = [
            min(die, self.monster_roll),
            *([self.armor_roll] if av else []),
            self.last_chance_roll,
        ]
        target = Target(lucky, self.outfit, last_chance_stat=self.handy)
        after = combat.monster_attack(rules, die, target, scripted(faces))
        return {
            "lucky_at_start": start,
            "trick_passed": passed,
            "damage": combat.damage(rules, self.weapon, trick=True) if passed else 0,
            "lucky_after_trick": lucky,
            "monster_die": die,
            "monster_roll": faces[0],
            "av": av,
            "armor_wrecked": after.outfit != self.outfit,
            "last_chance": after.last_chance is not None,
            "fate": after.fate,
            "lucky_at_end": after.lucky,
        }


@dataclass(frozen=True)
class Muster:
    players: int

    def work(self, rules: Rules) -> Steps:
        return {
            level: mob.starting_size(rules, self.players, level) for level in rules.mob.per_player
        }


@dataclass(frozen=True)
class Funeral:
    mob: int
    load_rolls: tuple[int, ...] = ()

    def work(self, rules: Rules) -> Steps:
        left, replaced = mob.replace_dead(self.mob)
        roll = scripted(self.load_rolls)
        return {
            "replaced": replaced,
            "mob": left,
            "mob_carries": carrying.mob_capacity(rules, left),
            "load_die": rules.carrying.loss_die,
            "loads_lost": sum(carrying.load_is_lost(rules, roll) for _ in self.load_rolls),
        }


@dataclass(frozen=True)
class MobOrder:
    leader_lucky: int
    order_roll: int
    mob_rolls: tuple[int, ...]

    def work(self, rules: Rules) -> Steps:
        roll = scripted([self.order_roll, *self.mob_rolls])
        return {
            "obeys": leader.direct_mob(rules, self.leader_lucky, roll).passed,
            "mob_passes": sum(mob.roll_as_one(rules, roll).passed for _ in self.mob_rolls),
        }


@dataclass(frozen=True)
class Vote:
    votes: tuple[str, ...]

    def work(self, rules: Rules) -> Steps:
        return {"leader": leader.elected(self.votes) or "whoever claims it"}


@dataclass(frozen=True)
class Load:
    items: int
    shield: bool = False

    def work(self, rules: Rules) -> Steps:
        return {"free_hands": carrying.free_hands(rules, self.items, shield=self.shield)}


SCENES: dict[str, type[Scene]] = {
    "new peasant": NewPeasant,
    "stat roll": StatRoll,
    "lucky roll": LuckyRoll,
    "dangers": Dangers,
    "luck": LuckLedger,
    "blow": Blow,
    "monster attack": MonsterAttack,
    "skirmish": Skirmish,
    "muster": Muster,
    "funeral": Funeral,
    "mob order": MobOrder,
    "vote": Vote,
    "load": Load,
}

ON_QUICKSTART = {"agnes and the troll": Skirmish}
"""The example on the quick-start, by name."""
