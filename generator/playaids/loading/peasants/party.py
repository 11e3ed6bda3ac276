"""The players' own peasants, checked against the rules."""

from collections.abc import Sequence

from playaids.loading.peasants.settings import Character
from playaids.problems import Located, Place, Report, quoted
from playaids.rules.peasants import carrying
from playaids.rules.peasants.book import Rules
from playaids.rules.values import RuleError


def spare_hands(rules: Rules, who: Character) -> int | None:
    """After their gear and shield. None if even those are too much."""
    try:
        return carrying.free_hands(rules, int(who.gear is not None), shield=who.armor.shield)
    except RuleError:
        return None


def check_party(rules: Rules, party: Sequence[Character], report: Report) -> None:
    for who in party:
        spare = spare_hands(rules, who)
        if spare is None or spare < len(who.carrying):
            report.warn(
                _place(who),
                f"{quoted(who.name)} has more than their hands can hold: the rules give "
                f"{rules.carrying.hands}, and gear and a shield count",
                "Unless they have a container, hand something to the mob.",
            )
    leaders = [who for who in party if who.leader]
    for rival in leaders[1:]:
        message = f"{quoted(rival.name)} and {quoted(leaders[0].name)} are both the Leader"
        report.error(_place(rival), message, "There is only one. Keep leader: true on one of them.")


def _place(who: Character) -> Place | None:
    return who.name.place if isinstance(who.name, Located) else None
