"""Sets deck.typ with Typst's defaults, or --untagged, and only our fonts to search."""

import json
import sys
from pathlib import Path

import typst

deck = Path(sys.argv[1]).read_text(encoding="utf-8")
typst.compile(
    str(Path(__file__).with_name("deck.typ")),
    output=sys.argv[2],
    font_paths=[str(Path(json.loads(deck)["fonts"]["regular"]).parent)],
    ignore_system_fonts=True,
    pdf_tags="--untagged" not in sys.argv,
    sys_inputs={"deck": deck},
)
