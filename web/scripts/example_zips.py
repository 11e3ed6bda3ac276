"""Puts each of examples/ in the site as a zip, with a list of them."""

import json
import zipfile
from pathlib import Path

import playaids
from playaids.common.shipped import ROOT


def write_examples(out: Path) -> None:
    """Writes examples/NAME.zip and examples.json."""
    (out / "examples").mkdir(exist_ok=True)
    ours = {aid["name"] for aid in playaids.load().aids()}
    listing = []
    for settings in sorted((ROOT / "examples").glob("*/playaids.yaml")):
        folder = settings.parent
        with zipfile.ZipFile(out / f"examples/{folder.name}.zip", "w") as archive:
            for path in sorted(filter(Path.is_file, folder.rglob("*"))):
                name = path.relative_to(folder).as_posix()
                if not name.startswith("output/"):
                    # ZipInfo's fixed date keeps the site's bytes the same from build to build.
                    archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
        own = [aid for aid in playaids.load(settings).aids() if aid["name"] not in ours]
        summary = "A whole game" if (folder / "game.yaml").exists() else own[0]["summary"]
        listing.append({"name": folder.name, "summary": summary})
    (out / "examples.json").write_text(json.dumps(listing), encoding="utf-8")
