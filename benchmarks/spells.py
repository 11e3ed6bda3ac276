"""Writes a spreadsheet of spells, all different: `spells.py 2000 spells.csv [cards.json]`.

The words are made up, and are as varied as a real book's, so that no cache is flattered. The JSON
is the same text for the peers, with its Markdown read and its long spells divided into cards.
"""

import csv
import json
import re
import sys
from collections.abc import Iterator
from itertools import accumulate, product
from pathlib import Path
from random import Random
from typing import Any

FONTS = Path(__file__).resolve().parent.parent / "fonts"
COMMON = "the a of you to and or it that in is on for can with within each takes must until if"
ONSETS, VOWELS = [*"bcdfghlmnprstw", "br", "ch", "st", "th"], [*"aeiou", "ea", "ou"]
ENDINGS = ["", "n", "r", "s", "t", "ld", "nd", "ght"]
VOCABULARY = 5000
STATS = {
    "School": ["Binding", "Calling", "Warding", "Glamour", "Omen", "Storm", "Grave", "Change"],
    "Casting time": ["1 action", "1 reaction", "1 minute", "10 minutes", "1 hour"],
    "Range": ["Self", "Touch", *[f"{feet} feet" for feet in (10, 30, 60, 90, 120, 300)]],
    "Duration": ["Instant", "1 round", "1 minute", "10 minutes", "1 hour", "8 hours"],
}
MEDIAN_WORDS = 70
WORDS_ON_A_CARD = 105
"""About as many as a card holds at 7 pt, so the peers print about as many cards as we do."""


def spells(count: int) -> Iterator[dict[str, str]]:
    chance = Random(29)
    syllables = ["".join(parts) for parts in product(ONSETS, VOWELS, ENDINGS)]
    made = (
        "".join(chance.sample(syllables, chance.choice([1, 1, 2, 2]))) for _ in range(VOCABULARY)
    )
    words = [*COMMON.split(), *made]
    zipf = list(accumulate(1 / (rank + 2) for rank in range(len(words))))

    def sentence() -> str:
        said = chance.choices(words, cum_weights=zipf, k=chance.randint(7, 21))
        at = chance.randrange(1, len(said) - 1)
        dice = f"**{chance.randint(1, 12)}d{chance.choice([4, 6, 8, 10])}**"
        said[at] = chance.choice([dice, f"*{said[at]}*", *[f"{said[at]},"] * 4, *[said[at]] * 4])
        return " ".join(said).capitalize() + "."

    for _ in range(count):
        sentences = max(1, round(chance.lognormvariate(0, 0.6) * MEDIAN_WORDS / 14))
        text = "".join(sentence() + chance.choice([" ", " ", "\n\n"]) for _ in range(sentences))
        yield {
            "Name": " ".join(chance.sample(words[100:], chance.choice([2, 2, 3]))).title(),
            "Level": str(chance.randint(1, 9)),
            **{heading: chance.choice(values) for heading, values in STATS.items()},
            "Description": text.strip(),
        }


def cards_of(spell: dict[str, str]) -> Iterator[dict[str, Any]]:
    """Yields a spell's cards. A paragraph is a list of runs: the stars around one, and its text."""
    words = re.findall(r"\S+\s*", spell["Description"])
    starts = range(0, len(words), WORDS_ON_A_CARD)
    for number, start in enumerate(starts, 1):
        paragraphs = "".join(words[start : start + WORDS_ON_A_CARD]).strip().split("\n\n")
        yield {
            "name": spell["Name"],
            "level": spell["Level"],
            "school": spell["School"],
            "stats": [[key, spell[key]] for key in list(STATS)[1:] if not start],
            "text": [re.findall(r"(\**)([^*]+)\1", each) for each in paragraphs],
            "mark": f"{number}/{len(starts)}" if starts[1:] else "",
        }


def main(count: str, sheet: str, for_peers: str = "") -> None:
    rows = list(spells(int(count)))
    with Path(sheet).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    if for_peers:
        styles = ("Regular", "Bold", "Italic")
        fonts = {style.lower(): str(FONTS / f"SourceSansPro-{style}.ttf") for style in styles}
        cards = [card for row in rows for card in cards_of(row)]
        icons = str(FONTS.parent / "templates/icons")
        deck = {"source": "spells", "fonts": fonts, "icons": icons, "cards": cards}
        Path(for_peers).write_text(json.dumps(deck), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
