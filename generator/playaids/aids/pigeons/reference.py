"""What players look up: the tile reference cards, and the page of short words."""

from itertools import groupby

from playaids.aids.catalog import Context
from playaids.loading.pigeons.game import Pigeons
from playaids.rules.pigeons import bag


def cards(game: Pigeons) -> Context:
    stunts = game.settings.stunts
    return {
        "stunts": {
            letter: stunts[letter] for letter in bag.letters(game.rules) if letter in stunts
        },
        "two_letter_words": game.words.printable(2),
    }


def words_page(game: Pigeons) -> Context:
    words = game.words
    by_initial = groupby(words.printable(3), key=lambda word: word[0])
    return {
        "two_letter_words": words.printable(2),
        "three_letter_words": {initial: list(group) for initial, group in by_initial},
    }
