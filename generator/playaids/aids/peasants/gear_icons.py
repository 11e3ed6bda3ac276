"""The icon for a piece of gear."""

from playaids.aids.peasants.wording import meanings

ICONS = {"pitchfork": "pitchfork", "dagger, knife": "dagger", "ax, axe": "axe"}


def gear_icon(name: str) -> str:
    return next(iter(meanings(ICONS, name)), "")
