"""`build --shop`: writes what a print-on-demand shop takes, for each aid that has cards."""

import gc
import re
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from playaids import registry
from playaids.aids.builder import Builder
from playaids.aids.catalog import Catalog, plural
from playaids.cli import workers
from playaids.cli.building import printer_for
from playaids.cli.flags import UsageError
from playaids.cli.pictures import PICTURES_FOR_A_WORKER
from playaids.cli.progress import ProgressBar
from playaids.cli.saving import save_all, sweep
from playaids.loading.manifest import Aid
from playaids.loading.project import Project
from playaids.loading.shops import Shop, known_shops
from playaids.press.export.safe_zone import outside_safe_zone
from playaids.press.export.shop_order import Advance, Order
from playaids.press.export.shop_proof import LINES, proof
from playaids.press.model.sheets import Card, Placement, Section
from playaids.problems import InputError, Report, did_you_mean, quoted

LEGEND = "shared/shop-proof.xml"
OUR_FILES = re.compile(r"card-\d+(-back)?\.png|cards\.pdf")
MOST_STRAYS = 3


class Ready(NamedTuple):
    """An aid's cards, which have passed the shop's preflight."""

    title: str
    order: Order
    legend: Section


def build_for_shop(
    aids: Sequence[Aid], project: Project, arguments: Namespace, report: Report
) -> None:
    """Nothing is written unless every aid passes. It prints all that a build prints."""
    shop = _chosen(arguments.shop, project, report)
    printer = printer_for(project)._replace(duplex="long-edge", back_offset=(0, 0), bleed=0)
    named = {name.lower().removesuffix(".pdf") for name in arguments.aids}
    ready: dict[Path, Ready] = {}
    files: dict[Path, bytes] = {}
    with ProgressBar(in_logs=True) as progress:
        laid_out = 0

        def laying_out(_: str, share: float) -> None:
            progress("laying out the cards", (laid_out + share) / len(aids))

        catalog = Catalog(project, registry.computations)
        builder = Builder(project, catalog, printer, report, laying_out)
        for aid in aids:
            if made := _ready(aid, aid.name in named, builder, shop, report):
                ready[arguments.out / shop.name / aid.name] = made
            laid_out += 1
        if not report.ok:
            raise InputError
        if not ready:
            raise UsageError("--shop prints cards, and none of these aids has any.")
        for folder, (title, order, legend) in ready.items():

            def advance(done: int, of: int, name: str = folder.name) -> None:
                progress(f"{name} for {shop.title}", done / of)

            if shop.files == "pdf":
                files[folder / "cards.pdf"] = order.pdf_x(title, shop.most_ink, advance)
            else:
                files |= {folder / n: png for n, png in _pictures(order, advance).items()}
            files[folder / "proof.pdf"] = proof(order, shop.safe, legend)
    save_all(files, durable=shop.files == "pdf")
    width = max(len(str(folder)) for folder in ready)
    for folder, each in ready.items():
        for earlier in list(folder.iterdir()):
            if OUR_FILES.fullmatch(earlier.name) and earlier not in files and earlier.is_file():
                earlier.unlink(missing_ok=True)
        sweep(folder)
        print(f"{folder!s:<{width}}  {_contents(each.order, shop)}")
    print(f"Look at proof.pdf, and check the sizes with {shop.title} before you order.")
    print(f"Seed: {project.session.seed}")


def _chosen(typed: str, project: Project, report: Report) -> Shop:
    shops = known_shops(project.settings.shops, report)
    if not report.ok:
        raise InputError
    if typed.lower() not in shops:
        raise UsageError(
            f"there is no shop {quoted(typed)}. {did_you_mean(typed.lower(), shops)}"
            f"Choose from: {', '.join(shops)}."
        )
    return shops[typed.lower()]


def _ready(aid: Aid, is_named: bool, builder: Builder, shop: Shop, report: Report) -> Ready | None:
    if aid.parts and is_named:
        fix = "Name the aids in it that have cards, or name none to get them all."
        raise UsageError(f"--shop prints cards, and {aid.name} is a kit. {fix}")
    sections = [] if aid.parts else builder.lay_out(aid)
    cards = [card for card in sections[0].cards if not card.is_filler] if sections else []
    if sections and not cards and is_named:
        fix = "Name an aid that has cards, or name none to get them all."
        raise UsageError(f"--shop prints cards, and {aid.name} has none. {fix}")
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


def _contents(order: Order, shop: Shop) -> str:
    cards = f"{len(order.sides)} {plural(len(order.sides), 'card')}"
    if shop.files == "pdf":
        size = " x ".join(f"{round(side / 25.4, 3):g}" for side in (order.width, order.height))
        return f"{cards} in cards.pdf, on pages of {size} in"
    across, down = order.pixels
    return f"{cards}, as pictures of {across} x {down} pixels"


def _pictures(order: Order, advance: Advance) -> dict[str, bytes]:
    """Equal sides are drawn once."""
    digits = max(3, len(str(len(order.sides))))
    sides: dict[str, Placement] = {
        f"card-{number:0{digits}}{ending}.png": side
        for number, pair in enumerate(order.sides, 1)
        for side, ending in zip(pair, ("", "-back"), strict=True)
    }
    distinct = {side: name for name, side in sides.items()}
    cores = min(workers.cores(), len(distinct) // PICTURES_FOR_A_WORKER)
    drawn: dict[str, bytes] = {}
    with closing(workers.results(order.batches(distinct), cores)) as finished:
        for pictures in finished:
            drawn.update(pictures)
            advance(len(drawn), len(distinct))
            gc.collect(0)  # Each batch's PDF leaves cycles, and nothing else collects them.
    return {name: drawn[distinct[side]] for name, side in sides.items()}
