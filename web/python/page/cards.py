"""What "Make cards" shows of a deck."""

from typing import Any

from page.calls import Request


def read(request: Request, aid: str) -> dict[str, Any]:
    """Returns how a deck's sheet was read, its cells, and the drawings of our icons in it."""
    draft = request.draft()
    deck = draft.cards(aid)
    paths = {card["icon"]: f"icons/{card['icon']}.svg" for card in deck["cards"]}
    ours = set(draft.templates())
    drawings = {
        name: draft.template(path)[path].decode() for name, path in paths.items() if path in ours
    }
    return {**deck, "name": aid, "cells": draft.cells(aid), "drawings": drawings}
