"""Draws our card on a bare canvas, as the floor: no template, wrapping, kerning or checks."""

import json
import re
import sys
from functools import cache
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import letter
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

LEFT, MIDDLE, RIGHT = 4.8, 31.75, 58.7

rl_config.useA85 = 0
deck = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
for style, file in deck["fonts"].items():
    registerFont(TTFont(style, file))
canvas = Canvas(sys.argv[2], pagesize=letter, initialFontName="regular")  # type: ignore[arg-type]


@cache
def stored(name: str) -> float:
    """Makes the icon a form, and returns its height."""
    svg = Path(deck["icons"], f"{name}.svg").read_text(encoding="utf-8")
    width, height = map(float, re.findall(r'viewBox="0 0 (\S+) (\S+)"', svg)[0])
    canvas.beginForm(name, 0, 0, width, height)
    for tag in re.findall("<path[^>]*>", svg):
        path = dict(re.findall(r'([\w-]+)="([^"]*)"', tag))
        fill, stroke = path.get("fill", "black"), path.get("stroke", "none")
        steps = [f"{numbers} {c}" for c, numbers in re.findall("([MLCZ])([^MLCZ]*)", path["d"])]
        canvas.addLiteral(f"{fill == 'white':d} g {stroke == 'white':d} G 1 J 1 j")
        canvas.addLiteral(f"{path.get('stroke-width', 1)} w")
        canvas.addLiteral(" ".join(steps).translate(str.maketrans("MLCZ", "mlch")))
        canvas.addLiteral("S" if fill == "none" else "f*" if stroke == "none" else "B*")
    canvas.endForm()
    return height


def icon(name: str, x: float, y: float, height: float) -> None:
    scale = height * mm / stored(name)
    canvas.addLiteral(f"q {scale:.4f} 0 0 {-scale:.4f} {x * mm:.2f} {-y * mm:.2f} cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


def write(text: object, x: float, y: float, font: str = "regular", size: float = 8) -> None:
    canvas.setFont(font, size)
    canvas.drawString(x * mm, -y * mm, str(text))


def centre(text: object, x: float, y: float, font: str = "regular", size: float = 8) -> None:
    canvas.setFont(font, size)
    canvas.drawCentredString(x * mm, -y * mm, str(text))


def rule(left: float, right: float, y: float) -> None:
    canvas.line(left * mm, -y * mm, right * mm, -y * mm)


def box(x: float, y: float, width: float, height: float, radius: float, weight: float) -> None:
    canvas.setLineWidth(weight)
    canvas.roundRect(x * mm, -(y + height) * mm, width * mm, height * mm, radius * mm)


for name in ("hand", "fox", "clover"):
    stored(name)
for peasant in deck["peasants"]:
    for name in filter(None, [*peasant["face"], peasant["gear_icon"]]):
        stored(name)

for index, peasant in enumerate(deck["peasants"]):
    if index and not index % 9:
        canvas.showPage()
    canvas.saveState()
    canvas.translate((12.7 + index % 3 * 63.5) * mm, (273.05 - index % 9 // 3 * 88.9) * mm)
    box(3.5, 3.5, 56.5, 81.9, 1.6, 1.1)
    canvas.setLineWidth(0.4)
    canvas.rect(0, 0, 63.5 * mm, -88.9 * mm)
    centre(peasant["name"], MIDDLE, 10, "display", 13)
    for name in peasant["face"]:
        icon(name, LEFT, 13.1, 28.8)
    for row, (label, picture, number) in enumerate(peasant["stats"]):
        top = 13.1 + row * 11.5
        icon(picture, 30.8, top + 1.6, 4)
        write(label, 30.8, top + 9, "bold", 11)
        write(number, 53, top + 9, "bold", 29)
        rule(30.8, RIGHT, top + 11.2)
    for row, line in enumerate(deck["roll"]):
        write(line, 30.8, 38.6 + row * 2.8, "italic")
    for row, (key, font) in enumerate(
        (("occupation", "bold"), ("look", "regular"), ("trait", "italic"))
    ):
        centre(peasant[key], MIDDLE, 45.6 + row * 3.36, font, 8.5)
    rule(LEFT, RIGHT, 54.2)
    if peasant["gear_icon"]:
        icon(peasant["gear_icon"], LEFT, 54.8, 5.4)
    write(peasant["gear"], LEFT + 6.6 * bool(peasant["gear_icon"]), 58.6, "bold", 9)
    write(peasant["damage"], 45.6, 59, "bold", 13)
    write("damage", 49, 59)
    rule(LEFT, RIGHT, 60.8)
    write("Other hand", LEFT, 66.4, "italic")
    rule(19, 43, 67.8)
    write("Armor", 44, 66.4, "italic")
    rule(52.7, RIGHT, 67.8)
    icon("clover", LEFT, 68.5, 4)
    write("Luck", 9.7, 71.8, "bold", 11)
    write("Start at the bold ring.", 33, 71.4, "italic")
    step = (RIGHT - LEFT + 0.45) / len(deck["luck"])
    for column, point in enumerate(deck["luck"]):
        weight, font, size = (1.7, "bold", 11) if point == peasant["luck"] else (0.4, "regular", 8)
        box(LEFT + column * step, 73.2, step - 0.45, 5.8, 1.9, weight)
        centre(point, LEFT + (column + 0.45) * step, 77.2, font, size)
    centre(peasant["label"], MIDDLE, 81.6, size=6)
    centre(deck["credit"], MIDDLE, 84, size=6)
    canvas.restoreState()
canvas.save()
