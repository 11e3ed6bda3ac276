"""Renews the reference picture of each aid's first page, which the tests compare with."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

PICTURES = Path(__file__).resolve().parent.parent / "tests" / "aids" / "pictures"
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
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        build = ["-m", "playaids", "build", "--seed", "1387", "--paper", "letter", "--out", "."]
        subprocess.run([sys.executable, *build], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        pages = {
            PICTURES / f"{pdf.stem}.png": first_page(pdf) for pdf in Path(folder).glob("*.pdf")
        }
    for stale in set(PICTURES.glob("*.png")) - set(pages):
        stale.unlink()
    for path, page in pages.items():
        page.point(lambda grey: round(grey / GREY_STEP) * GREY_STEP).save(path, optimize=True)
    print(f"Renewed {len(pages)} pictures in {PICTURES}. Look at those that changed.")


if __name__ == "__main__":
    main()
