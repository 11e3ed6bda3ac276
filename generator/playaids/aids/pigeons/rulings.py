"""The pigeons' rulings page, which also follows the table's own tiles and words."""

import re

from playaids.aids.catalog import Context
from playaids.aids.game_variables import HOUSE_RULE
from playaids.aids.rulings import rulings_context
from playaids.loading.pigeons.game import Pigeons
from playaids.rules.pigeons import bag
from playaids.rules.values import lies_under

LETTERS = "tiles.letters"
MOST_LISTED = 6
"""With more changes to the letters than this, the whole set is shorter to read."""


def context(game: Pigeons) -> Context:
    page, book = dict(rulings_context(game)), game.book
    letters = [key for key in book.changed if lies_under(key, LETTERS)]
    if len(letters) > MOST_LISTED or any(key not in book.published_values for key in letters):
        others = [each for each in page["house_rules"] if each["key"] not in letters]
        tiles = bag.tile_set(game.rules)
        now = ", ".join(
            f"{letter}\xa0{tiles[letter].value}\xa0({tiles[letter].count})"
            for letter in bag.letters(game.rules)
        )
        page["house_rules"] = [*others, _entry(LETTERS, now, "to use the English set", "published")]
        for note in page["topics"].get("tiles", ()):
            note["text"] = note["text"].replace("based on the English set", "this table’s own set")
    if game.own_words:
        entry = _entry("words", game.words_name, "the English list that we supply", "ruling")
        page["house_rules"] = [*page["house_rules"], entry]
        page["topics"] = {
            topic: [each for note in notes if (each := _under_own_words(note, game))["text"]]
            for topic, notes in page["topics"].items()
        }
    return page


def _entry(key: str, now: str, was: str, standing: str) -> Context:
    return {"key": key, "now": now, "was": was, "standing": standing, "sentence": ""}


def _under_own_words(note: Context, game: Pigeons) -> Context:
    """Rewords a note on our word list, found by its text, as a GM's own notes have no key."""
    text = note["text"]
    if "one-letter words" in text:
        text = f"The word list{HOUSE_RULE} says what is a word, and the GM has the last say."
        return {**note, "text": text, "standing": "house"}
    if game.own_words and game.own_words.file:
        text = re.sub(r"^.*SCOWL.*|[^.]*Merriam-Webster[^.]*\.", "", text).strip()
    return {**note, "text": text}
