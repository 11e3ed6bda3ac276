"""The variables of a design: cards from a spreadsheet."""

from playaids.aids.catalog import COMMON, WARNINGS, Compute, Context, Sourced
from playaids.loading.cards.card import Block, Card, Deck

PARTS = ("title", "subtitle", "badge", "back", "picture", "icon", "color", "tags")


def context(given: Sourced) -> Context:
    deck: Deck = given.content
    cards = [card for card in deck.cards if card.copies]
    if not given.has_backs:
        cards = [_one_sided(card) for card in cards]
    has = {part for part in PARTS if any(getattr(card, part) for card in cards)}
    about = {
        "title": deck.title,
        "stock": "poker",
        "run_on": deck.run_on,
        "in_color": given.settings.printer.color,
        "has": frozenset(has | {block.kind for card in cards for block in card.body}),
    }
    return {"deck": about, "cards": cards, WARNINGS: list(deck.warnings)}


def _one_sided(card: Card) -> Card:
    """With no back to print it on, the back's text follows the rest."""
    if not card.back:
        return card
    rule = [Block("rule")] if card.body else []
    return card._replace(back="", body=[*card.body, *rule, Block("text", text=card.back)])


COMPUTATIONS: dict[str, Compute] = {COMMON: context}
