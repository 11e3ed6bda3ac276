from playaids.aids.catalog import Context
from playaids.loading.pigeons.game import Pigeons
from playaids.rules.pigeons import bag


def context(game: Pigeons) -> Context:
    stunts = game.settings.stunts
    return {
        "stunts": {
            letter: stunts[letter] for letter in bag.letters(game.rules) if letter in stunts
        },
        "two_letter_words": game.words.printable(2),
    }
