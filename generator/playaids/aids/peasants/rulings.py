from playaids.aids.catalog import Aid, Context
from playaids.aids.peasants.common import peasant_context
from playaids.aids.rulings import rulings_context
from playaids.loading.project import Project


def context(project: Project) -> Context:
    return {**peasant_context(project), **rulings_context(project.peasants)}


AID = Aid("What is published, corrected, ruled and house-ruled", context)
