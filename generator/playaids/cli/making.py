"""Makes PDFs for `build` and `roll --pdf`, and says what was made."""

from collections.abc import Sequence
from pathlib import Path

from playaids.aids.builder import Builder, BuiltAid
from playaids.aids.catalog import Entry
from playaids.aids.peasants.kit import pregens_needed
from playaids.aids.quoting import plural
from playaids.cli.progress import ProgressBar
from playaids.loading import bundled, inputs
from playaids.loading.peasants import warn_if_names_run_out
from playaids.loading.project import Project
from playaids.problems import InputError, Place, Report, did_you_mean

PAPERS = {"letter": "Letter", "a4": "A4"}


def make(entries: Sequence[Entry], project: Project, report: Report) -> list[BuiltAid]:
    """Every PDF, in memory, so that nothing is written unless all of them are right."""
    last_cards = {
        "peasants-deck": project.settings.peasants.count,
        "peasants-kit": pregens_needed(project),
    }
    if dealt := max(last_cards.get(entry.name, 0) for entry in entries):
        warn_if_names_run_out(project.peasants, project.first_card - 1 + dealt, report)
    with ProgressBar() as progress, inputs.recording() as used:
        printed: list[BuiltAid | None] = []

        def advance(work: str, share: float) -> None:
            progress(work, (len(printed) + share) / len(entries))

        shop = Builder(project, report, advance)
        for entry in entries:
            printed.append(shop.print(entry))
    if None in printed:
        raise InputError
    _warn_of_idle_templates(project, used, report)
    return [each for each in printed if each]


def describe(printed: BuiltAid) -> str:
    flip = f", two-sided: flip on the {printed.duplex.replace('-', ' ')}"
    return f"{printed.pages:>3} {plural(printed.pages, 'page')}{flip * (printed.duplex != 'none')}"


def paper_line(chosen: Project, final: Project) -> str:
    note = "" if chosen.settings.paper else " (from your locale; change it with --paper)"
    return f"Paper: {PAPERS[final.settings.paper or '']}{note}. Print at actual size."


def _warn_of_idle_templates(project: Project, used: set[Path], report: Report) -> None:
    if project.settings.templates is None:
        return
    folder = project.settings.templates.path
    ours = bundled.template_names()
    for path in sorted(folder.rglob("*.xml")):
        name = path.relative_to(folder).as_posix()
        if name not in ours and path not in used:
            fix = f"{did_you_mean(name, ours)}`playaids template` lists the names."
            report.warn(Place(path), "this template overrides none of ours, and was not used", fix)
