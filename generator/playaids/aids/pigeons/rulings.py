from playaids.aids.catalog import Aid, Context
from playaids.aids.pigeons.common import pigeon_context
from playaids.aids.rulings import rulings_context
from playaids.loading.project import Project


def context(project: Project) -> Context:
    return {**pigeon_context(project), **rulings_context(project.pigeons)}


AID = Aid("What is published, corrected, ruled and house-ruled", context)
