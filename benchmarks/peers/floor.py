"""The floor: our card's text and boxes on a bare canvas. No template, wrapping or checks."""

import json
import sys
from pathlib import Path

from reportlab.lib.pagesizes import letter
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

deck = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
for style, file in deck["fonts"].items():
    registerFont(TTFont(style, file))
canvas = Canvas(sys.argv[2], pagesize=letter, initialFontName="regular")  # type: ignore[arg-type]


def write(text: object, x: float, y: float, font: str = "regular", size: float = 8) -> None:
    canvas.setFont(font, size)
    canvas.drawString(x * mm, -y * mm, str(text))


def box(x: float, y: float, width: float, height: float) -> None:
    canvas.rect(x * mm, -(y + height) * mm, width * mm, height * mm)


for index, peasant in enumerate(deck["peasants"]):
    if index and not index % 9:
        canvas.showPage()
    canvas.saveState()
    canvas.translate((12.7 + index % 3 * 63.5) * mm, (273.05 - index % 9 // 3 * 88.9) * mm)
    box(0, 0, 63.5, 88.9)
    box(2.3, 2.3, 58.9, 84.3)
    write(peasant["name"], 4, 10, "display", 13)
    write(peasant["occupation"], 4, 15, "bold", 8.5)
    write(peasant["look"], 4, 18.5, "regular", 8.5)
    write(peasant["trait"], 4, 22, "italic", 8.5)
    for column, stat in enumerate(("handy", "tricky", "lucky")):
        box(4 + column * 19, 24, 17.6, 14)
        write(stat.upper(), 7 + column * 19, 27.5, "bold")
        write(peasant[stat], 10 + column * 19, 36, "bold", 25)
    write(deck["roll"], 4, 42, "italic")
    for column, point in enumerate(deck["luck"]):
        canvas.circle(
            (6.4 + column * 5.05) * mm, -46 * mm, 2.3 * mm, fill=point == peasant["lucky"]
        )
        write(point, 5.4 + column * 5.05, 47)
    write(peasant["gear"]["name"], 4, 54, "bold", 9)
    write(f"{peasant['gear']['damage']} damage", 47, 54)
    write("Other hand", 4, 61, "italic")
    canvas.line(19 * mm, -62 * mm, 59 * mm, -62 * mm)
    for column, (piece, value) in enumerate(deck["armor"]):
        write(piece, 4 + column * 11.6, 65.5)
        box(4 + column * 11.6, 66.5, 3.6, 3.6)
        write(value, 8.4 + column * 11.6, 69.3, "bold")
    for row, line in enumerate(deck["hit"]):
        write(line, 4, 73.5 + row * 3.2)
    write(f"Card {peasant['card']} · seed {peasant['seed']}", 22, 83, size=6)
    write(deck["credit"], 10, 85.4, size=6)
    canvas.restoreState()
canvas.save()
