"""Tonight's pages and forecast."""

import re
from typing import Any

from page.calls import Request, listed
from page.wording import label


def build(request: Request, aid: str) -> dict[str, Any]:
    """Builds one aid. Also lists the others, for the page to offer."""
    project = request.load()
    result = project.build(aid, progress=request.progress)
    titles = project.titles()
    made = result.aids[-1]  # The booklet, if there is one.
    folding = [note for note in result.notes if note.startswith(("Booklets:", "Of "))]
    return {
        "pdf": result.files[made.file],
        "file": made.file,
        "pages": made.pages,
        "sheets": made.sheets,
        "duplex": made.duplex,
        "fronts": made.fronts,
        "pieces": [piece._asdict() for piece in made.pieces],
        "repeats": made.repeats,
        "blanks": made.blanks,
        "folding": [re.sub(r"^Of \S+, f", "F", n) for n in folding if result.aids[1:]],
        "seed": result.seed,
        "warnings": listed(result.warnings),
        "aids": [each | {"title": titles[each["name"]] or _title(each)} for each in project.aids()],
    }


def _title(aid: dict[str, Any]) -> str:
    return label(aid["name"].removeprefix(f"{aid['game']}-").replace("-", "_"))


def choices(request: Request, aid: str) -> dict[str, list[str]]:
    """Returns the options that change the aid, which are the controls to show."""
    return request.load().choices(aid)


def forecast(request: Request, game: str) -> dict[str, Any]:
    """Returns the forecast's one line."""
    answer = request.load(game=game).forecast(progress=request.progress)
    return {"headline": answer.headline, "warnings": listed(answer.warnings)}
