"""Reads the files that a settings file and the options name."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from playaids import registry
from playaids.api.options import read_options
from playaids.loading import bundled
from playaids.loading.decoding.annotations import FileRef
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.file_aids import need_no_game
from playaids.loading.formats.nodes import Pairs
from playaids.loading.formats.text_file import read_bytes, read_text
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.project import LoadedProject, load_project
from playaids.problems import InputError, Place, Problem, Report, UsageError


def open_files(
    file: Path | None, options: Mapping[str, Any], spare_seed: str, report: Report
) -> LoadedProject | None:
    """Loads as much as it can. An option beats the settings file, which beats the default."""
    try:
        return _opened(file, dict(options), spare_seed, report)
    except OSError as error:  # Even asking whether a folder exists can fail.
        message = f"cannot read {error.filename}: {error.strerror}"
        raise InputError(Problem(None, message, "Check the path.")) from error


def _opened(
    file: Path | None, flags: dict[str, Any], spare_seed: str, report: Report
) -> LoadedProject | None:
    if folder := flags.get("templates"):
        if not folder.is_dir():
            raise UsageError(f"--templates: there is no folder {folder}")
        flags["templates"] = FileRef(folder, Place(folder))
    content = flags.get("content", bundled.CONTENT)
    names_no_game = not file and not {"game", "adventure"} & {*flags}
    kinds = [] if names_no_game and need_no_game(flags.get("named", ())) else registry.kinds()
    return load_project(kinds, content, file, report, flags, spare_seed, _papers_in)


def _papers_in(templates: Path) -> list[str]:
    from playaids.press.compose import paper_names
    from playaids.press.template.search_path import Folders

    read = partial(read_text, report=Report())
    return paper_names(Folders([templates, bundled.TEMPLATES], read, read_bytes))


def open_leniently(file: Path | None, given: Mapping[str, Any], report: Report) -> LoadedProject:
    """Loads the GM's files for naming things. Mistakes wait for the build."""
    project = open_despite_mistakes(file, read_options(given), found := Report())
    if not found.ok:
        fix = "`playaids check` shows them."
        report.warn(None, "your files have mistakes, so aids may be missing here", fix)
    return project


def open_despite_mistakes(
    file: Path | None, options: Mapping[str, Any], report: Report
) -> LoadedProject:
    """Loads the GM's files or, if the settings stop that, only the games that they name."""
    if project := open_files(file, options, "", report):
        return project
    flagged = options.get("game", ())
    for games in ([*flagged, *_games_named(file)], flagged):
        if project := open_files(None, {"game": games}, "", Report()):
            return project
    raise InputError(*report.in_order())


def _games_named(file: Path | None) -> list[str]:
    with Report().collecting():
        settings = file and read_yaml(file, Report())
        if isinstance(settings, Pairs) and (listed := settings.get("games")):
            folders = Decoder(Report()).decode(listed, tuple[FileRef, ...]) or ()
            return [str(folder.path) for folder in folders]
    return []
