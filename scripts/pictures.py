"""Renews the reference picture of each aid's first page, which the tests compare with."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

PICTURES = Path(__file__).resolve().parent.parent / "tests" / "aids" / "pictures"
CARDS = PICTURES.parents[2] / "examples" / "spell-cards" / "playaids.yaml"
DESIGNS = ("plain", "almanac", "tabloid")
DPI, OVERSAMPLING, GREY_STEP = 50, 4, 17
TOLERANCE = 40
"""Of 255. Another renderer's anti-aliasing moves a pixel by less, and a lost rule by more."""


def first_page(pdf: Path) -> Image.Image:
    # Drawn large and reduced, so that a pixel is the share of it that ink covers.
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        large = document[0].render(scale=OVERSAMPLING * DPI / 72, grayscale=True)
        page: Image.Image = large.to_pil().reduce(OVERSAMPLING)
    return page


def changed_area(reference: Image.Image, page: Image.Image) -> tuple[int, int, int, int] | None:
    if reference.size != page.size:
        return (0, 0, *page.size)
    difference = ImageChops.difference(reference.convert("L"), page)
    return difference.point(lambda by: 255 * (by > TOLERANCE)).getbbox()


def main() -> None:
    """Renews them all, or with the argument `cards` only those of the designs of cards."""
    pages = {}
    with tempfile.TemporaryDirectory() as folder:

        def build(*arguments: str) -> None:
            command = [sys.executable, "-m", "playaids", "build", *arguments]
            command += ["--seed", "1387", "--paper", "letter", "--out", "."]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if sys.argv[1:] != ["cards"]:
            build()
            pages = {PICTURES / f"{x.stem}.png": first_page(x) for x in Path(folder).glob("*.pdf")}
            for stale in set(PICTURES.glob("*.png")) - set(pages):
                stale.unlink()
        for design in DESIGNS:
            build("spells", "--config", str(CARDS), "--design", design)
            pages[PICTURES / "cards" / f"{design}.png"] = first_page(Path(folder, "spells.pdf"))
    for path, page in pages.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        page.point(lambda grey: round(grey / GREY_STEP) * GREY_STEP).save(path, optimize=True)
    print(f"Renewed {len(pages)} pictures in {PICTURES}. Look at those that changed.")


if __name__ == "__main__":
    main()
