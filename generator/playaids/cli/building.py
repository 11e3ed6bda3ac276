"""Builds aids for `build` and `roll --pdf`, and says what was built."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playaids import registry
from playaids.aids.builder import Builder, BuiltAid
from playaids.aids.catalog import Catalog, plural
from playaids.cli import second_core
from playaids.cli.progress import ProgressBar
from playaids.loading import bundled, file_access
from playaids.loading.locale_paper import local_paper
from playaids.loading.manifest import Aid
from playaids.loading.project import Project
from playaids.press.model.sheets import Printer
from playaids.problems import InputError, Located, Place, Report, did_you_mean


def build_all(
    aids: Sequence[Aid], project: Project, arguments: Namespace, report: Report
) -> list[BuiltAid]:
    """Every PDF, in memory, so that nothing is written unless all of them are right."""
    printer = printer_for(project, fillable=getattr(arguments, "fillable", False))
    pictures = getattr(arguments, "png", False)
    with ProgressBar(in_logs=pictures) as progress, file_access.recording() as used:
        built: list[BuiltAid | None] = []

        def advance(work: str, share: float) -> None:
            progress(work, (len(built) + share) / len(aids))

        catalog = Catalog(project, registry.computations)
        builder = Builder(project, catalog, printer, report, advance)
        # Games share no pages, so each can have a core. Pictures need the cards, which stay there.
        later = [aid for aid in aids if aid.game != aids[0].game]
        if pictures:
            later = []
        unseen = partial(Builder, project, catalog, printer, report)
        with _ahead(later, unseen, report) as ready:
            for aid in aids:
                built.append(ready(aid) or builder.build(aid, pictures=pictures))
    if None in built:
        raise InputError
    _warn_of_idle_templates(project, used, report)
    if not pictures:
        _warn_of_idle_backs(project, report)
    return [each for each in built if each]


@contextmanager
def _ahead(
    aids: Sequence[Aid], new_builder: Callable[[], Builder], report: Report
) -> Iterator[Callable[[Aid], BuiltAid | None]]:
    """Builds them on a second core. If they have anything to report, they are left to be built
    in turn, so that the messages and their order never depend on the machine.
    """
    if not (aids and second_core.is_available()):
        yield lambda aid: None
        return

    def build() -> tuple[dict[str, BuiltAid], set[Path]]:
        made, known, builder = {}, len(report.problems), new_builder()
        with file_access.recording() as used:
            for aid in aids:
                built = builder.build(aid)
                if not built or report.problems[known:]:
                    return {}, set()
                made[aid.name] = built._replace(cards=())
        return made, used

    def ready(aid: Aid) -> BuiltAid | None:
        made, used = (aid in aids and result()) or ({}, set())
        for path in used:
            file_access.note(path)
        return made.get(aid.name)

    with second_core.meanwhile(build) as result:
        yield ready


def try_all(project: Project, report: Report) -> None:
    """Lays out every aid as a build would, and with every entry that another seed might deal."""
    with ProgressBar() as progress:
        catalog = Catalog(project, registry.computations)
        builder = Builder(project, catalog, printer_for(project), report, progress)
        for aid in project.usual_aids:
            if builder.lay_out(aid):
                builder.screens(aid)
            if aid.proof:
                builder.lay_out(aid, aid.proof)


def printer_for(project: Project, *, fillable: bool = False) -> Printer:
    paper, chosen = project.settings.paper or local_paper(), project.settings.printer
    return Printer(
        paper,
        chosen.duplex,
        chosen.back_offset,
        chosen.bleed,
        fillable,
        chosen.card_size or "",
        chosen.large_print,
    )


def describe(built: BuiltAid) -> str:
    flip = f", two-sided: flip on the {built.duplex.replace('-', ' ')}"
    return f"{built.pages:>3} {plural(built.pages, 'page')}{flip * (built.duplex != 'none')}"


def paper_line(project: Project) -> str:
    paper = project.settings.paper
    note = "" if paper else " (from your locale; change it with --paper)"
    return f"Paper: {(paper or local_paper()).capitalize()}{note}. Print at actual size."


def _warn_of_idle_templates(project: Project, used: set[Path], report: Report) -> None:
    if project.settings.templates is None:
        return
    folder = project.settings.templates.path
    aids = [each for aid in project.aids.values() for each in (aid, aid.screens) if each]
    ours = [*bundled.template_names(), *(aid.template for aid in aids)]
    ours += [aid.override for aid in aids if aid.override]
    own = {(aid.home / aid.template).resolve() for aid in aids if aid.home}
    for path in sorted(folder.rglob("*.xml")):
        name = path.relative_to(folder).as_posix()
        if name not in ours and path not in used and path.resolve() not in own:
            fix = f"{did_you_mean(name, ours)}`playaids template` lists the names."
            report.warn(Place(path), "this template overrides none of ours, and was not used", fix)


def _warn_of_idle_backs(project: Project, report: Report) -> None:
    for settings in (project.settings, *(game.settings for game in project.games.values())):
        if isinstance(settings.card_back, Located) and project.settings.printer.duplex == "none":
            fix = "Add --duplex long-edge, short-edge or fold."
            report.warn(settings.card_back.place, "one-sided cards have no back to show this", fix)
