"""Stops a build that would pass over a GM's copy of a template that a frame has replaced."""

from playaids.press.template.search_path import Folders
from playaids.problems import InputError, Place, Problem

COVER = ("shared/cover", "shared/kit", "shared/kit-words", "shared/more-contents")
RETIRED = {
    "peasants/kit.xml": COVER,
    "pigeons/kit.xml": COVER,
    "peasants/adventure.xml": (
        *("peasants/adventure-extras", "peasants/adventure-handouts"),
        *("peasants/adventure-parts", "peasants/adventure-styles"),
    ),
    "pigeons/adventure.xml": (
        *("pigeons/adventure-pieces", "pigeons/adventure-styles", "pigeons/small-handouts"),
    ),
}
"""The files that each of these templates was made of, up to release 1.2.0."""


def refuse_retired_parts(folders: Folders, template: str) -> None:
    """Raises an error for each file in the folders that the template no longer reads."""
    message = f"this is from an earlier release, and {template} no longer uses it"
    fix = (
        f"Move it away, with any old copy of {template}. Then run `playaids template {template}`,"
        " and make your changes in the new copy."
    )
    found = (folders.find(f"{name}.xml") for name in RETIRED.get(template, ()))
    if problems := [Problem(Place(path), message, fix) for path in found if path]:
        raise InputError(*problems)
