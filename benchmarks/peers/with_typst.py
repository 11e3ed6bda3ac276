"""Sets deck.typ or spells.typ as an untagged PDF, with only our fonts to search."""

import json
import sys
from pathlib import Path
from typing import Any

import typst

text = Path(sys.argv[1]).read_text(encoding="utf-8")
deck = json.loads(text)
source: Any = Path(__file__).with_name(f"{deck.get('source', 'deck')}.typ").read_bytes()
typst.compile(
    source,
    output=sys.argv[2],
    root=deck["icons"],
    font_paths=[str(Path(deck["fonts"]["regular"]).parent)],
    ignore_system_fonts=True,
    pdf_tags=False,
    sys_inputs={"deck": text, **dict.fromkeys(sys.argv[3:], "")},
)
