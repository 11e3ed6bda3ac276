"""Takes aids through the press, and traces its faults back to the user's files.

The catalog imports this module even for `list`, so reportlab and Jinja are imported late here.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from playaids.aids.catalog import Context, Entry, Part, catalog
from playaids.loading import bundled
from playaids.loading.files import read_text
from playaids.loading.problems import InputError, Place, Problem, Report, quoted
from playaids.loading.project import Project
from playaids.press import sheets
from playaids.press.faults import Fault, PressError, Source
from playaids.press.sheets import Card, Printer, Section

if TYPE_CHECKING:
    from playaids.press.press import Press

Progress = Callable[[str, float], None]
"""Told what is being made, and what share of it is done."""

LAYOUT_SHARE = 0.7
SHORT_TEXT = 20
MOST_ALIKE = 3


class Printed(NamedTuple):
    name: str
    pdf: bytes
    pages: int
    duplex: str
    cards: Sequence[Card]


class PrintShop:
    """One build. A kit reuses the aids that the same build has already laid out."""

    def __init__(
        self, project: Project, report: Report, progress: Progress = lambda name, share: None
    ) -> None:
        from playaids.press.preflight import Preflight

        self._project, self._report, self._progress = project, report, progress
        self._sections: dict[str, Section] = {}
        self._reported: Counter[tuple[object, ...]] = Counter()
        try:
            self._press = _press_for(project, report)
        except PressError as error:
            raise InputError(*(self._problem("setting up", f) for f in error.faults)) from error
        self._preflight = Preflight(self._press.paper)

    def print(self, entry: Entry) -> Printed | None:
        """None when the aid cannot be printed right. The report says why."""
        from playaids.press.pdf import Job, write_pdf

        try:
            sections = self._kit(entry) if entry.aid.parts else [self._section(Part(entry.name))]
            pages = sheets.pages(sections)
            errors, warnings = self._preflight.check(pages)
            if errors:
                raise PressError(*errors)
        except PressError as error:
            self._tell(entry.name, error.faults)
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

        return Printed(entry.name, write_pdf(job, pages, advance), len(pages), duplex, first.cards)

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

    def _tell(self, aid: str, faults: Sequence[Fault]) -> None:
        """One cause, such as an odd seed, would otherwise be reported for every card and aid."""
        for fault in faults:
            problem = self._problem(aid, fault)
            exact = (problem.place, fault.character or fault.message.split(": ")[-1])
            alike = (problem.place, fault.fix)
            if not self._reported[exact] and self._reported[alike] < MOST_ALIKE:
                self._reported.update([exact, alike])
                self._report.problems.append(problem)

    def _problem(self, aid: str, fault: Fault) -> Problem:
        """Points at the user's own text when that is the likely cause, or else at the template."""
        template = Place(*fault.source) if fault.source else None
        if template is None and aid in catalog():
            template = Place(self._press.folders.find(catalog()[aid].template) or Path(aid))
        message = f"{aid}, {fault.message}"
        text, origin = self._report.origin_of(fault.texts, fault.character) or ("", None)
        is_theirs = origin and not origin.file.is_relative_to(bundled.CONTENT)
        if is_theirs and (fault.character or len(text) > SHORT_TEXT):
            said = "" if text[:SHORT_TEXT] in fault.message else f", in {quoted(text)}"
            return Problem(origin, message + said, fault.fix)
        return Problem(template, message, fault.fix)


def _press_for(project: Project, report: Report) -> "Press":
    from playaids.press.press import Press
    from playaids.press.templating import Folders

    def read(path: Path) -> str:
        try:
            return read_text(path, report)
        except InputError as error:
            (problem,) = error.problems
            source = Source(*problem.place) if problem.place else None
            raise PressError(Fault(source, problem.message, problem.fix)) from error

    settings, own = project.settings, project.settings.templates
    folders = Folders([own.path, bundled.TEMPLATES] if own else [bundled.TEMPLATES], read)
    chosen = settings.printer
    printer = Printer(
        settings.paper or "letter",
        chosen.duplex,
        chosen.back_offset,
        chosen.bleed,
        project.fillable,
    )
    return Press(folders, bundled.FONTS, [font.path for font in settings.fonts], printer)
