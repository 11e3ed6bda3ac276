"""Turns a template and its data into laid-out sheets. This is the way into the press."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cache
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from playaids.press.cards import CardSetter, may_have_a_back
from playaids.press.fonts.families import Fonts
from playaids.press.fonts.shaping import load_font
from playaids.press.images.icons import Icons
from playaids.press.impose.imposition import STRIP, grid_for, impose
from playaids.press.layout.card_layouts import outgrown
from playaids.press.layout.context import Writing
from playaids.press.layout.credit_line import credited
from playaids.press.layout.engine import Layout
from playaids.press.layout.paginate import (
    Space,
    cards_with_room,
    whole,
    with_backs,
)
from playaids.press.layout.scaling import Stock, card_stock, least_type, zooms_for
from playaids.press.model.display_list import Group
from playaids.press.model.sheets import (
    Card,
    Paper,
    Printer,
    Screen,
    Section,
    Sheet,
    Size,
)
from playaids.press.pages import Pager
from playaids.press.template.digest import digest
from playaids.press.template.sandbox import Templates
from playaids.press.template.search_path import Folders
from playaids.press.template.xml_parser import parse
from playaids.press.template.xml_tree import Element
from playaids.problems import Advice, Choice, InputError, Problem
from playaids.text.fixed_words import words_in

DEFAULTS = "shared/defaults.xml"
STATIONERY = "shared/stationery.xml"
PLAIN_BACK = "shared/plain-back.xml"
ON_WHOLE_SHEETS = [Choice({"paper": each.lower()}, f"Print on {each}") for each in ("Letter", "A4")]
WHOLE_SHEETS = Advice("Use --paper letter or a4.", setting="paper", mends=ON_WHOLE_SHEETS)
SQUARE, SQUARE_PIXELS, LONGEST_SCREEN = 20, 100, 10_000

Advance = Callable[[int, int], None]
"""A callback that is told how many pieces are done, and how many there are."""


class NeedsWholeSheets(InputError):
    """All that a template prints is cut out or true to size, and the paper is small."""


class PartOutline(NamedTuple):
    """A page or a cut before it is laid out. Those that print alike have equal `facts`."""

    facts: tuple[object, ...]
    is_bound: bool
    needs_a_sheet: bool
    has_cards: bool


def is_bound(part: Element) -> bool:
    """Says whether a booklet would bind this part of a document."""
    is_loose = part.attrs.get("whole-sheet") or part.attrs.get("kind")
    return part.tag == "page" and not is_loose and not part.tagged("back")


def paper_names(folders: Folders) -> list[str]:
    """Lists the papers in the stationery, the GM's among them."""
    papers = _stationery(Templates(folders)).tagged("paper")
    return list({each.attrs["name"]: 0 for each in papers})


def _stationery(templates: Templates) -> Element:
    """Returns our papers and stocks, and after them the GM's."""
    lists = [parse(templates, name, {}, "stationery") for name in templates.layers(STATIONERY)]
    return lists[-1].holding(each for listed in lists for each in listed.children)


class Press:
    def __init__(
        self,
        folders: Folders,
        fonts: Path,
        extra_fonts: Sequence[Path],
        printer: Printer,
        paper: Paper | None = None,
    ) -> None:
        self.printer = printer
        self.folders, self._fonts, self._extra_fonts = folders, fonts, extra_fonts
        self._templates, self._icons = Templates(folders), Icons(folders)
        for font in extra_fonts:
            load_font(font)
        self._defaults_in: dict[str, Element] = {}
        self._stationery = _stationery(self._templates)
        self.paper = paper or self.paper_named(printer.paper)

    def refitted(self, printer: Printer, paper: Paper) -> "Press":
        """Returns a press with the same templates, for another printer and paper."""
        press = copy(self)
        press.printer, press.paper = printer, paper
        return press

    def compose(
        self,
        template: str,
        context: Mapping[str, Any],
        advance: Advance = lambda done, of: None,
        only: Callable[[Element], bool] | None = None,
    ) -> Section:
        """Lays out a document, or `only` some of its pages and cuts."""
        root, fonts = self._parsed(template, context, "document")
        writing = self._writing(root)
        layout = cache(lambda least: Layout(fonts, self._icons, least, writing))
        root = root.holding(p for part in root.children for p in self._sorted(part, root, layout))
        parts: list[Element | Sheet] = []
        pieces: list[Card] = []
        cards: list[Card] = []
        is_partial = False
        for part in filter(only, root.children):
            reader = part.attrs.get("reader", root.attrs.get("reader", ""))
            if self.paper.is_small and (part.tag == "cut" or part.attrs.get("whole-sheet")):
                is_partial = True
            elif part.tag == "page":
                parts.append(part)
            elif part.tag == "cut":
                stock = self._named("stock", part.attrs["stock"], part, root)
                if stock.attrs.get("cards") and context.get("card_back"):
                    part = with_backs(part, context["card_back"])
                logo = context.get("logo")
                logo = logo if stock.attrs.get("cards") and isinstance(logo, str) else ""
                sized = self._sized_stock(stock, part)
                cut_out, imposed = self._cut(part, sized, layout, advance, logo)
                kind = "cards" if stock.attrs.get("cards") else part.attrs["stock"]
                parts += [sheet._replace(reader=reader, kind=kind) for sheet in imposed]
                pieces += cut_out
                cards += cut_out if stock.attrs.get("cards") else []
        sheets = Pager(self.paper, self.printer, layout, root.attrs.get("reader", "")).sheets(parts)
        if is_partial and not sheets:
            message = f"what is cut out or true to size cannot go on {self.paper.name} paper"
            raise NeedsWholeSheets(Problem(None, message, WHOLE_SHEETS))
        if not sheets and not only:
            raise InputError(
                Problem(root.source, "nothing is printed", "Add a <page> or a <card>.")
            )
        section = Section(root.attrs["title"], writing.language, self.paper, sheets, pieces, cards)
        return section._replace(is_partial=is_partial, texts=root.texts)

    def outline(self, template: str, context: Mapping[str, Any]) -> list[PartOutline]:
        """Sums up each page and cut of a document, which is much quicker than composing it."""
        root, _ = self._parsed(template, context, "document")
        printer, parts = self.printer, []
        for part in (each for each in root.children if each.tag in ("page", "cut")):
            is_cut, has_cards, cutting = part.tag == "cut", False, None
            if is_cut:
                stock = self._named("stock", part.attrs["stock"], part, root)
                has_cards = bool(stock.attrs.get("cards"))
                if has_cards and context.get("card_back"):
                    part = with_backs(part, context["card_back"])
                sized = self._sized_stock(stock, part)
                backs = printer.duplex != "none" and any(map(may_have_a_back, part.children))
                cutting = sized.element.attrs, sized.zoom, backs and printer.duplex
            content, has_fields = digest(part, backs=not is_cut or printer.duplex != "none")
            facts = content, cutting, has_fields and printer.fillable
            is_whole = is_cut or bool(part.attrs.get("whole-sheet"))
            parts.append(PartOutline(facts, is_bound(part), is_whole, has_cards))
        return parts

    def screens(self, template: str, context: Mapping[str, Any]) -> list[Screen]:
        root, fonts = self._parsed(template, context, "screens")
        layout, screens = Layout(fonts, self._icons, 0, self._writing(root)), []
        for each in root.tagged("screen"):
            attrs = each.attrs
            across, down = attrs.get("squares", (1, 1))
            square, pixels = attrs.get("square", SQUARE), int(attrs.get("pixels", SQUARE_PIXELS))
            if max(across, down) * pixels > LONGEST_SCREEN:
                message = f"the picture is over {LONGEST_SCREEN} pixels long"
                raise InputError(Problem(each.source, message, "Give a square fewer pixels."))
            group = _screen(each, layout, Space(across * square, down * square))
            dpi, clear = pixels / square * 25.4, attrs.get("clear", False)
            screens.append(Screen(attrs["name"], group, (across, down), dpi, clear))
        return screens

    def plain_back(self, size: Size, context: Mapping[str, Any]) -> Group:
        """Lays out the back that a virtual table shows for cards that have none of their own."""
        root, fonts = self._parsed(PLAIN_BACK, {**context, "size": size}, "screens")
        if not (designs := root.tagged("screen")):
            raise InputError(Problem(root.source, "there is no back here", "Add a <screen>."))
        return _screen(designs[0], Layout(fonts, self._icons, 0, self._writing(root)), Space(*size))

    def _parsed(self, template: str, context: Mapping[str, Any], tag: str) -> tuple[Element, Fonts]:
        # Large print is a narrow layout, enlarged. Small paper takes that layout as it is.
        is_narrow = self.printer.large_print or (self.paper.is_small and tag == "document")
        shared = {
            "paper": self.paper,
            "printer": self.printer._replace(large_print=is_narrow),
            "zoom": zooms_for(self.paper, self.printer),
            "card_size": self._card_size,
        }
        self._templates.words = words_in(context)
        root = parse(self._templates, template, {**shared, **context}, tag)
        families = root.tagged("font") or self._defaults.tagged("font")
        return root, Fonts(families, self.folders, self._fonts, self._extra_fonts)

    def _writing(self, root: Element) -> Writing:
        words, named = self._templates.words, root.attrs.get("lang")
        hyphens = "no" if words.are_ours else "yes"
        return Writing(named or words.language, named or words.typed_in, hyphens)

    @property
    def _defaults(self) -> Element:
        if (language := self._templates.words.language) not in self._defaults_in:
            self._defaults_in[language] = parse(self._templates, DEFAULTS, {}, "document")
        return self._defaults_in[language]

    def card_sizes(self) -> dict[str, tuple[float, float]]:
        """Returns each card stock's width and height by its name, the smallest first."""
        stocks = [s.attrs for s in self._stationery.tagged("stock")]
        cards = [stock for stock in stocks if stock.get("cards") and "width" in stock]
        sizes = {card["name"]: (card["width"], card["height"]) for card in cards}
        return dict(sorted(sizes.items(), key=lambda size: size[1][0] * size[1][1]))

    def paper_named(self, name: str) -> Paper:
        attrs = self._named("paper", name, self._stationery).attrs
        size = attrs["width"], attrs["height"]
        return Paper(attrs["name"], *size, attrs["margin"], attrs.get("small", False))

    def _card_size(self, name: str) -> tuple[float, float]:
        stock = self._sized_stock(self._named("stock", name, self._stationery), self._stationery)
        return stock.element.attrs["width"], stock.element.attrs["height"]

    def _sized_stock(self, stock: Element, cut: Element) -> Stock:
        if not (stock.attrs.get("cards") and {"width", "height"} <= stock.attrs.keys()):
            return Stock(stock, cut.attrs.get("zoom", 1))
        wanted, name = None, self.printer.card_size
        if measured := re.fullmatch(r"([\d.]+)x([\d.]+)", name):
            wanted = float(measured[1]), float(measured[2])
        elif name:
            attrs = self._named("stock", name, cut).attrs
            wanted = attrs["width"], attrs["height"]
        return card_stock(stock, wanted, self.printer, cut.attrs.get("most-zoom", inf))

    def _named(self, tag: str, name: str, wanted_by: Element, *own: Element) -> Element:
        lists = (self._stationery, *own)
        known = {each.attrs["name"]: each for listed in lists for each in listed.tagged(tag)}
        if name not in known:
            fix = f"Use one of {', '.join(known)}, or add it to {STATIONERY}."
            raise InputError(Problem(wanted_by.source, f'there is no {tag} "{name}"', fix))
        return known[name]

    def _sorted(
        self, part: Element, root: Element, layout: Callable[[float], Layout]
    ) -> list[Element]:
        """Returns a cut less its cards that are too full, and then the <page> of each of those."""
        cards = part.tagged("card")
        if self.paper.is_small or not any(card.tagged("page") for card in cards):
            return [part]
        stock = self._sized_stock(self._named("stock", part.attrs["stock"], part, root), part)
        grid = grid_for(stock.element, self.paper, self.printer, has_backs=False, zoom=stock.zoom)
        least = least_type(self.printer, stock.zoom, on_card=bool(stock.element.attrs.get("cards")))
        kept, pages = outgrown(cards, layout(least), (grid.width, grid.height), stock.zoom)
        return [part.holding([*part.tagged("margin"), *kept]), *pages] if kept else pages

    def _cut(
        self,
        cut: Element,
        stock: Stock,
        layout: Callable[[float], Layout],
        advance: Advance,
        logo: str,
    ) -> tuple[list[Card], list[Sheet]]:
        elements, margins = cut.tagged("card"), cut.tagged("margin")
        margins = margins or [m for each in self._defaults.tagged("cut") for m in each.children]
        if len(margins) > 2:
            raise InputError(Problem(margins[2].source, "this is a third <margin>", "Keep two."))
        backs = self.printer.duplex != "none" and any(map(may_have_a_back, elements))
        grid = grid_for(stock.element, self.paper, self.printer, has_backs=backs, zoom=stock.zoom)
        space, attrs = Space(grid.width, grid.height, stock.zoom), stock.element.attrs
        on_pieces = layout(least_type(self.printer, stock.zoom, on_card=bool(attrs.get("cards"))))
        setter = CardSetter(on_pieces, space, logo, has_backs=backs)
        cards = setter.cards(elements, grid.capacity, advance)
        if self._icons.credits:
            roomy = cards_with_room(elements, cards, on_pieces, space, attrs.get("safe", 0))
            cards = setter.cards(roomy, grid.capacity, advance) if roomy != elements else cards
        strips = [whole(each, layout(0), Space(grid.strip_length, STRIP)) for each in margins]
        return cards, impose(cards, strips, grid, self.printer, attrs.get("safe", 0))


def _screen(screen: Element, layout: Layout, space: Space) -> Group:
    card = Element("card", screen.attrs, screen.content, screen.source)
    # Its squares must stay where they are, so it makes no room for a credit.
    return credited(whole(card, layout, space), card, layout)
