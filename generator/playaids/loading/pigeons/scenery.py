"""A map's scenery: letters that stand for a wall or open ground with a picture on it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from playaids.loading.formats.nodes import place_of
from playaids.problems import Report, quoted
from playaids.rules.pigeons.board import Prop, Street


@dataclass(frozen=True)
class Scenery:
    name: str
    picture: str
    wall: Annotated[bool, "If false, it is open ground."] = True


def check_scenery(
    scenery: Collection[str], taken: Collection[str], drawn: Collection[str], report: Report
) -> None:
    """Refuses a letter that is not one letter, means something else, or is not on the map."""
    for letter in scenery:
        place, named = place_of(letter), quoted(letter)
        if len(letter) != 1:
            fix = 'Write the letter first: "K: {name: Cake, picture: cake.png}".'
            report.error(place, f"{named} cannot be scenery, as it is not one letter", fix)
        elif letter in taken:
            message = f"{named} cannot be scenery, as it already means something on this map"
            report.error(place, message, "Choose another letter.")
        elif letter not in drawn:
            fix = "Put it on the map, or take it out of the scenery."
            report.error(place, f"{named} is in the scenery but not on the map", fix)


def with_scenery(street: Street, rows: Sequence[str], scenery: Mapping[str, Scenery]) -> Street:
    """The street with its props, and with those that are walls among its walls."""
    props, walls = [], street.walls
    for letter, each in scenery.items():
        squares = frozenset(
            (x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == letter
        )
        props.append(Prop(each.name, each.picture, squares))
        if each.wall:
            walls |= squares
    return street._replace(walls=walls, props=tuple(props))
