"""Takes aids through the press."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from playaids.aids.booklets import check_paper, lay_out_booklet
from playaids.aids.catalog import Catalog, Context
from playaids.aids.kits import KitPart, assemble, pieces_held, unplaced_facts
from playaids.aids.retired import refuse_retired_parts
from playaids.loading import bundled, file_access, languages
from playaids.loading.decoding.scalars import PAPERS
from playaids.loading.formats.text_file import read_bytes, read_text
from playaids.loading.locale_paper import local_paper
from playaids.loading.manifest import Aid
from playaids.loading.project import LoadedProject
from playaids.press.compose import (
    ON_WHOLE_SHEETS,
    WHOLE_SHEETS,
    NeedsWholeSheets,
    PartOutline,
    Press,
)
from playaids.press.impose.booklet import flip_for
from playaids.press.impose.preflight import Preflight
from playaids.press.impose.sharing import share, without
from playaids.press.impose.two_passes import PrintRun, in_one_pass, in_two_passes
from playaids.press.model import sheets
from playaids.press.model.sheets import (
    Page,
    Paper,
    Piece,
    Placement,
    Printer,
    Screen,
    Section,
    Side,
)
from playaids.press.pdf.writer import Job, write_pdf
from playaids.press.template.search_path import Folders
from playaids.problems import Advice, Choice, InputError, Place, Problem, Report, quoted
from playaids.text.fixed_words import words_in

if TYPE_CHECKING:
    from playaids.press.export.png_set import Album

OnProgress = Callable[[str, float], None]
"""Told what is being made, and what share of it is done."""

LAYOUT_SHARE = 0.7
MOST_ALIKE = 3
ENDLESS = Paper("a screen", inf, inf, margin=-1)
"""A screen has no margin, and a grid line on its edge may be half outside."""


class BuiltAid(NamedTuple):
    name: str
    pdf: bytes
    pages: int
    sheets: int
    duplex: str
    pieces: Sequence[Piece]
    repeats: Sequence[int]
    album: "Album | None" = None
    booklet: "BuiltAid | None" = None
    folded: int = 0
    """How many of a booklet's sheets are folded. Whole ones follow."""
    blanks: Sequence[int] = ()
    fronts: int = 0
    """How many pages are printed before the stack is put in again, if it is."""


class Outlined(NamedTuple):
    """One of the templates that an aid prints, and how it is used."""

    aid: Aid
    compute: str
    copies: int
    without: Sequence[str]
    outline: Sequence[PartOutline]


def printer_for(project: LoadedProject, *, fillable: bool = False) -> Printer:
    """Returns the paper and the printing choices of the settings."""
    paper, chosen = project.settings.paper or local_paper(), project.settings.printer
    size = chosen.card_size or ""
    return Printer(
        paper,
        chosen.duplex,
        chosen.back_offset,
        chosen.bleed,
        fillable,
        size,
        chosen.large_print,
        chosen.booklet,
        chosen.back_order,
    )


def _job(first: Section, run: PrintRun, duplex: str) -> Job:
    size = first.paper.width, first.paper.height
    return Job(
        first.title, first.language, *size, "none" if run.fronts else duplex, order=run.order
    )


class Builder:
    """One build. A kit reuses the aids that the same build has already laid out."""

    def __init__(
        self,
        project: LoadedProject,
        catalog: Catalog,
        printer: Printer,
        report: Report,
        progress: OnProgress = lambda name, share: None,
    ) -> None:
        self._project, self._catalog, self._printer = project, catalog, printer
        self._report, self._progress = report, progress
        self._sections: dict[tuple[str, str], Section] = {}
        self._presses: dict[tuple[Path | None, str], Press] = {}
        self._reported: Counter[tuple[object, ...]] = Counter()
        self._preflight = Preflight(self.press(None).paper)
        check_paper(self.press(None).paper, printer._replace(booklet=False))

    def check_booklet(self, aid: Aid) -> None:
        """Refuses a booklet that the paper is too small for, if this aid would have one."""
        try:
            check_paper(self.press(None).paper, self._printer)
        except InputError:
            if not aid.parts and any(part.is_bound for part in next(self.outlines(aid)).outline):
                raise

    def outlines(self, aid: Aid) -> Iterator[Outlined]:
        """Sums up an aid without laying it out: each part if it is a kit, and then its own."""
        catalog, variables = self._catalog, self._catalog.variables(aid)

        def outline(aid: Aid, variables: Context) -> list[PartOutline]:
            aid = self._overridden(aid)
            return self._press_for(aid).outline(aid.template, variables)

        printed = []
        for part in aid.parts:
            # Some parts are counted by the pieces of another, which only layout can tell.
            is_counted = part.copies.startswith("has_") and part.copies not in variables
            held = {part.copies: 1} if is_counted else {}
            if copies := catalog.copies(aid, part, variables | held):
                each, less = catalog.part_of(aid, part), part.less(self._project.settings.kit)
                made = outline(each, catalog.variables(each, part.compute))
                printed.append(each)
                yield Outlined(each, part.compute, copies, less.without, made)
        if aid.parts:
            variables |= unplaced_facts(printed)
        yield Outlined(aid, "", 1, (), outline(aid, variables))

    def holds(self, aid: Aid, compute: str = "") -> bool:
        """Says whether it can be laid out with nothing wrong."""
        return not self._tried(aid, compute)[1]

    def suits_paper(self, aid: Aid) -> bool:
        """Says whether any of it can go on the paper: a small one takes only pages."""
        try:
            if self.press(None).paper.is_small:
                self._kits(aid) if aid.parts else self._section(aid)
        except InputError as error:
            return not isinstance(error, NeedsWholeSheets)
        return True

    def build(self, aid: Aid, *, pictures: bool = False) -> BuiltAid | None:
        """Makes an aid's PDF. Returns None if it cannot be printed right: the report says why."""
        self.check_booklet(aid)
        sections = self.lay_out(aid)
        if not sections:
            return None
        run = self._print_run(sections)
        pages, printer, first = run.printed, self._printer, sections[0]
        duplex = "none"
        if sheets.is_two_sided(sections):
            duplex = "short-edge" if printer.duplex == "short-edge" else "long-edge"
        job = _job(first, run, duplex)._replace(fillable=printer.fillable)

        def advance(done: int, of: int) -> None:
            self._progress(aid.name, LAYOUT_SHARE + (1 - LAYOUT_SHARE) * done / of)

        paper_used = sum(len(section.sheets) for section in sections)
        pdf, pieces = write_pdf(job, run.pages, advance), sheets.pieces(sections, pages)
        repeats = [n + 1 for n in range(1, len(pages)) if pages[n].side is pages[n - 1].side]
        built = BuiltAid(aid.name, pdf, len(pages), paper_used, duplex, pieces, repeats)
        blanks = [n for n, page in enumerate(pages, 1) if not page.side.placements]
        built = built._replace(blanks=blanks, fronts=run.fronts)
        if printer.booklet and not aid.parts:
            errors = len(self._report.problems)
            built = built._replace(booklet=self._booklet(aid))
            if not Report(*self._report.problems[errors:]).ok:
                return None
        if not pictures:
            return built
        from playaids.press.export.png_set import Album, Extras

        if (screens := self.screens(aid)) is None:
            return None
        sizes = {card.size for card in first.cards if not card.back}
        variables = self._catalog.variables(aid._replace(compute="")) if sizes else {}
        backs = {size: self.press(aid.home).plain_back(size, variables) for size in sizes}
        extras = Extras(job.title, screens, backs)
        return built._replace(album=Album(built.pdf, pages, first.cards, extras, printer.bleed))

    def _booklet(self, aid: Aid) -> BuiltAid | None:
        variables, aid = self._catalog.variables(aid), self._overridden(aid)
        name = f"{aid.name}-booklet"
        try:
            sections = lay_out_booklet(self._press_for(aid), aid.template, variables)
            pages = sheets.pages(sections) if sections else []
            errors, warnings = self._preflight.check(pages)
        except InputError as error:
            pages, errors, warnings = [], list(error.problems), []
        cautions = (each._replace(severity="warning") for each in warnings)
        self._tell(aid._replace(name=name), [*errors, *cautions])
        if errors or not pages:
            return None
        first, paper_used = sections[0], sum(len(section.sheets) for section in sections)
        run, flip = self._print_run(sections), flip_for(self._printer)
        pdf = write_pdf(_job(first, run, flip), run.pages)
        made = pdf, len(run.pages), paper_used, flip, sheets.pieces(sections, run.printed)
        return BuiltAid(name, *made, repeats=(), folded=len(first.sheets), fronts=run.fronts)

    def _print_run(self, sections: Sequence[Section]) -> PrintRun:
        if self._printer.by_hand and sheets.is_two_sided(sections):
            return in_two_passes(sheets.pages(sections), self._printer.back_order)
        return in_one_pass(sheets.pages(sections))

    def screens(self, aid: Aid) -> list[Screen] | None:
        """Lays out its pictures for a virtual table. Returns None if they fail the preflight."""
        if not aid.screens:
            return []
        try:
            press = self._press_for(aid.screens)
            screens = press.screens(aid.screens.template, self._catalog.variables(aid))
            placed = [Placement(each.group, name=each.name, safe=0, bleed=1) for each in screens]
            errors = Preflight(ENDLESS).check([Page(Side([each])) for each in placed]).errors
        except InputError as error:
            errors = list(error.problems)
        self._tell(aid.screens, errors)
        return None if errors else screens

    def lay_out(self, aid: Aid, compute: str = "") -> list[Section]:
        """Lays an aid out on sheets. Returns nothing unless it passes the preflight."""
        sections, errors, warnings = self._tried(aid, compute)
        if (
            errors
            and (size := self._printer.card_size)
            and (fits := self._smallest_card(aid, compute))
        ):
            message = f"the card size {size} is too small: {errors[0].message}"
            errors = [Problem(errors[0].place, message, fits)]
        if any(section.is_partial for section in sections):
            message = f"only the pages of {quoted(sections[0].title)} go on {self._printer.paper}"
            fix = "For what is cut out or true to size, use --paper letter or a4, or --booklet."
            advice = Advice(fix, setting="paper", mends=ON_WHOLE_SHEETS)
            warnings.append(Problem(None, message, advice))
        self._tell(aid, [*errors, *(each._replace(severity="warning") for each in warnings)])
        return [] if errors else sections

    def _tried(self, aid: Aid, compute: str) -> tuple[list[Section], list[Problem], list[Problem]]:
        try:
            if aid.parts:
                sections = self._kits(aid)
            else:
                (alone,) = share([(self._section(aid, compute), 1)], self._printer.duplex)
                sections = [alone.section]
            return sections, *self._preflight.check(sheets.pages(sections))
        except InputError as error:
            return [], list(error.problems), []

    def _smallest_card(self, aid: Aid, compute: str) -> Advice | None:
        """Names the smallest card that holds the aid, if its size is what is wrong."""
        sizes, chosen = self.press(aid.home).card_sizes(), self._printer.card_size
        width, height = sizes.get(chosen) or map(float, chosen.split("x"))
        named = {
            name: f"{name} ({w:g}x{h:g})"
            for name, (w, h) in sizes.items()
            if w > width or h > height
        }
        for name, label in (named | {"": "the usual one: leave out --card-size"}).items():
            printer = self._printer._replace(card_size=name)
            trial = Builder(self._project, self._catalog, printer, Report())
            sections, errors, _ = trial._tried(aid, compute)
            if sections and not errors:
                return Advice(
                    f"The smallest that works is {label}.",
                    setting="printer.card_size",
                    mends=[Choice({"printer.card_size": name}, f"Print {name or 'usual'} cards")],
                    plain=f"{chosen} cards are too small for all that goes on them",
                )
        return None

    def press(self, home: Path | None, card_size: str = "") -> Press:
        """Returns the press for the templates in a folder, or with None, for ours."""
        if (home, card_size) not in self._presses:
            settings = self._project.settings
            own = settings.templates.path if settings.templates else None
            readable = [self._project.folder]
            if home and home in self._project.game_folders:
                readable = self._project.shared_pictures
                own = own if own and own.resolve().is_relative_to(home.resolve()) else None
            folders = Folders(
                [folder for folder in (home, own, bundled.TEMPLATES) if folder],
                self._read_text,
                read_bytes,
                readable,
                self._project.sealed_folders,
            )
            fonts = [font.path for font in settings.fonts]
            # A game's folder cannot see the GM's stationery, but prints on its papers.
            paper = self.press(None).paper if home and self._printer.paper not in PAPERS else None
            printer = self._printer._replace(card_size=card_size or self._printer.card_size)
            self._presses[home, card_size] = Press(folders, bundled.FONTS, fonts, printer, paper)
        return self._presses[home, card_size]

    def _read_text(self, path: Path) -> str:
        """Reads a template or its text, in the language of the folder that holds it."""
        games = (g for g in self._project.games.values() if path.is_relative_to(g.folder))
        with languages.reading_in(next(games, self._project).session.language):
            return read_text(path, self._report)

    def _section(self, aid: Aid, compute: str = "") -> Section:
        if (aid.name, compute) not in self._sections:
            has_backs = self._printer.duplex != "none"
            variables = self._catalog.variables(aid, compute, has_backs=has_backs)
            self._sections[aid.name, compute] = self._compose(aid, variables)
        return self._sections[aid.name, compute]

    def _press_for(self, aid: Aid) -> Press:
        press = self.press(aid.home, aid.card_size)
        if not press.folders.find(aid.template):
            file_access.note(aid.place.file.parent / aid.template)
            fix = "Name an .xml file inside this file's folder, by its path from here."
            raise InputError(
                Problem(aid.place, f"there is no template {quoted(aid.template)}", fix)
            )
        refuse_retired_parts(press.folders, aid.template)
        return press

    def _overridden(self, aid: Aid) -> Aid:
        if aid.override and self.press(None).folders.find(aid.override):
            return aid._replace(template=aid.override, home=None)
        return aid

    def _compose(self, aid: Aid, variables: Context) -> Section:
        aid = self._overridden(aid)
        return self._press_for(aid).compose(
            aid.template,
            variables,
            lambda done, of: self._progress(aid.name, LAYOUT_SHARE * done / of),
        )

    def _kits(self, kit: Aid) -> list[Section]:
        """Lays out a kit for each group. Only a part computed for the kit differs between them."""
        groups, sections = self._project.session.groups, list[Section]()
        for group in range(1, groups + 1):
            catalog = self._catalog.for_group(group) if group > 1 else self._catalog
            parts, variables = [], catalog.variables(kit)
            for part in kit.parts:
                if copies := catalog.copies(kit, part, variables):
                    aid = catalog.part_of(kit, part)
                    if part.compute:
                        once = self._compose(aid, catalog.variables(aid, part.compute))
                    else:
                        once = self._section(aid)
                    once = without(once, part.less(self._project.settings.kit).without)
                    parts += [KitPart(aid, copies, once)] if once.sheets else []
                    variables |= pieces_held(part.aid, once)
            cover = partial(self._cover, kit, variables)
            ahead = sum(len(section.sheets) for section in sections)
            made = assemble(parts, cover, self._printer, ahead)
            label = words_in(variables)("table_number", number=group) + ": " if groups > 1 else ""
            sections += [each._replace(label=label) for each in made]
        return sections

    def _cover(self, kit: Aid, variables: Context, facts: Context) -> Section:
        return self._compose(kit, variables | facts)

    def _tell(self, aid: Aid, problems: Sequence[Problem]) -> None:
        """Reports problems, but not one cause (such as an odd seed) for every card and aid."""
        aid = self._overridden(aid)
        template = self.press(aid.home).folders.find(aid.template)
        for place, message, fix, severity in problems:
            if place is None and severity == "error" and fix != WHOLE_SHEETS:
                place = Place(template) if template else aid.place
            exact, alike = (place, message.split(": ")[-1].split(' in "')[0]), (place, fix)
            if not self._reported[exact] and self._reported[alike] < MOST_ALIKE:
                self._reported.update([exact, alike])
                told = Problem(place, f"{aid.name}, {message}", fix, severity)
                self._report.problems.append(told)
