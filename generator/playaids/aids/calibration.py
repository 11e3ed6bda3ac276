from playaids.aids.catalog import Aid, Context
from playaids.loading.project import Project


def context(project: Project) -> Context:
    return {"games": [f"{g.credit.title} ({g.credit.site})" for g in project.games.values()]}


AID = Aid("Checks a printer's scale and two-sided alignment", context)
