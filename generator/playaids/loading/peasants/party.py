"""The players' own peasants, checked against the rules."""

from collections.abc import Sequence

from playaids.loading.formats.nodes import place_of
from playaids.loading.peasants.settings import Character
from playaids.problems import Report, quoted
from playaids.rules.peasants import carrying
from playaids.rules.peasants.book import Rules
from playaids.rules.values import RuleError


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
