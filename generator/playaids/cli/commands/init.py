import json
from argparse import Namespace
from pathlib import Path

from playaids import registry
from playaids.cli.opening import fresh_seed
from playaids.cli.saving import save_new
from playaids.loading.schema import settings_schema
from playaids.loading.settings import FILE_NAME, settings_shape
from playaids.problems import Report

STARTER = Path(__file__).parent.parent / "starter"
SCHEMA = "playaids.schema.json"


def run(arguments: Namespace, report: Report) -> None:
    folder: Path = arguments.folder
    settings = (STARTER / FILE_NAME).read_bytes().replace(b"FRESH-SEED", fresh_seed().encode())
    files = {
        folder / FILE_NAME: settings,
        folder / "tables" / "names.csv": (STARTER / "tables" / "names.csv").read_bytes(),
        folder / SCHEMA: json.dumps(
            settings_schema(settings_shape(registry.kinds())), indent=1
        ).encode()
        + b"\n",
    }
    save_new(files, "Choose another folder, or move it away.")
    print("\n".join(f"Wrote {path}" for path in files))
    there = "" if folder == Path() else " in that folder"
    print(f'Edit {FILE_NAME}, then run "playaids build"{there}.')
