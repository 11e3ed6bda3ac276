"""Inks, and whether text in one can be read on another."""

from playaids.problems import Place, Problem, quoted

GREY = {"black": 0, "white": 1}


def fill_operator(ink: str) -> str:
    return f"{GREY[ink]} g"


def hard_to_read(text: str, ink: str, ground: str | None, place: Place | None) -> Problem | None:
    if ink != ground:
        return None
    message = f"{quoted(text.strip())} is {ink} on {ground}"
    return Problem(place, message, "Change its ink, or the fill behind it.")
