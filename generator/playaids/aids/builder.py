"""Takes aids through the press, and traces its faults back to the user's files.

The catalog imports this module even for `list`, so reportlab and Jinja are imported late here.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from playaids.aids.catalog import Context, Entry, Part, catalog
from playaids.loading import bundled
from playaids.loading.files import read_bytes, read_text
from playaids.loading.project import Project
from playaids.press import sheets
from playaids.press.folders import Folders
from playaids.press.sheets import Card, Printer, Section
from playaids.problems import InputError, Place, Problem, Report

if TYPE_CHECKING:
    from playaids.press.press import Press

OnProgress = Callable[[str, float], None]
"""Told what is being made, and what share of it is done."""

LAYOUT_SHARE = 0.7
MOST_ALIKE = 3


class BuiltAid(NamedTuple):
    name: str
    pdf: bytes
    pages: int
    duplex: str
    cards: Sequence[Card]


class Builder:
    """One build. A kit reuses the aids that the same build has already laid out."""

    def __init__(
        self, project: Project, report: Report, progress: OnProgress = lambda name, share: None
    ) -> None:
        from playaids.press.preflight import Preflight

        self._project, self._report, self._progress = project, report, progress
        self._sections: dict[str, Section] = {}
        self._reported: Counter[tuple[object, ...]] = Counter()
        self._press = _press_for(project, report)
        self._preflight = Preflight(self._press.paper)

    def print(self, entry: Entry) -> BuiltAid | None:
        """None when the aid cannot be printed right. The report says why."""
        from playaids.press.pdf import Job, write_pdf

        try:
            sections = self._kit(entry) if entry.aid.parts else [self._section(Part(entry.name))]
            pages = sheets.pages(sections)
            errors, warnings = self._preflight.check(pages)
            if errors:
                raise InputError(*errors)
        except InputError as error:
            self._tell(entry.name, error.problems)
            return None
        for warning in warnings:
            self._report.warn(None, f"{entry.name}, {warning.message}", warning.fix)
        printer, first = self._press.printer, sections[0]
        duplex = "none"
        if sheets.is_two_sided(sections):
            duplex = "short-edge" if printer.duplex == "short-edge" else "long-edge"
        size = first.paper.width, first.paper.height
        job = Job(first.title, first.language, *size, duplex, printer.fillable)

        def advance(done: int, of: int) -> None:
            self._progress(entry.name, LAYOUT_SHARE + (1 - LAYOUT_SHARE) * done / of)

        return BuiltAid(entry.name, write_pdf(job, pages, advance), len(pages), duplex, first.cards)

    def _section(self, part: Part) -> Section:
        entry = catalog()[part.aid]
        section = None if part.changes else self._sections.get(part.aid)
        if section is None:
            section = self._press.compose(
                entry.template,
                {**entry.aid.context(self._project), **part.changes},
                lambda done, of: self._progress(part.aid, LAYOUT_SHARE * done / of),
            )
            if not part.changes:
                self._sections[part.aid] = section
        return section._replace(sheets=list(section.sheets) * part.copies)

    def _kit(self, entry: Entry) -> list[Section]:
        parts = entry.aid.parts(self._project) if entry.aid.parts else []
        sections = [self._section(part) for part in parts]
        two_sided = sheets.is_two_sided(sections)
        sides = 2 if two_sided else 1
        contents: dict[str, Context] = {}
        used = 1
        for part, section in zip(parts, sections, strict=True):
            last_front = (used + len(section.sheets) - 1) * sides + 1
            contents[part.aid] = {
                "copies": part.copies,
                "sheets": len(section.sheets),
                "first_page": used * sides + 1,
                "last_page": last_front + bool(section.sheets[-1].back),
                "pieces": dict(Counter(piece.kind for piece in section.pieces)),
            }
            used += len(section.sheets)
        facts = {"contents": contents, "sheets": used, "two_sided": two_sided}
        return [self._section(Part(entry.name, changes=facts)), *sections]

    def _tell(self, aid: str, problems: Sequence[Problem]) -> None:
        """One cause, such as an odd seed, would otherwise be reported for every card and aid."""
        template = catalog()[aid].template
        for place, message, fix, _ in problems:
            place = place or Place(self._press.folders.find(template) or Path(template))
            exact, alike = (place, message.split(": ")[-1].split(' in "')[0]), (place, fix)
            if not self._reported[exact] and self._reported[alike] < MOST_ALIKE:
                self._reported.update([exact, alike])
                self._report.error(place, f"{aid}, {message}", fix)


def _press_for(project: Project, report: Report) -> "Press":
    from playaids.press.press import Press

    settings, own = project.settings, project.settings.templates
    folders = Folders(
        [own.path, bundled.TEMPLATES] if own else [bundled.TEMPLATES],
        partial(read_text, report=report),
        read_bytes,
    )
    chosen = settings.printer
    printer = Printer(
        settings.paper or "letter",
        chosen.duplex,
        chosen.back_offset,
        chosen.bleed,
        project.fillable,
    )
    return Press(folders, bundled.FONTS, [font.path for font in settings.fonts], printer)
