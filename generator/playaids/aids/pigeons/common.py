"""The variables that every pigeons' template has."""

from playaids.aids.catalog import Context
from playaids.aids.game_variables import HOUSE_RULE, game_context
from playaids.loading.pigeons.game import Pigeons
from playaids.rules.pigeons import bag, odds

USUAL_LINES = range(1, 6)


def context(game: Pigeons) -> Context:
    rules = game.rules
    tiles = bag.full_bag(rules)
    count, points = len(tiles), sum(bag.tile_values(rules, tiles))
    usual_count = len(bag.full_bag(game.book.published))
    has_maps = game.adventure_folder and any(scene.street for scene in game.adventure.scenes)
    shared, own = game_context(game), game.own_words
    words = {"name": game.words_name, "is_ours": not (own and own.file)}
    return {
        **shared,
        "game": {**shared["game"], "words": words},
        "house_ruled": shared["house_ruled"] or bool(own),
        "difficulty": game.settings.difficulty,
        "needs_board": int(not has_maps),
        "tile_set": [
            {
                "letter": "" if letter == bag.BLANK else letter,
                "key": "tiles.blank" if letter == bag.BLANK else f"tiles.letters.{letter}",
                "value": tile.value,
                "count": tile.count,
            }
            for letter, tile in bag.tile_set(rules).items()
            if tile.count or letter == bag.BLANK
        ],
        "bag": {"tiles": count, "points": points, "mark": HOUSE_RULE * (count != usual_count)},
        "one_letter_words": game.words.printable(1),
        "typical_sums": {size: odds.typical_sum(rules, size) for size in USUAL_LINES},
    }
