from playaids.aids.catalog import Aid, Context
from playaids.aids.pigeons.common import pigeon_context
from playaids.loading.project import Project


def context(project: Project) -> Context:
    return {
        **pigeon_context(project),
        "stunts": dict(project.settings.pigeons.stunts),
        "two_letter_words": project.pigeons.words.printable(2),
    }


AID = Aid("Tile and turn cards for each player, and your stunts", context)
