from playaids.aids.catalog import Aid, Context
from playaids.aids.peasants.common import peasant_context
from playaids.loading.project import Project
from playaids.rules.peasants import pregens


def dealt(project: Project, size: int) -> list[pregens.Peasant]:
    game, seed = project.peasants, project.settings.seed or ""
    return list(pregens.deal(game.rules, game.tables, seed, project.first_card, size))


def context(project: Project) -> Context:
    peasants = dealt(project, project.settings.peasants.count)
    return {**peasant_context(project), "peasants": peasants, "spares": [], "blanks": 0}


AID = Aid("Pre-generated peasants, poker size, nine to a sheet", context)
