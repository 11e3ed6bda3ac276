"""Sets deck.html with Jinja and WeasyPrint."""

import json
import sys
from pathlib import Path

import jinja2
import weasyprint

deck = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
source = Path(__file__).with_name("deck.html").read_text(encoding="utf-8")
fonts = {name: Path(file).as_uri() for name, file in deck["fonts"].items()}
icons = Path(deck["icons"]).as_uri()
html = jinja2.Template(source, autoescape=True).render(deck=deck, fonts=fonts, icons=icons)
weasyprint.HTML(string=html).write_pdf(sys.argv[2])
