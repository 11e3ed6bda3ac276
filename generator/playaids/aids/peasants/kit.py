from playaids.aids.catalog import Aid, Part
from playaids.aids.peasants.common import mob_size, peasant_context
from playaids.aids.peasants.deck import dealt
from playaids.loading.project import Project

BLANK_CARDS = 2
SPARES_TO_FILL_A_SHEET = 8


def pregens_needed(project: Project) -> int:
    return project.settings.peasants.players + mob_size(project)


def parts(project: Project) -> list[Part]:
    table, needed = project.settings.peasants, pregens_needed(project)
    peasants = dealt(project, needed + SPARES_TO_FILL_A_SHEET)
    deck = {"peasants": peasants[:needed], "spares": peasants[needed:], "blanks": BLANK_CARDS}
    return [
        Part("peasants-quickstart", copies=table.players),
        Part("peasants-sheet", changes={"blanks": max(0, table.players - len(table.characters))}),
        Part("peasants-deck", changes=deck),
        Part("peasants-reference"),
        Part("peasants-elder"),
        Part("peasants-rulings"),
    ]


AID = Aid("One file for the night, with the right number of copies", peasant_context, parts)
