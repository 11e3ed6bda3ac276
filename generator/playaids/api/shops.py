"""Makes what a print-on-demand shop takes, for each aid that has cards."""

from collections.abc import Iterator, MutableMapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from playaids.aids.builder import Builder, OnProgress, printer_for
from playaids.aids.catalog import Catalog, plural
from playaids.api import leftovers
from playaids.api.pictures import draw
from playaids.api.result import Made, Output
from playaids.loading.manifest import Aid
from playaids.loading.project import LoadedProject
from playaids.loading.shops import Shop, known_shops
from playaids.press.export.safe_zone import outside_safe_zone
from playaids.press.export.shop_order import LINES, Advance, Order, proof
from playaids.press.model.sheets import Card, Placement, Section
from playaids.problems import Report, UsageError, did_you_mean, quoted

LEGEND = "shared/shop-proof.xml"
MOST_STRAYS = 3
LAYOUT_SHARE = 0.2
SAME_SIZE = 0.55
"""Millimetres by which a card may differ from a size that is sold, as shops round theirs."""


class Ready(NamedTuple):
    """An aid's cards, which have passed the shop's preflight."""

    title: str
    order: Order
    legend: Section


class ShopBuild(NamedTuple):
    """One build for the shop whose name is `typed`."""

    project: LoadedProject
    catalog: Catalog
    typed: str
    report: Report
    progress: OnProgress
    pictures: MutableMapping[str, bytes]

    def make(self, aids: Sequence[Aid], named: Sequence[str], cores: int) -> Output:
        """Makes a folder SHOP/AID for each aid with cards, unless any aid fails."""
        shop, output = self._shop(), Output(pictures=self.pictures)
        ready = self._laid_out(aids, named, shop)
        for number, (name, (title, order, legend)) in enumerate(ready.items()):

            def advance(done: int, of: int, name: str = name, number: int = number) -> None:
                share = (number + done / of) / len(ready)
                self.progress(f"{name} for {shop.title}", LAYOUT_SHARE + (1 - LAYOUT_SHARE) * share)

            folder = f"{shop.name}/{name}"
            if shop.files == "pdf":
                output.files[f"{folder}/cards.pdf"] = order.pdf_x(title, shop.most_ink, advance)
            else:
                for file, data in _pictures(order, advance, cores):
                    output.pictures[f"{folder}/{file}"] = data
            output.files[f"{folder}/proof.pdf"] = proof(order, shop.safe, legend)
            output.replaces += leftovers.within(folder, leftovers.SHOP_FILES)
            output.aids.append(Made(name, folder, for_shop=_contents(order, shop)))
        output.notes = [
            f"Look at proof.pdf, and check the sizes with {shop.title} before you order."
        ]
        return output

    def _shop(self) -> Shop:
        shops, name = known_shops(self.project.settings.shops, self.report), self.typed.lower()
        self.report.raise_errors()
        if name not in shops:
            fix = f"{did_you_mean(name, shops)}Choose from: {', '.join(shops)}."
            raise UsageError(f"there is no shop {quoted(self.typed)}", fix)
        return shops[name]

    def _laid_out(self, aids: Sequence[Aid], named: Sequence[str], shop: Shop) -> dict[str, Ready]:
        made: dict[str, Ready | None] = {}

        def advance(_: str, share: float) -> None:
            self.progress("laying out the cards", LAYOUT_SHARE * (len(made) + share) / len(aids))

        printer = printer_for(self.project)._replace(
            duplex="long-edge", back_offset=(0, 0), back_order="paired", bleed=0, booklet=False
        )
        builder = Builder(self.project, self.catalog, printer, self.report, advance)
        for aid in aids:
            made[aid.name] = _ready(aid, aid.name in named, builder, shop, self.report)
        self.report.raise_errors()
        if not (ready := {name: each for name, each in made.items() if each}):
            raise UsageError("--shop prints cards, and none of these aids has any.")
        return ready


def _ready(aid: Aid, is_named: bool, builder: Builder, shop: Shop, report: Report) -> Ready | None:
    if aid.parts and is_named:
        fix = "Name the aids in it that have cards, or name none to get them all."
        raise UsageError(f"--shop prints cards, and {aid.name} is a kit", fix)
    sections = [] if aid.parts else builder.lay_out(aid)
    cards = [card for card in sections[0].cards if not card.is_filler] if sections else []
    if sections and not cards and is_named:
        fix = "Name an aid that has cards, or name none to get them all."
        raise UsageError(f"--shop prints cards, and {aid.name} has none", fix)
    if not (cards and _passes(aid, cards, shop, report)):
        return None
    order = Order(cards, shop.bleed, shop.dpi)
    facts: dict[str, Any] = {
        "aid": aid.name,
        "shop": shop,
        "lines": LINES,
        "contents": _contents(order, shop),
    }
    heading = Aid(f"the proof of {aid.name}", "", None, LEGEND, None, facts, "", "", (), aid.place)
    legend = builder.lay_out(heading)
    return Ready(sections[0].title, order, legend[0]) if legend else None


def _passes(aid: Aid, cards: Sequence[Card], shop: Shop, report: Report) -> bool:
    if len({(round(card.front.width, 2), round(card.front.height, 2)) for card in cards}) > 1:
        fix = "An order has one size. Make an aid for each."
        report.error(aid.place, f"{aid.name} has cards of several sizes or shapes", fix)
        return False
    if not _is_sold(aid, cards[0], shop, report):
        return False
    strays = list(islice(outside_safe_zone(cards, shop.safe, shop.title), MOST_STRAYS))
    for place, message, fix, _ in strays:
        report.error(place or aid.place, f"{aid.name}, {message}", fix)
    if bare := [card.name for card in cards if not card.back]:
        others = f" and {len(bare) - 1} more have" if bare[1:] else " has"
        fix = "Name a picture as card_back in the settings, or add a <back> to the template."
        report.warn(
            aid.place, f"{aid.name}, {bare[0]}{others} no back, and will be plain white there", fix
        )
    return not strays


def _is_sold(aid: Aid, card: Card, shop: Shop, report: Report) -> bool:
    width, height = sorted((card.front.width, card.front.height))
    sold = {name: sorted((s.width, s.height)) for name, s in (shop.sizes or {}).items()}
    if not sold or any(max(abs(w - width), abs(h - height)) <= SAME_SIZE for w, h in sold.values()):
        return True
    listed = ", ".join(f"{name} ({w:g}x{h:g})" for name, (w, h) in sold.items())
    message = (
        f"{aid.name} has cards of {width:g}x{height:g} mm, "
        f"and the sizes listed for {shop.title} are {listed}"
    )
    fix = (
        "Choose one with --card-size. Our lists are second-hand, so if the shop sells yours, put "
        f"this in the settings: shops: {{{shop.name}: {{sizes: "
        f"{{mine: {{width: {width:g}, height: {height:g}}}}}}}}}"
    )
    report.error(aid.place, message, fix)
    return False


def _contents(order: Order, shop: Shop) -> str:
    cards = f"{len(order.sides)} {plural(len(order.sides), 'card')}"
    if shop.files == "pdf":
        size = " x ".join(f"{round(side / 25.4, 3):g}" for side in (order.width, order.height))
        return f"{cards} in cards.pdf, on pages of {size} in"
    across, down = order.pixels
    return f"{cards}, as pictures of {across} x {down} pixels"


def _pictures(order: Order, advance: Advance, cores: int) -> Iterator[tuple[str, bytes]]:
    """Draws a picture of each side of each card, and equal sides only once."""
    digits = max(3, len(str(len(order.sides))))
    names: dict[Placement, list[str]] = {}
    for number, pair in enumerate(order.sides, 1):
        for side, ending in zip(pair, ("", "-back"), strict=True):
            names.setdefault(side, []).append(f"card-{number:0{digits}}{ending}.png")
    undrawn = {equals[0]: equals for equals in names.values()}
    batches = order.batches({side: equals[0] for side, equals in names.items()})
    for pictures in draw(batches, len(names), cores):
        for first, data in pictures:
            yield from ((name, data) for name in undrawn.pop(first))
        advance(len(names) - len(undrawn), len(names))
