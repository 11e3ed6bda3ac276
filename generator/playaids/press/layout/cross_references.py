"""Gives links and lists of contents their page numbers.

Pages are shared out with noughts for each number. No real number is wider, so putting it in moves
nothing to another page, and one layout is enough.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from playaids.press.layout.anchor_names import AnchorNames
from playaids.press.layout.contents import listed
from playaids.press.model.display_list import Anchor, Group, Link
from playaids.press.template.xml_tree import (
    IS_TARGET,
    LAYOUTS,
    LEADS_TO,
    PAGE_OF,
    Element,
    Layouts,
    layouts_of,
)

LETTERS_ON_A_PAGE = 2500
"""For a first guess at the digits that a page number needs. Too few cost a second layout."""


class CrossReferences:
    """The anchors on a document's <page>s, and the links that lead to them."""

    def __init__(self, pages: Sequence[Element]) -> None:
        self._pages = pages
        self._anchors: list[Anchor] = []
        self._by_title: dict[str, list[Anchor]] = defaultdict(list)
        self._numbers: dict[Anchor, int] = {}
        self._unnumbered: set[Anchor] = set()
        self._least_pages = letters = 0
        document = object()
        for page in pages:
            inside, has_links = list(_descendants(page)), "links" in page.attrs
            is_numbered = has_links or any(each.tag == "page-number" for each in inside)
            for each in inside:
                letters += sum([len(part) for part in each.content if isinstance(part, str)])
                self._least_pages = max(self._least_pages, each.attrs.get("from-pages", 0))
                if title := each.attrs.get("anchor"):
                    level = each.attrs.get("level", 0) if has_links else 0
                    anchor = Anchor(title, level, len(self._anchors), document)
                    self._anchors.append(anchor)
                    self._by_title[title].append(anchor)
                    self._unnumbered.update([] if is_numbered else [anchor])
        self._names = AnchorNames(self._anchors)
        self._blank = "0" * len(str(letters // LETTERS_ON_A_PAGE))
        self._length = inf

    def with_blanks(self) -> list[Element]:
        """Returns the pages with their anchors and links joined up, and room for each number."""
        seen: Counter[str] = Counter()
        return [self._joined(page, page.attrs.get("links"), seen) for page in self._pages]

    def settle(self, fronts: Sequence[tuple[int, Element]]) -> bool:
        """Learns each anchor's page from the numbered fronts, or says to share them out again."""
        length = sum("links" in front.attrs for _, front in fronts)
        if self._length == inf and length < self._least_pages:
            self._length = length
            return False
        if (digits := len(str(fronts[-1][0]))) > len(self._blank):
            self._blank = "0" * digits
            return False
        for number, front in fronts:
            for each in _descendants(front):
                if IS_TARGET in each.attrs:
                    self._numbers.setdefault(each.attrs[IS_TARGET], number)
        return True

    def filled_in(self, element: Element) -> Element:
        """Returns a front with the page numbers in place of their noughts."""
        if anchor := element.attrs.get(PAGE_OF):
            number = self._numbers.get(anchor)
            typed = [each for each in element.content if isinstance(each, str) and number]
            return element.holding(each.replace(self._blank, str(number)) for each in typed)
        if layouts := element.attrs.get(LAYOUTS):
            lazy = Layouts(len(layouts), lambda index: self.filled_in(layouts[index]))
            return element.having(**{LAYOUTS: lazy})
        if not element.children:
            return element
        content = tuple([c if isinstance(c, str) else self.filled_in(c) for c in element.content])
        return element if content == element.content else element.holding(content)

    def gathered(self, side: Group, number: int) -> Group:
        """Returns a laid-out front whose own `links` are all that are in it, for the PDF."""
        links = list(_links(side, 0, 0))
        # Each part of a split element has its anchor, and only the first is the target.
        firsts = {each.anchor: each for each in reversed(links) if each.is_target}
        targets = [each for each in firsts.values() if self._numbers.get(each.anchor) == number]
        return replace(side, links=[*targets, *(each for each in links if not each.is_target)])

    def _joined(self, element: Element, word: str | None, seen: Counter[str]) -> Element:
        """`word` stands before a page number, and `seen` counts the anchors so far by title."""
        attrs = element.attrs
        if title := attrs.get("anchor"):
            # Equal headings are one element, so only their order tells them apart.
            for anchor in self._by_title[title][seen[title] : seen[title] + 1]:
                element = element.having(**{IS_TARGET: anchor})
            seen[title] += 1
        if element.tag == "first-fit":
            layouts, before = layouts_of(element), seen.copy()
            self._joined(layouts[0], word, seen)
            lazy = Layouts(len(layouts), lambda at: self._joined(layouts[at], word, before.copy()))
            return element.holding([Element(LAYOUTS, {LAYOUTS: lazy})])
        content: list[Element | str] = []
        for part in element.content:
            if isinstance(part, str) or part.tag == "back":
                content.append(part)
            elif part.tag == "contents":
                is_due = word is not None and part.attrs.get("from-pages", 0) <= self._length
                if is_due and (box := listed(part, self._anchors, self._blank)):
                    content.append(self._joined(box, word, seen))
            else:
                content.append(self._joined(part, word, seen))
        if "to" in attrs and element.tag == "link" and word is not None:
            return self._link(element, content, word)
        return element if tuple(content) == element.content else element.holding(content)

    def _link(self, link: Element, content: list[Element | str], word: str) -> Element:
        if not (anchor := self._names.find(link.attrs["to"])):
            return link
        if anchor not in self._unnumbered:
            page = f"{word}\xa0{self._blank}".lstrip()
            content = [*content, Element("link", {PAGE_OF: anchor}, (f" ({page})",), link.source)]
        return Element("link", {**link.attrs, LEADS_TO: anchor}, tuple(content), link.source)


def _links(group: Group, left: float, top: float) -> Iterator[Link]:
    for x, y, each in group.walk(left, top):
        for link in each.links:
            yield link._replace(bounds=link.bounds.moved(x, y))
        for link in _links(each.inner, 0, 0) if each.inner else ():
            yield link._replace(bounds=each.from_inner(link.bounds).moved(x, y))


def _descendants(element: Element) -> Iterator[Element]:
    """Yields it and all that is in it, in order. A <first-fit>'s first layout stands for all."""
    waiting = [element]
    while waiting:
        yield (each := waiting.pop())
        children = [layouts_of(each)[0]] if each.tag == "first-fit" else each.children
        waiting += [child for child in reversed(children) if child.tag != "back"]
