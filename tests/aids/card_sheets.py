"""Random spreadsheets, and the cards of a PDF read back one at a time."""

import csv
import json
import re
from itertools import pairwise, product
from pathlib import Path

import pypdfium2

from tests.support import MM, PAPERS, settings, write

SAFE = 3
WORDS = ["a", "of", "elk", "goose", "turnip", "Łódź", "βέλος", "мельница", "Unwiderstehlichkeit"]
PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0L4 3L0 3Z"/></svg>'
)
HEADINGS = ["H", "Range", "Casting time", "Constitution saving throw"]


def random_sheet(chance, rows):
    """Writes deck.csv and its settings. Returns, for each row, the words that must print."""
    numbers = iter(range(100, 10**6))

    def words(*counts):
        # A number makes each word its own, so that no other cell can stand in for it.
        return " ".join(
            f"{chance.choice(WORDS)}{next(numbers)}" for _ in range(chance.choice(counts))
        )

    def prose():
        said = words(1, 5, 12, 40, 150).split()
        return "".join(word + chance.choice([" "] * 20 + ["\n", "\n\n"]) for word in said).strip()

    def stat():
        return chance.choice([str(next(numbers)), f"1,{next(numbers)} gp", words(1, 1, 2, 6)])

    parts = {
        "title": (1, lambda: chance.choice(["Q", words(1, 2, 3, 12)])),
        "subtitle": (chance.choice([0, 1]), lambda: words(1, 3, 10)),
        "badge": (chance.choice([0, 1]), lambda: str(next(numbers))),
        "stats": (chance.choice([0, 1, 3, 6, 11, 30]), stat),
        "text": (chance.choice([0, 1, 1, 3]), prose),
        "flavor": (chance.choice([0, 1]), lambda: words(4, 20)),
        "color": (chance.choice([0, 1]), lambda: chance.choice(["Fire", "Frost", "Fog"])),
        "icon": (chance.choice([0, 1]), lambda: chance.choice(["skull", "flourish"])),
        "picture": (chance.choice([0, 0, 1]), lambda: "picture.svg"),
    }
    headings = (chance.choice(HEADINGS) + "".join(end) for end in product("bcdfghk", repeat=2))
    columns = [(part, next(headings), cell) for part, (n, cell) in parts.items() for _ in range(n)]
    table = [
        [cell() if part == "title" or chance.random() < 0.7 else "" for part, _, cell in columns]
        for _ in range(rows)
    ]
    with Path("deck.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([[heading for _, heading, _ in columns], *table])
    write("picture.svg", PICTURE)
    named = {part: [h for p, h, _ in columns if p == part] for part, (n, _) in parts.items() if n}
    settings(json.dumps({"aids": {"deck": {"cards": "deck.csv", "columns": named}}}))
    return [
        [
            word
            for (part, heading, _), cell in zip(columns, row, strict=True)
            if cell and part not in ("icon", "picture")
            for word in (f"{heading} {cell}" if part in ("stats", "badge") else cell).split()
        ]
        for row in table
    ]


def cards_in(pdf, size=(63.5, 88.9), grid=(3, 3), paper="letter"):
    """Returns each card's letters in the order drawn, and fails on any outside its safe zone."""
    corner = [
        (side - n * card) / 2 for side, n, card in zip(PAPERS[paper], grid, size, strict=True)
    ]
    cards = {}
    for number, page in enumerate(pypdfium2.PdfDocument(Path(pdf).read_bytes())):
        text, top = page.get_textpage(), page.get_height()
        for index in range(text.count_chars()):
            letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
            if letter.isspace():
                continue
            left, low, right, high = text.get_charbox(index)
            column, x = divmod((left + right) / 2 / MM - corner[0], size[0])
            row, y = divmod((top - (low + high) / 2) / MM - corner[1], size[1])
            if 0 <= column < grid[0] and 0 <= row < grid[1]:
                assert min(x, size[0] - x) - (right - left) / 2 / MM >= SAFE, letter
                assert min(y, size[1] - y) - (high - low) / 2 / MM >= SAFE, letter
                cards.setdefault((number, row, column), []).append(letter)
    return ["".join(cards[place]) for place in sorted(cards)]


def plain(text):
    """Less what a design may change: capitals, their accents in Greek, and hyphens."""
    return re.sub(r"[-\x02\ufffe]", "", text.casefold().replace("έ", "ε"))


def is_on(word, cards):
    """Says whether a word is on one of the cards, or is broken between two."""
    word, cards = plain(word), [plain(card) for card in cards]
    return any(word in card for card in cards) or any(
        word[:at] in card and word[at:] in following
        for card, following in pairwise(cards)
        for at in range(2, len(word))
        if len(word) > 12
    )
