"""Remakes the pictures in docs/gallery/ from real output, or with `cards` only cards.png."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image

GALLERY = Path(__file__).resolve().parent.parent / "docs" / "gallery"
HIGHLIGHTS = ("peasants-deck", "peasants-quickstart", "pigeons-quickstart", "pigeons-reference")
EXAMPLES = {"name-tents": "name-tents", "item-cards": "item-cards", "handout": "gazette"}
DESIGNS = {"plain": [], "almanac": ["--color"], "tabloid": ["--color"]}
CARDS = (
    *("card-warm-socks", "card-hedge-maze", "card-small-rain"),
    *("card-the-last-word-001-002", "card-the-last-word-002-002", "back"),
)
GAP, TABLE_GREY, SHADES = 12, "#777777", 48


def drawn(pdf: Path, dpi: int, page: int = 0) -> Image.Image:
    # Drawn large and reduced, which keeps hairlines as light as they print.
    picture: Image.Image = pypdfium2.PdfDocument(pdf)[page].render(scale=3 * dpi / 72).to_pil()
    return picture.reduce(3)


def contact_sheet(pdfs: Sequence[Path], columns: int, dpi: int, name: str) -> None:
    lay_out([drawn(pdf, dpi) for pdf in pdfs], columns, name)


def lay_out(pages: Sequence[Image.Image], columns: int, name: str) -> None:
    width, height = (side + GAP for side in pages[0].size)
    rows = -(-len(pages) // columns)
    sheet = Image.new("RGB", (columns * width + GAP, rows * height + GAP), TABLE_GREY)
    for index, page in enumerate(pages):
        sheet.paste(page, (GAP + index % columns * width, GAP + index // columns * height))
    sheet.quantize(SHADES).save(GALLERY / name, optimize=True)


def designs() -> None:
    """Shows the same few cards of a spreadsheet, and their back, in each design."""
    settings, cards = GALLERY.parent.parent / "examples" / "spell-cards" / "playaids.yaml", []
    for design, flags in DESIGNS.items():
        with tempfile.TemporaryDirectory() as folder:
            command = [
                sys.executable,
                "-m",
                "playaids",
                "build",
                "spells",
                "--config",
                str(settings),
            ]
            command += ["--design", design, "--png", "--duplex", "long-edge", "--out", ".", *flags]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
            for name in CARDS:
                with Image.open(next(Path(folder).rglob(f"*{name}*.png"))) as card:
                    cards.append(card.convert("RGB").reduce(3))
    lay_out(cards, len(CARDS), "cards.png")


def main() -> None:
    GALLERY.mkdir(exist_ok=True)
    designs()
    if sys.argv[1:] == ["cards"]:
        return
    with tempfile.TemporaryDirectory() as folder:
        build = ["-m", "playaids", "build", "--seed", "1387", "--paper", "letter", "--out", "."]
        subprocess.run([sys.executable, *build], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        contact_sheet([Path(folder, f"{aid}.pdf") for aid in HIGHLIGHTS], 4, 56, "highlights.png")
        for game, columns in (("peasants", 5), ("pigeons", 4)):
            contact_sheet(sorted(Path(folder).glob(f"{game}-*.pdf")), columns, 50, f"{game}.png")
        for example, aid in EXAMPLES.items():
            settings = str(GALLERY.parent.parent / "examples" / example / "playaids.yaml")
            command = [sys.executable, *build, aid, "--config", settings]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        own = [Path(folder, f"{aid}.pdf") for aid in EXAMPLES.values()]
        contact_sheet(own, len(own), 56, "examples.png")
        slow_post = GALLERY.parent.parent / "examples" / "slow-post"
        command = [sys.executable, *build, "slow-post-adventure", "--game", str(slow_post)]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        notes = Path(folder, "slow-post-adventure.pdf")
        lay_out([drawn(notes, 56, page) for page in (0, 1, 3, 4)], 4, "notes.png")


if __name__ == "__main__":
    main()
