"""Rewrites <markdown>, CommonMark with tables, as elements that a template could have used."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node

from playaids.press.model.display_list import MM_PER_PT
from playaids.press.template.markdown_source import lines_of
from playaids.press.template.markdown_styles import default_styles
from playaids.press.template.search_path import Folders
from playaids.press.template.vocabulary import TYPE, USUAL_TYPE
from playaids.press.template.xml_tree import FROM_MARKDOWN, HOLDS_MARKDOWN, SPACER, Element
from playaids.problems import InputError, Located, Problem, derived

Styles = Mapping[str, Mapping[str, Any]]
DEEPEST = 40
OPTIONS = {"html": False, "maxNesting": DEEPEST + 5, "inline_definitions": True}
BULLETS = "\u2022\u2013"
KEPT_SPACES = re.compile(r"^ +| +(?= )")
SCHEME = re.compile(r"^(https?://|mailto:)|/$")
WRAPPERS = {"strong_open": "b", "em_open": "i"}


def expanded(root: Element, styles: Styles, folders: Folders) -> Element:
    """Returns the tree with each <markdown> as a box, measured by the type size around it."""
    problems: list[Problem] = []

    @cache
    def visit(element: Element, size: float) -> Element:
        size = element.attrs.get("size", size)
        if element.tag == "markdown":
            try:
                return _Writer(lines_of(element, folders), styles, size).box(element)
            except InputError as error:
                problems.extend(error.problems)
        children = tuple([visit(child, size) for child in element.children])
        if children == element.children:
            return element
        return element.holding(children).having(**{HOLDS_MARKDOWN: True})

    result = visit(root, USUAL_TYPE)
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return result


class _Parser(MarkdownIt):
    """A parser that leaves each address as typed, since it is printed and never followed."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        return True


class _Writer:
    def __init__(self, lines: Sequence[str], styles: Styles, size: float) -> None:
        self.lines, self.em = lines, size * MM_PER_PT
        self.styles = {
            name: {**attrs, **styles.get(f"md-{name}", {})}
            for name, attrs in default_styles(size).items()
        }
        # A parser sets up its rules on first use, so threads cannot share one.
        self.tokens = _Parser("commonmark", OPTIONS).enable("table").parse("\n".join(lines))
        inline = [each for token in self.tokens for each in token.children or ()]
        self.addresses = {each.attrs.get("href", each.attrs.get("src")) for each in inline}

    def box(self, markdown: Element) -> Element:
        for token in self.tokens:
            if token.level > DEEPEST and token.map:
                raise self.error(token.map[0], "this is nested too deep", "Indent it less.")
        self.gap = markdown.attrs.get("gap", 0.6 * self.em)
        attrs = {**markdown.attrs, "gap": self.gap, FROM_MARKDOWN: True}
        return Element("box", attrs, tuple(self.blocks(Node(self.tokens), 0)), markdown.source)

    def placed(self, text: str, line: int) -> str:
        return derived(text, self.lines[min(line, len(self.lines) - 1)])

    def error(self, line: int, message: str, fix: str) -> InputError:
        return InputError(Problem(getattr(self.placed("", line), "place", None), message, fix))

    def element(
        self, tag: str, style: str, line: int, content: Sequence[Element | str] = (), **attrs: Any
    ) -> Element:
        at = self.placed("", line)
        attrs = {**self.styles.get(style, {}), **attrs, FROM_MARKDOWN: True}
        return Element(tag, attrs, tuple(content), at.place if isinstance(at, Located) else None)

    def blocks(self, parent: Node, depth: int) -> list[Element]:
        blocks: list[Element] = []
        for node in parent.children:
            made = list(self.block(node, node.map[0] if node.map else 0, depth))
            if made and node.type == "heading" and blocks and not blocks[-1].attrs.get("keep"):
                blocks.append(Element("space", {"height": 0.2 * self.em, SPACER: True}))
            blocks += made
        return blocks

    def block(self, node: Node, line: int, depth: int) -> Iterator[Element]:
        match node.type:
            case "paragraph" | "heading":
                yield from self.inline(node.children[0], node.tag, line)
            case "blockquote":
                gap = self.styles["quote"].get("gap", self.gap)
                yield self.element("box", "quote", line, self.blocks(node, depth), gap=gap)
            case "bullet_list" | "ordered_list":
                yield self.listing(node, line, depth)
            case "fence" | "code_block":
                yield self.code(node.content, line + (node.type == "fence"))
            case "table":
                yield self.table(node, line)
            case "hr":
                yield self.element("rule", "rule", line)
            case "definition" if node.meta["url"] not in self.addresses:
                end = node.map[1] if node.map else line + 1
                yield self.element("text", "p", line, [" ".join(self.lines[line:end])])

    def listing(self, node: Node, line: int, depth: int) -> Element:
        is_tight = all(p.hidden for item in node.children for p in item.children if p.tag == "p")
        gap = self.styles["list"].get("gap", 0.25 * self.em if is_tight else self.gap)
        first, is_numbered = int(node.attrs.get("start", 1)), node.type == "ordered_list"
        digits = len(str(first + len(node.children) - 1)) if is_numbered else 1
        items = []
        for number, item in enumerate(node.children, first):
            at = item.map[0] if item.map else line
            sign = f"{number}{item.markup}" if is_numbered else BULLETS[depth % len(BULLETS)]
            width = (0.5 + 0.65 * digits) * self.em
            marker = self.element("text", "marker", at, [sign], width=width)
            body = self.element("box", "", at, self.blocks(item, depth + 1), grow=1, gap=gap)
            items.append(self.element("row", "item", at, [marker, body]))
        return self.element("box", "list", line, items, gap=gap)

    def code(self, text: str, line: int) -> Element:
        content: list[Element | str] = []
        for at, each in enumerate(text.removesuffix("\n").split("\n"), line):
            content += [self.placed(_spaced(each), at), self.element("br", "", at)]
        return self.element("text", "code", line, content[:-1])

    def table(self, node: Node, line: int) -> Element:
        rows: list[Element] = []
        for section in node.children:
            for row in section.children:
                at = row.map[0] if row.map else line
                typed = escapedSplit(self.lines[at].lstrip("> \t").removeprefix("|"))
                if rows and "".join(typed[len(row.children) :]).strip():
                    message = f"the row has more cells than the table's {len(row.children)} columns"
                    raise self.error(at, message, r"Add a heading, or write a | in a cell as \|.")
                cells = [self.cell(cell, at) for cell in row.children]
                if rows or any(text for cell in cells for text in cell.texts()):
                    style = "table-row" if section.type == "tbody" else "table-head"
                    rows.append(self.element("row", style, at, cells))
                elif section.type == "tbody" or any(cell.tag != "text" for cell in cells):
                    rows.append(self.element("row", "table-row", at, cells))
        across = len(node.children[0].children[0].children)
        return self.element("table", "table", line, rows, columns=("*",) * across)

    def cell(self, node: Node, line: int) -> Element:
        side = str(node.attrs.get("style", "")).removeprefix("text-align:")
        blocks = list(self.inline(node.children[0], "", line)) or [self.element("text", "", line)]
        is_text = len(blocks) == 1 and blocks[0].tag == "text"
        cell = blocks[0] if is_text else self.element("box", "", line, blocks)
        return cell.having(align=side) if side else cell

    def inline(self, node: Node, style: str, line: int) -> Iterator[Element]:
        """Yields a paragraph, or several if pictures stand in it."""
        content: list[Element | str] = []
        wrappers: list[str] = []
        start, link, label = line, Token("", "", 0), ""

        def add(part: Element | str) -> None:
            part = self.placed(part, line) if isinstance(part, str) else part
            for tag in dict.fromkeys(wrappers):
                part = self.element(tag, "", line, [part])
            content.append(part)

        def paragraph() -> Iterator[Element]:
            text = self.element("text", style, start, content)
            if any(text.texts()):
                yield text
            content.clear()

        for token in (node.token.children if node.token else None) or ():
            label += token.content
            if token.type in WRAPPERS:
                wrappers.append(WRAPPERS[token.type])
            elif token.type in ("strong_close", "em_close"):
                wrappers.pop()
            elif token.type in ("softbreak", "hardbreak"):
                add(" " if token.type == "softbreak" else self.element("br", "", line))
                line += 1
            elif token.type == "link_open":
                link, label = token, ""
            elif token.type == "link_close":
                add(_after_link(link, label))
            elif token.type == "code_inline":
                type = {k: v for k, v in self.styles["code"].items() if k in TYPE and k != "size"}
                code = self.placed(_spaced(token.content), line)
                add(self.element("span", "", line, [code], **type))
            elif token.type == "image":
                yield from paragraph()
                yield from self.picture(token, line)
                start = line
            elif token.content:
                add(token.content)
        yield from paragraph()

    def picture(self, token: Token, line: int) -> Iterator[Element]:
        src, title = self.placed(unquote(str(token.attrs["src"])), line), token.attrs.get("title")
        yield self.element("image", "image", line, src=src, alt=token.content, keep=bool(title))
        if title:
            yield self.element("text", "caption", line, [self.placed(str(title), line)])


def _after_link(link: Token, label: str) -> str:
    address = str(link.attrs["href"])
    is_said = SCHEME.sub("", address) == SCHEME.sub("", label) or address.startswith("#")
    extras = [str(each) for each in ("" if is_said else address, link.attrs.get("title")) if each]
    return f" ({', '.join(extras)})" if extras else ""


def _spaced(code: str) -> str:
    return KEPT_SPACES.sub(lambda spaces: "\xa0" * len(spaces[0]), code.expandtabs(4).rstrip())
