from playaids.aids.catalog import Aid, Part
from playaids.aids.pigeons.common import pigeon_context
from playaids.loading.project import Project


def parts(project: Project) -> list[Part]:
    table = project.settings.pigeons
    return [
        Part("pigeons-quickstart", copies=table.players),
        Part("pigeons-sheet", changes={"blanks": max(0, table.players - len(table.characters))}),
        Part("pigeons-reference"),
        Part("pigeons-gm"),
        Part("pigeons-words"),
        Part("pigeons-tiles"),
        Part("pigeons-board"),
        Part("pigeons-rulings"),
    ]


AID = Aid("One file for the night, with the right number of copies", pigeon_context, parts)
