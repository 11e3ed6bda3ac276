from argparse import Namespace
from pathlib import Path

from playaids.cli.flags import UsageError
from playaids.cli.opening import config_of, open_leniently
from playaids.cli.saving import save_new
from playaids.loading import bundled
from playaids.loading.settings import FILE_NAME
from playaids.problems import Report, did_you_mean, quoted

DEFAULT_FOLDER = "my-templates"


def run(arguments: Namespace, report: Report) -> None:
    names = bundled.template_names()
    if arguments.name is None:
        print("\n".join(names))
        return
    project = open_leniently(arguments, report)
    by_name = {name: (name, name) for name in names}
    for aid in project.aids.values():
        if aid.template in names:
            saved_as = aid.override or aid.template
            by_name[aid.name] = by_name[saved_as] = (aid.template, saved_as)
    name, saved_as = by_name.get(arguments.name.replace("\\", "/"), ("", ""))
    if not name:
        raise UsageError(
            f"there is no template {quoted(arguments.name)}. "
            f"{did_you_mean(arguments.name, by_name)}`playaids template` lists them."
        )
    in_settings = project.settings.templates
    chosen = arguments.templates or (in_settings and in_settings.path)
    config = config_of(arguments) or Path(FILE_NAME)
    copy = (chosen or config.parent / DEFAULT_FOLDER) / saved_as
    save_new({copy: (bundled.TEMPLATES / name).read_bytes()}, "Edit it, or move it away first.")
    print(f"Wrote {copy}")
    if not chosen:
        print(f'To use it, put the line "templates: {DEFAULT_FOLDER}" in {config}.')
