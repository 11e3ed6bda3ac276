from itertools import groupby

from playaids.aids.catalog import Context
from playaids.loading.pigeons.game import Pigeons


def context(game: Pigeons) -> Context:
    words = game.words
    by_initial = groupby(words.printable(3), key=lambda word: word[0])
    return {
        "two_letter_words": words.printable(2),
        "three_letter_words": {initial: list(group) for initial, group in by_initial},
    }
