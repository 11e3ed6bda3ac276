"""An adventure, in Markdown or YAML. Its game gives the shapes of its parts."""

from playaids.loading.adventure.finding import (
    file_of,
    find_adventure,
    folder_of,
    game_of,
    named_game,
    named_language,
    our_adventure,
    our_adventures,
)
from playaids.loading.adventure.load import Adventure, read_adventure, read_scaled
from playaids.loading.adventure.shapes import AdventureShapes, Handout, file_shape

__all__ = [
    "Adventure",
    "AdventureShapes",
    "Handout",
    "file_of",
    "file_shape",
    "find_adventure",
    "folder_of",
    "game_of",
    "named_game",
    "named_language",
    "our_adventure",
    "our_adventures",
    "read_adventure",
    "read_scaled",
]
