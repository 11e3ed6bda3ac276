from dataclasses import asdict

from playaids.aids.catalog import Aid, Context
from playaids.aids.peasants.common import peasant_context
from playaids.loading.project import Project


def context(project: Project) -> Context:
    characters = [asdict(each) for each in project.settings.peasants.characters]
    return {**peasant_context(project), "characters": characters, "blanks": int(not characters)}


AID = Aid("Character sheets: blank, or one for each character in the settings", context)
