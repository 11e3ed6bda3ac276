"""Rewrites a <markdown>, once it is parsed, as elements that a template could have used."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import Any

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node

from playaids.press.model.display_list import MM_PER_PT
from playaids.press.template.markdown_source import lines_of
from playaids.press.template.markdown_styles import default_styles
from playaids.press.template.markdown_syntax import (
    DEEPEST,
    IS_ICON,
    Parsers,
    with_footnotes_matched,
)
from playaids.press.template.markdown_tables import TableWriter
from playaids.press.template.markdown_text import Styles, spaced, tokens_of
from playaids.press.template.search_path import Folders
from playaids.press.template.vocabulary import HOLDS_TEXT, TYPE, USUAL_TYPE
from playaids.press.template.xml_tree import (
    BREAKS,
    FROM_MARKDOWN,
    HOLDS_MARKDOWN,
    INLINE_MARKDOWN,
    PROBLEMS,
    SPACER,
    TICKED,
    UNBROKEN,
    Element,
)
from playaids.problems import InputError, Problem
from playaids.text.hidden_notes.lines import SECRET_END, SECRET_START
from playaids.text.hidden_notes.marks import SECRET_CALLOUT
from playaids.text.soft_hyphens import SOFT_HYPHEN
from playaids.text.stat_rows import stat_row_at

BULLETS = "\u2022\u2013"
CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]]*)?\][+-]? *")
SECRET_PART = re.compile(f"{SECRET_START}[^{SECRET_END}]*{SECRET_END}?")
MOST_INDENTS = 6
"""Lists and quotes that go deeper are indented no further, so that their words have room."""
DRAWN_CODE = ("mermaid", "dataview", "dataviewjs", "statblock", "leaflet", "metadata", "css")
"""Fenced blocks that other programs draw or obey."""


class Expander:
    """Expands the Markdown of one document, whose texts share their parsers and styles."""

    def __init__(self, styles: Styles, folders: Folders, secret: str) -> None:
        self.styles, self.folders, self.secret = styles, folders, secret
        self.parsers = Parsers()
        self._sized: dict[float, Styles] = {}
        self._done: dict[tuple[Element, float, bool], Element] = {}
        self._problems: list[Problem] = []

    def expanded(self, root: Element) -> Element:
        """Returns the tree with each <markdown> as a box, measured by the type size around it."""
        result = self._visit(root, USUAL_TYPE, False)
        if self._problems:
            raise InputError(*dict.fromkeys(self._problems))
        return result

    def forget(self) -> None:
        self._done.clear()

    def styles_at(self, size: float) -> Styles:
        if size not in self._sized:
            self._sized[size] = {
                name: {**attrs, **self.styles.get(f"md-{name}", {})}
                for name, attrs in default_styles(size).items()
            }
        return self._sized[size]

    def _visit(self, element: Element, size: float, is_inline: bool) -> Element:
        if not element.children and element.tag != "markdown":
            return element
        size = element.attrs.get("size", size)
        if (key := (element, size, is_inline)) not in self._done:
            self._done[key] = self._rewritten(*key)
        return self._done[key]

    def _rewritten(self, element: Element, size: float, is_inline: bool) -> Element:
        if element.tag == "markdown":
            try:
                writer = _Writer(element, size, self)
                return writer.span(element) if is_inline else writer.box(element)
            except InputError as error:
                self._problems += error.problems
        is_text = element.tag in HOLDS_TEXT
        content = tuple(
            [x if isinstance(x, str) else self._visit(x, size, is_text) for x in element.content]
        )
        if content == element.content:
            return element
        inner, attrs = [each.attrs for each in content if isinstance(each, Element)], element.attrs
        if is_text and (found := [problem for each in inner for problem in each.get(PROBLEMS, ())]):
            attrs = {**attrs, PROBLEMS: tuple(found)}
        elif any(FROM_MARKDOWN in each or HOLDS_MARKDOWN in each for each in inner):
            attrs = {**attrs, HOLDS_MARKDOWN: True}
        return Element(element.tag, attrs, content, element.source)


class _Writer(TableWriter):
    def __init__(self, markdown: Element, size: float, document: Expander) -> None:
        lines, problems = lines_of(markdown, document.folders)
        super().__init__(lines, problems, document.styles_at(size), document.secret)
        self.em, self.indents = size * MM_PER_PT, 0
        self.text = with_footnotes_matched("\n".join(lines))
        self.parser = document.parsers.parser_for(self.text)
        self.found: dict[str, Any] = {}
        """What the parser is told, and what it notes."""
        if markdown.attrs.get("icons") and ":" in self.text:

            @cache
            def is_icon(name: str) -> bool:
                typed = next((each for each in lines if f":{name.lower()}:" in each.lower()), "")
                return bool(document.folders.icon(name, getattr(typed, "place", None)))

            self.found[IS_ICON] = is_icon

    def span(self, markdown: Element) -> Element:
        """Returns a <markdown> that stands in a <text>, where it has no blocks or pictures."""
        self.keeps_breaks = True
        (line,) = self.parser.parseInline(self.text.strip(), self.found)
        tokens = line.children or []
        for picture in (each for each in tokens if each.type == "image"):
            message = "a picture cannot stand in this line, so only its description prints"
            self.warn(0, message, "Move it to a longer text, or to a column of pictures.")
            picture.type = "text"
        content = [part for text in self.inline(tokens, "", 0) for part in text.content]
        attrs = {name: value for name, value in markdown.attrs.items() if name in TYPE}
        attrs |= {PROBLEMS: tuple(self.problems)} if self.problems else {}
        return Element("span", {**attrs, INLINE_MARKDOWN: True}, tuple(content), markdown.source)

    def parse(self) -> None:
        self.tokens = self.parser.parse(self.text, self.found)
        for label, number in self.found.get("footnotes", {}).get("refs", {}).items():
            if number < 0:
                sign = f"[^{label[1:]}]"
                at = next((at for at, line in enumerate(self.lines) if f"{sign}:" in line), 0)
                message = f"nothing refers to the footnote {sign}, so it does not print"
                self.warn(at, message, f"Put {sign} in the text, or remove the footnote.")
        inline = [each for token in self.tokens for each in token.children or ()]
        self.addresses = {each.attrs.get("href", each.attrs.get("src")) for each in inline}

    def box(self, markdown: Element) -> Element:
        self.parse()
        self.keeps_breaks = markdown.attrs.get("breaks", False)
        for token in self.tokens:
            if token.level > DEEPEST and token.map:
                raise self.error(token.map[0], "this is nested too deep", "Indent it less.")
        self.gap = markdown.attrs.get("gap", 0.6 * self.em)
        self.has_stat_boxes = markdown.attrs.get("stat-boxes", False)
        attrs = {**markdown.attrs, "gap": self.gap, FROM_MARKDOWN: True}
        blocks = tuple(self.blocks(Node(self.tokens), 0))
        attrs |= {PROBLEMS: tuple(self.problems)} if self.problems else {}
        return Element("box", attrs, blocks, markdown.source)

    def blocks(self, parent: Node, depth: int, line: int = 0) -> list[Element]:
        blocks: list[Element] = []
        for section in _sections(parent.children):
            made: list[Element] = []
            for node in section:
                is_underline = node.type == "hr" and bool(made) and "level" in made[-1].attrs
                for each in self.block(node, node.map[0] if node.map else line, depth):
                    made.append(each.having(keep=True) if is_underline else each)
            is_headed = made and section[0].type == "heading"
            if is_headed and blocks and not blocks[-1].attrs.get("keep"):
                blocks.append(Element("space", {"height": 0.2 * self.em, SPACER: True}))
            if (at := self.stat_row_in(section)) and made[at:]:
                made = [self.stat_box(made, at, section[0].map[0] if section[0].map else line)]
            blocks += made
        return blocks

    def block(self, node: Node, line: int, depth: int) -> Iterator[Element]:
        match node.type:
            case "paragraph":
                yield from self.inline(tokens_of(node.children[0]), node.tag, line)
            case "heading":
                yield from self.heading(node, line)
            case "blockquote" | "bullet_list" | "ordered_list":
                self.indents += 1
                nest = self.quote if node.type == "blockquote" else self.listing
                box = nest(node, line, depth)
                self.indents -= 1
                is_flat = nest == self.quote and self.indents >= MOST_INDENTS
                yield from box.children if is_flat else [box]
            case "footnote_block":
                yield self.footnotes(node)
            case "break":
                fix = "Put it between two paragraphs, or take it out."
                unused = self.problem(line, "\\page starts no page here", fix)
                attrs: dict[str, Any] = {
                    BREAKS: node.info,
                    PROBLEMS: (unused,) * (node.info == "page"),
                }
                yield self.element("space", "", line, **attrs)
            case "fence" | "code_block":
                if node.info.strip() in DRAWN_CODE:
                    message = f"this {node.info.strip()} block prints as code"
                    self.warn(line, message, "Remove it, or put a picture or text in its place.")
                yield self.code(node.content, line + (node.type == "fence"))
            case "table":
                yield self.table(node, line)
            case "hr":
                yield self.element("rule", "rule", line)
            # One that leads nowhere, as in `[//]: # (a note)`, is a comment.
            case "definition" if node.meta["url"] not in {*self.addresses, "#", ""}:
                end = node.map[1] if node.map else line + 1
                yield self.element("text", "p", line, [" ".join(self.lines[line:end])])

    def heading(self, node: Node, line: int) -> Iterator[Element]:
        """Yields a heading, which is an anchor, and any pictures in it."""
        tokens = tokens_of(node.children[0])
        title = _title(tokens)
        for each in self.inline(tokens, node.tag, line):
            if each.tag == "text" and title:
                yield each.having(anchor=self.placed(title, line), level=int(node.tag[1]))
                title = ""
            else:
                yield each.having(keep=True) if each.tag == "image" else each

    def stat_box(self, blocks: Sequence[Element], row: int, line: int) -> Element:
        """Returns a heading, its row of stats and the rest of its section, in a box."""
        inside = [blocks[0].having(pad=(0, 0, 0, 0)), *blocks[1:]]
        inside[row] = inside[row].having(**self.styles["stat-row"])
        attrs = {"gap": self.styles["stats"].get("gap", 0.6 * self.gap), UNBROKEN: True}
        return self.element("box", "stats", line, inside, **attrs)

    def stat_row_in(self, section: Sequence[Node]) -> int:
        """Returns which block of a section holds its row of stats, or 0."""
        if not self.has_stat_boxes or section[0].type != "heading":
            return 0
        blocks = takewhile(lambda node: node.type in ("paragraph", "bullet_list"), section[1:4])
        inlines = ([each for each in node.walk() if each.type == "inline"] for node in blocks)
        texts = [[line for x in each for line in x.content.split("\n")] for each in inlines]
        at = stat_row_at([line for text in texts for line in text])
        return 0 if at is None else 1 + (at >= len(texts[0]))

    def quote(self, node: Node, line: int, depth: int) -> Element:
        """Returns a quote, or a callout if it starts with a kind such as [!note]."""
        first = node.children[0] if node.children else node
        tokens = tokens_of(first.children[0]) if first.type == "paragraph" else []
        if not (tokens and tokens[0].type == "text" and (kind := CALLOUT.match(tokens[0].content))):
            gap = self.styles["quote"].get("gap", self.gap)
            return self.element("box", "quote", line, self.blocks(node, depth), gap=gap)
        is_secret = re.fullmatch(SECRET_CALLOUT, kind[1], re.IGNORECASE)
        ends = (at for at, t in enumerate(tokens) if t.type.endswith("break") and not t.level)
        end = next(ends, len(tokens))
        title = [Token("text", "", 0, content=tokens[0].content[kind.end() :]), *tokens[1:end]]
        is_untitled = end == 1 and not title[0].content
        if is_secret:
            label = self.secret.upper()
            title[0].content = label if is_untitled else f"{label}: {title[0].content}"
        elif is_untitled:
            title[0].content = kind[1].replace("-", " ").capitalize()
        blocks = [*self.inline(title, "callout-title", line)]
        blocks += self.inline(tokens[end + 1 :], "p", line + 1)
        node.children = node.children[1:]
        blocks += self.blocks(node, depth)
        blocks[-1:] = [each.having(keep=False) for each in blocks[-1:]]
        gap = self.styles["callout"].get("gap", 0.6 * self.gap)
        look = {"gap": gap, **(self.styles["secret"] if is_secret else {})}
        if kind[1] == "monster":
            look |= {UNBROKEN: True, "anchor": self.placed(_title(title), line)}
        return self.element("box", "callout", line, blocks, **look)

    def footnotes(self, node: Node) -> Element:
        items, gap, line = [], 0.25 * self.em, 0
        width = (0.5 + 0.65 * len(str(len(node.children)))) * self.em
        for note in node.children:
            line = self.footnote_lines.get(note.meta["id"], 0)
            marker = self.element("text", "marker", line, [f"{note.meta['id'] + 1}."], width=width)
            body = self.element("box", "", line, self.blocks(note, 1, line), grow=1, gap=gap)
            items.append(self.element("row", "item", line, [marker, body]))
        return self.element("box", "footnotes", line, items, gap=gap, align="left")

    def tick(self, item: Node, line: int, width: float) -> Element:
        is_done = "checked" in tokens_of(item.children[0].children[0])[0].content
        attrs: dict[str, Any] = {"height": 0.8 * self.em, TICKED: is_done}
        tick, pad = self.element("tick", "", line, **attrs), (0.22 * self.em, 0, 0, 0)
        return self.element("box", "", line, [tick], width=width, pad=pad, place="end")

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
            if "task-list-item" in str(item.attrs.get("class")):
                tick = self.tick(item, at, width)
                markers = [marker, tick] if is_numbered else [tick]
            else:
                markers = [marker]
            blocks = self.blocks(item, depth + 1)
            inside = len(blocks)
            if self.indents >= MOST_INDENTS:
                inside = next((n for n, each in enumerate(blocks) if each.tag == "box"), inside)
            body = self.element("box", "", at, blocks[:inside], grow=1, gap=gap)
            items += [self.element("row", "item", at, [*markers, body]), *blocks[inside:]]
        return self.element("box", "list", line, items, gap=gap)

    def code(self, text: str, line: int) -> Element:
        content: list[Element | str] = []
        for at, each in enumerate(text.removesuffix("\n").split("\n"), line):
            content += [self.placed(spaced(each), at), self.element("br", "", at)]
        return self.element("text", "code", line, content[:-1])


def _title(tokens: Sequence[Token]) -> str:
    """Returns a heading's plain words, less any secret."""
    words = (t.content or " " * t.type.endswith(("br", "break")) for t in tokens if t.tag != "img")
    return " ".join(SECRET_PART.sub("", "".join(words)).replace(SOFT_HYPHEN, "").split())


def _sections(nodes: Sequence[Node]) -> list[list[Node]]:
    """Divides blocks before each heading, and before the footnotes."""
    sections: list[list[Node]] = []
    for node in nodes:
        if not sections or node.type in ("heading", "footnote_block"):
            sections.append([])
        sections[-1].append(node)
    return sections
