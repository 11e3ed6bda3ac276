"""Makes PNGs, Tabletop Simulator decks and print shops' files."""
