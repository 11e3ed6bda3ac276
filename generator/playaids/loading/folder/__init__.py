"""A game that is a folder of plain files: game.yaml, its tables and its own templates."""
