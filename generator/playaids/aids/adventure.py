"""What every game's adventure prints alike."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from playaids.aids.catalog import WARNINGS, Context
from playaids.loading.adventure import Adventure
from playaids.loading.game import Game
from playaids.loading.tables import Table
from playaids.rules.dice_tables import die_for
from playaids.text.fixed_words import FixedWords

LINE, HALF_SHEET, BESIDE_A_PICTURE = 70, 14, 5
"""A handout's letters in a line, and the most lines on half a sheet, alone and with a picture."""


def adventure_context(game: Game[Any, Any]) -> Context:
    adventure = game.adventure
    language = adventure.language or ("" if adventure.is_ours else game.session.language)
    return {
        WARNINGS: list(game.adventure_warnings),
        "adventure": story_of(adventure),
        "story_language": language,
        "tables": [dice_table(name, table) for name, table in adventure.tables.items()],
        "handouts": [vars(handout) for handout in adventure.handouts],
    }


def story_of(adventure: Adventure[Any, Any, Any]) -> Context:
    return {
        key: getattr(adventure, key) for key in ("title", "author", "picture", "intro", "is_ours")
    }


def handouts_by_size(handouts: Sequence[Context]) -> Context:
    """Sorts handouts into those for half a sheet and the rest. A picture alone gets a page."""
    sizes: Context = {"small_handouts": [], "big_handouts": []}
    for handout in handouts:
        text: str = handout["text"]
        lines = sum(ceil(len(line) / LINE) or 0.4 for line in text.strip().splitlines())
        most = BESIDE_A_PICTURE if handout["picture"] else HALF_SHEET
        is_small = 0 < lines <= most and "![" not in text and "\\page" not in text
        sizes["small_handouts" if is_small else "big_handouts"].append(handout | {"lines": lines})
    return sizes


def dice_table(name: str, table: Table, words: FixedWords | None = None) -> Context:
    """A table's rows, on its own die and rolls if it has them, or else on the die that fits."""
    words = words or FixedWords.of_our_pages()
    if table.die:
        die = table.die
        rolled = zip(table.entries, table.rolls, strict=True)
        by_roll = sorted((span, entry) for entry, spans in rolled for span in spans)
        rows = [(span.text, entry) for span, entry in by_roll]
    else:
        sides, spans = die_for(table.weights)
        die, entries = f"d{sides}", list(table.entries)
        if spans[-1][1] < sides:
            spans, entries = [*spans, (spans[-1][1] + 1, sides)], [*entries, f"{words['again']}."]
        rolls = [f"{low}–{high}" if high > low else str(low) for low, high in spans]
        rows = list(zip(rolls, entries, strict=True))
    return {
        "name": name,
        "die": die.replace("d", words["d"]),
        "note": table.note,
        "rows": [
            {"roll": roll.replace("-", "–"), "text": text, "markdown": table.markdown.get(text, "")}
            for roll, text in rows
        ],
    }
