from argparse import Namespace
from pathlib import Path

from playaids.api.opening import open_leniently
from playaids.api.saving import save_new
from playaids.api.starting import template_copy
from playaids.cli.opening import config_of, options_of
from playaids.loading import bundled
from playaids.loading.settings import FILE_NAME
from playaids.problems import Report

DEFAULT_FOLDER = "my-templates"


def run(arguments: Namespace, report: Report) -> None:
    if arguments.name is None:
        print("\n".join(bundled.template_names()))
        return
    options = options_of(arguments) | {"templates": None}
    project = open_leniently(config_of(arguments), options, Report())
    in_settings = project.settings.templates
    chosen = arguments.templates or (in_settings and in_settings.path)
    config = config_of(arguments) or Path(FILE_NAME)
    folder, copy = chosen or config.parent / DEFAULT_FOLDER, template_copy(project, arguments.name)
    print("Wrote", *save_new(folder, copy, "Edit it, or move it away first."))
    if not chosen:
        print(f'To use it, put the line "templates: {DEFAULT_FOLDER}" in {config}.')
