from argparse import Namespace
from pathlib import Path

from playaids.aids.catalog import catalog
from playaids.cli.flags import UsageError
from playaids.cli.opening import config_of
from playaids.cli.saving import save_new
from playaids.loading import bundled
from playaids.loading.project import load_project
from playaids.loading.settings import FILE_NAME
from playaids.problems import Report, did_you_mean, quoted

DEFAULT_FOLDER = "my-templates"


def run(arguments: Namespace, report: Report) -> None:
    names = bundled.template_names()
    if arguments.name is None:
        print("\n".join(names))
        return
    by_name = {name: name for name in names} | {n: each.template for n, each in catalog().items()}
    name = by_name.get(arguments.name.replace("\\", "/"))
    if name is None:
        raise UsageError(
            f"there is no template {quoted(arguments.name)}. "
            f"{did_you_mean(arguments.name, by_name)}`playaids template` lists them."
        )
    chosen = arguments.templates or _folder_in_settings(arguments)
    config = config_of(arguments) or Path(FILE_NAME)
    copy = (chosen or config.parent / DEFAULT_FOLDER) / name
    save_new({copy: (bundled.TEMPLATES / name).read_bytes()}, "Edit it, or move it away first.")
    print(f"Wrote {copy}")
    if not chosen:
        print(f'To use it, put the line "templates: {DEFAULT_FOLDER}" in {config}.')


def _folder_in_settings(arguments: Namespace) -> Path | None:
    """Their problems can wait for the build: this command may be what makes the folder."""
    project = load_project(bundled.CONTENT, config_of(arguments), Report())
    return project.settings.templates.path if project and project.settings.templates else None
