from playaids.aids.catalog import Context
from playaids.loading.pigeons.game import Pigeons


def context(game: Pigeons) -> Context:
    return {
        "stunts": dict(game.settings.stunts),
        "two_letter_words": game.words.printable(2),
    }
