"""Writes what "Make cards" shows before Python has read a sheet: a card in each design."""

import tempfile
from pathlib import Path
from typing import Any

import pypdfium2

import playaids
from inputs import ROOT, WEB
from playaids.loading.decoding.scalars import DESIGNS
from playaids.loading.tables.readers.formats import SUFFIXES

SAMPLE = WEB / "scripts/sample-cards.tsv"
PIXELS_IN_A_MM = 6
POINTS_IN_A_MM = 72 / 25.4


def write_designs(out: Path) -> dict[str, Any]:
    """Draws the sample's first card in each design and ink. Returns what the screen offers."""
    (out / "designs").mkdir()
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / SAMPLE.name).write_bytes(SAMPLE.read_bytes())
        settings = Path(folder) / "playaids.yaml"
        settings.write_text(f"aids: {{spells: {{cards: {SAMPLE.name}}}}}", encoding="utf-8")
        for design in DESIGNS:
            for ink in ("black", "color"):
                project = playaids.load(settings, design=design, color=ink == "color")
                _draw(project.build("spells"), out / f"designs/{design}-{ink}.png")
    return {
        "designs": DESIGNS,
        "suffixes": SUFFIXES,
        "languages": sorted(path.stem for path in (ROOT / "content/languages").glob("??.yaml")),
        "takenNames": [aid["name"] for aid in playaids.Draft().aids()],
        "sample": SAMPLE.read_text(encoding="utf-8"),
    }


def _draw(result: playaids.Result, target: Path) -> None:
    (made,) = result.aids
    page = pypdfium2.PdfDocument(result.files[made.file])[0]
    picture = page.render(PIXELS_IN_A_MM / POINTS_IN_A_MM).to_pil()
    card = picture.crop([round(edge * PIXELS_IN_A_MM) for edge in made.pieces[0].box])
    card.quantize(32).save(target, optimize=True)
