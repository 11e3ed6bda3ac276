"""Chooses the aids of a build, makes their files in memory, and warns of what went unused."""

import os
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from playaids import registry
from playaids.aids.builder import Builder, BuiltAid, OnProgress, printer_for
from playaids.aids.catalog import Catalog
from playaids.api import leftovers, workers
from playaids.api.opening import open_files
from playaids.api.result import Made, Output
from playaids.common import shipped
from playaids.loading import bundled, file_access
from playaids.loading.adventure import find_adventure
from playaids.loading.card_keys import CARDS
from playaids.loading.file_access import Record
from playaids.loading.file_aids import is_file
from playaids.loading.manifest import PLAIN_ADVENTURE, Aid
from playaids.loading.project import LoadedProject
from playaids.press.model.sheets import Printer
from playaids.press.template.moved import MOVED
from playaids.problems import (
    Advice,
    Choice,
    InputError,
    Located,
    Place,
    Report,
    UsageError,
    did_you_mean,
    quoted,
)

PDF_SHARE_WITH_PICTURES = 0.2
MOST_NAMED = 3


class Build(NamedTuple):
    """One call of `Project.build`."""

    project: LoadedProject
    file: Path | None
    options: Mapping[str, Any]
    report: Report
    progress: OnProgress
    cores: int
    pictures: MutableMapping[str, bytes]
    """Where to keep them as they are drawn."""

    def make(self, names: Sequence[str], already_read: Record) -> Output:
        """Makes every file, or raises an InputError after the report has said why not."""
        names = [name.lower().removesuffix(".pdf") for name in names if not is_file(name)]
        aids, catalog = _chosen(names, self.project), Catalog(self.project, registry.computations)
        names += [aid.name for aid in self.project.files]
        self._warn_of_idle_adventure(aids)
        with file_access.recording() as read:
            try:
                output = self._for_shop(aids, names, catalog) or self._for_home(
                    aids, names, catalog, read
                )
            finally:
                self.report.problems.extend(catalog.warnings)
        output.uses_seed = not all(
            aid.template == PLAIN_ADVENTURE or aid.template.startswith(f"{CARDS}/") for aid in aids
        )
        self._warn_of_files_outside(already_read | read)
        self._tell_of_sheets(aids, output)
        self.progress("done", 1)
        return output

    def _for_shop(self, aids: list[Aid], names: list[str], catalog: Catalog) -> Output | None:
        if not (shop := self.options.get("shop")):
            return None
        if self.options.get("png"):
            raise UsageError("--shop writes only a shop's files", "Build again for --png.")
        from playaids.api.shops import ShopBuild

        job = ShopBuild(self.project, catalog, shop, self.report, self.progress, self.pictures)
        return job.make(aids, names, self.cores)

    def _for_home(
        self, aids: list[Aid], names: list[str], catalog: Catalog, read: Record
    ) -> Output:
        pictures, built = bool(self.options.get("png")), list[BuiltAid | None]()
        share = PDF_SHARE_WITH_PICTURES if pictures else 1
        printer = printer_for(self.project, fillable=bool(self.options.get("fillable")))

        def advance(work: str, done: float) -> None:
            self.progress(work, share * (len(built) + done) / len(aids))

        builder = Builder(self.project, catalog, printer, self.report, advance)
        unsuited = [a.name for a in aids if a.name not in names and not builder.suits_paper(a)]
        if len(unsuited) < len(aids):
            aids = [aid for aid in aids if aid.name not in unsuited]
        # Games share no pages, so each can have a core. Pictures need cards, which stay in theirs.
        later = [aid.name for aid in aids if aid.game != aids[0].game]
        is_worth_it = later and self.cores > 1 and not pictures and workers.can_fork()
        with workers.pool(1 if is_worth_it else 0) as pool:
            seed = str(self.project.session.seed)
            ahead = pool and pool.submit(_build_ahead, self.file, self.options, seed, later)
            for aid in aids:
                ready = (
                    _collected(ahead.result).get(aid.name) if ahead and aid.name in later else None
                )
                built.append(ready or builder.build(aid, pictures=pictures))
        made = [each for each in built if each]
        if len(made) < len(aids):
            raise InputError
        files = [each for aid in made for each in (aid, aid.booklet) if each]
        output = Output({f"{each.name}.pdf": each.pdf for each in files}, self.pictures)
        for each in made:
            output.replaces += leftovers.beside_pdf(each.name, self.project.aids)
        if len(output.files) < len(files):
            raise UsageError("a booklet has the name of one of your aids", "Rename that aid.")
        output.aids = [
            Made(
                a.name, f"{a.name}.pdf", a.pages, a.sheets, a.duplex, a.pieces, a.repeats
            )._replace(blanks=a.blanks, fronts=a.fronts)
            for a in files
        ]
        self._warn_of_idle_templates(read)
        if pictures:
            from playaids.api.pictures import add_pictures

            def drawn(work: str, done: float) -> None:
                self.progress(work, share + (1 - share) * done)

            add_pictures(output, made, self.cores, drawn)
        else:
            self._warn_of_idle_backs()
        note = "" if self.project.settings.paper else " (from your locale; change it with --paper)"
        output.notes = [f"Paper: {printer.paper.capitalize()}{note}. Print at actual size."]
        if unsuited:
            output.notes += [f"Left out, as they need Letter, A4 or more: {', '.join(unsuited)}."]
        if printer.by_hand:
            output.notes.append(_by_hand_note(printer, files))
        if printer.booklet:
            output.notes += _booklet_notes(aids, files)
        titles = {
            f"{game.name}-kit": str(game.adventure.title)
            for game in self.project.games.values()
            if game.adventure_folder
        }
        output.aids = [each._replace(adventure=titles.get(each.name, "")) for each in output.aids]
        return output

    def _tell_of_sheets(self, aids: Sequence[Aid], output: Output) -> None:
        """Says how many cards came of each spreadsheet's rows."""
        decks = {x.name: x.source.content for x in aids if x.source and x.source.kind == CARDS}
        printed = {each.name: len(each.pieces) for each in output.aids}
        for name, deck in reversed(decks.items()):
            more = printed.get(name, 0) - deck.copies
            run_on = f", and {more:,} more for long texts" if more > 0 else ""
            output.notes.insert(0, f"{name}: {deck.found}{run_on}.")
        if self.options.get("design") and not (decks or any(aid.parts for aid in aids)):
            message = "--design is for cards from a spreadsheet, and none is here"
            self.report.warn(None, message, "Name one, as in `playaids build spells.csv`.")

    def _warn_of_idle_adventure(self, aids: Sequence[Aid]) -> None:
        if not (typed := self.options.get("adventure")):
            return
        project, path = self.project, find_adventure(typed, None)
        game = next((g.name for g in project.games.values() if g.adventure_folder == path), None)
        is_own = any(
            aid.source.path == path if aid.source else game and aid.game == game for aid in aids
        )
        if is_own or any(aid.parts and not aid.game for aid in aids):
            return
        whose = f"the {game}" if game else "no game"
        message = f"the adventure {quoted(typed)} is for {whose}, so it is not printed"
        fix = f"Build {game}-adventure or {game}-kit."
        if not game:
            fix = 'Build "adventure", or name its game with "game:" at its top.'
        if any(aid.name in (f"{aid.game}-adventure", f"{aid.game}-kit") for aid in aids):
            raise UsageError(message, fix)  # Another adventure would print in its place.
        self.report.warn(None, message, fix)

    def _warn_of_idle_templates(self, read: Record) -> None:
        if (named := self.project.settings.templates) is None:
            return
        aids = [each for aid in self.project.aids.values() for each in (aid, aid.screens) if each]
        ours = [*bundled.template_names(), *(aid.template for aid in aids)]
        ours += [aid.override for aid in aids if aid.override]
        own = {(aid.home / aid.template).resolve() for aid in aids if aid.home}
        for path in sorted(named.path.rglob("*.xml")):
            name = path.relative_to(named.path).as_posix()
            if MOVED.get(name, name) not in ours and path not in read and path.resolve() not in own:
                message = "this template overrides none of ours, and was not used"
                fix = f"{did_you_mean(name, ours)}`playaids template` lists the names."
                self.report.warn(Place(path), message, fix)

    def _warn_of_idle_backs(self) -> None:
        settings = self.project.settings
        for each in (settings, *(game.settings for game in self.project.games.values())):
            if isinstance(each.card_back, Located) and settings.printer.duplex == "none":
                message = "one-sided cards have no back to show this"
                fix = "Add --duplex long-edge, short-edge or fold."
                both = Choice({"printer.duplex": "long-edge"}, "Print on two sides")
                advice = Advice(fix, setting="printer.duplex", mends=[both])
                self.report.warn(each.card_back.place, message, advice)

    def _warn_of_files_outside(self, read: Record) -> None:
        """Names what the settings read beyond their folder, as they may be a stranger's."""
        if self.file is None:
            return
        flagged = [self.options.get(name) for name in ("content", "templates", "adventure")]
        flagged += [aid.source.path for aid in self.project.files if aid.source]
        given = [Path(each) for each in (*flagged, *self.options.get("game", ())) if each]
        allowed = [self.file, self.file.parent, *(p.parent if p.is_file() else p for p in given)]
        allowed += [shipped.ROOT / name for name in ("content", "templates", "fonts")]
        homes = [each.resolve() for each in allowed]
        files = sorted({path.resolve() for path in read if os.path.isfile(path)})  # noqa: PTH113
        if outside := [path for path in files if not any(map(path.is_relative_to, homes))]:
            named = ", ".join(str(Place(path)) for path in outside[:MOST_NAMED])
            more = f" and {len(outside) - MOST_NAMED:,} more" if outside[MOST_NAMED:] else ""
            message = f"these settings read from outside their folder: {named}{more}"
            fix = "If you did not write them, look at the pages before you pass them on. "
            self.report.warn(Place(self.file), message, f"{fix}Or copy the files into the folder.")


def _by_hand_note(printer: Printer, files: Sequence[BuiltAid]) -> str:
    if not any(each.fronts for each in files):
        return "Nothing here has a back, so --back-order changes nothing. Cards need --duplex."
    side = "turned over" if printer.back_order == "same" else "the same way up"
    end = "other" if printer.duplex == "short-edge" else "same"
    return f"For the backs, put the stack in again {side}, {end} end first. Print blank pages too."


def _booklet_notes(aids: Sequence[Aid], files: Sequence[BuiltAid]) -> list[str]:
    """Says how to print and fold the booklets, and why an aid has none."""
    booklets, notes = [each for each in files if each.folded], []
    if booklets:
        how = "print two-sided, and flip on the short edge"
        notes.append(
            f"Booklets: {'put the printed sheets in order' if booklets[0].fronts else how}. "
            "Fold the stack in half with the first page outside, and staple the fold."
        )
    for each in booklets:
        if each.sheets > each.folded:
            first = f"{each.folded} sheets" if each.folded > 1 else "sheet"
            notes.append(f"Of {each.name}.pdf, fold only the first {first}.")
    for kit in (aid for aid in aids if aid.parts):
        parts = f"`playaids build {kit.game} --booklet`" if kit.game else "its parts"
        notes.append(f"{kit.name} is shared out, so it has no booklet: use {parts}.")
    return notes or ["There is no booklet, as nothing here is made of pages to bind."]


def choices_of(project: LoadedProject, name: str, *, fillable: bool) -> dict[str, list[str]]:
    """Returns the options that change one aid."""
    from playaids.aids.choices import Trials

    aid, *others = _chosen([name.lower()], project)
    if others:
        raise UsageError(f"{quoted(name)} is a game", f"Name one aid, such as {aid.name}.")
    return Trials(project, registry.computations, aid, fillable=fillable).choices()


def try_all(project: LoadedProject, report: Report, progress: OnProgress) -> None:
    """Lays out every aid as a build would, and with every entry that another seed might deal."""
    catalog, aids, done = Catalog(project, registry.computations), project.usual_aids, 0

    def advance(work: str, share: float) -> None:
        progress(work, (done + share) / len(aids))

    builder = Builder(project, catalog, printer_for(project), report, advance)
    for aid in filter(builder.suits_paper, aids):
        builder.check_booklet(aid)
        if builder.lay_out(aid):
            builder.screens(aid)
        if aid.proof:
            builder.lay_out(aid, aid.proof)
        done += 1
    report.problems += catalog.warnings


def _chosen(names: Sequence[str], project: LoadedProject) -> list[Aid]:
    known, games = project.aids, project.games
    for name in names:
        if name not in known and name not in games:
            choices = f"Choose from: {', '.join([*sorted(games), *known])}."
            fix = did_you_mean(name, [*known, *games]) + choices
            raise UsageError(f"there is no aid {quoted(name)}", fix)
    named = [each for each in known.values() if {each.name, each.game} & {*names}]
    named += [each for each in project.files if each not in named]
    if not (chosen := named if names else project.usual_aids):
        raise UsageError("that game has no aids", "Give it a character, a reference or aids.")
    return chosen


Ahead = tuple[dict[str, BuiltAid], Record]


def _build_ahead(
    file: Path | None, options: Mapping[str, Any], seed: str, names: Sequence[str]
) -> Ahead:
    """Builds these aids in a worker, and returns them with the files that they read.

    If there is anything to report it returns none, and they are built in turn, so that the
    messages and their order never depend on the machine.
    """
    project, report, made = open_files(file, options, seed, Report()), Report(), {}
    if project is None:
        return {}, {}
    catalog = Catalog(project, registry.computations)
    printer = printer_for(project, fillable=bool(options.get("fillable")))
    with file_access.recording() as read:
        builder = Builder(project, catalog, printer, report)
        for name in names:
            if not (built := builder.build(project.aids[name])) or report.problems:
                return {}, {}
            made[name] = built
    return ({}, {}) if catalog.warnings else (made, read)


def _collected(result: Callable[[], Ahead]) -> dict[str, BuiltAid]:
    """Waits for the worker's aids. If it died or failed, they are left to be built here."""
    with suppress(BrokenExecutor, InputError):
        made, read = result()
        for path in read:
            file_access.note(path)
        return made
    return {}
