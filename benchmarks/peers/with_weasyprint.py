"""Sets deck.html or spells.html with Jinja and WeasyPrint."""

import json
import sys
from pathlib import Path

import jinja2
import weasyprint

deck = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
file = Path(__file__).with_name(f"{deck.get('source', 'deck')}.html")
source = file.read_text(encoding="utf-8")
fonts = {name: Path(font).as_uri() for name, font in deck["fonts"].items()}
icons = Path(deck["icons"]).as_uri()
html = jinja2.Template(source, autoescape=True).render(deck=deck, fonts=fonts, icons=icons)
weasyprint.HTML(string=html).write_pdf(sys.argv[2])
