"""Parses a template's XML into a checked tree. Equal subtrees become one element."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn
from xml.parsers import expat

from playaids.press.template.sandbox import FRAGMENT_TAG, SOURCE_ATTRIBUTE, Templates
from playaids.press.template.source_map import Mixed
from playaids.press.template.vocabulary import ELEMENTS, HOLDS_TEXT
from playaids.press.template.xml_tree import ENTRY_STYLES, LAYOUTS, Element, Layouts
from playaids.problems import Cell, InputError, Located, Place, Problem, derived, quoted
from playaids.text.soft_hyphens import restored

if TYPE_CHECKING:
    from playaids.press.template.markdown import Expander

DEEPEST = 60
CELL_BREAK = "\0"  # XML cannot hold it, so no text does.
Start = tuple[str, Mapping[str, Any], Place | None]


def parse(templates: Templates, name: str, context: Mapping[str, Any], root: str) -> Element:
    """Renders the named template and returns its tree. The outermost tag must be `root`."""
    builder = _TreeBuilder(root, Place(templates.file(name) or Path(name)), templates)
    builder.read(templates.render(name, context))
    tree = builder.finished()
    builder.forget()
    return tree


class _TreeBuilder:
    def __init__(self, root: str, template: Place, templates: Templates) -> None:
        self.root, self.templates = root, templates
        self.fragments: dict[tuple[str, ...], list[Element | str]] = {}
        self.problems: list[Problem] = []
        self.styles: dict[str, Mapping[str, Any]] = {}
        self.starts: dict[tuple[str, ...], Start] = {}
        self.elements: dict[tuple[Any, ...], Element] = {}
        self.content: list[Element | str] = []
        self.has_markdown = False
        self.open: list[tuple[Start, list[Element | str]]] = [(("", {}, template), [])]

    def read(self, chunks: Iterable[str]) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = parser.ordered_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = self.characters
        parser.StartDoctypeDeclHandler = lambda *_: self.stop("a DOCTYPE is not allowed")
        parser.StartCdataSectionHandler = lambda: self.stop("CDATA is not allowed")
        chunk, bytes_before = b"", 0
        try:
            for text in chunks:
                chunk, bytes_before = text.encode(errors="replace"), bytes_before + len(chunk)
                parser.Parse(chunk, False)
            parser.Parse(b"", True)
        except expat.ExpatError as error:
            # A tag that is itself broken has not been opened yet, but its stamp can be read.
            so_far = chunk[: max(0, parser.ErrorByteIndex - bytes_before)].decode(errors="ignore")
            stamp = re.search(rf'{SOURCE_ATTRIBUTE}="([\d:]+)"', so_far.rpartition(">")[2])
            inside = f" inside this <{self.open[-1][0][0]}>" if self.open[1:] and not stamp else ""
            message = f"the XML is broken{inside}: {expat.ErrorString(error.code)}"
            self.stop(message, self.templates.source(stamp[1]) if stamp else None)

    def finished(self) -> Element:
        """Returns the one element that was read, with its Markdown turned into elements."""
        if self.problems:
            raise InputError(*dict.fromkeys(self.problems))
        tree = next(each for each in self.content if isinstance(each, Element))
        return self.expander.expanded(tree) if self.has_markdown else tree

    def forget(self) -> None:
        """Lets go of the tree as it was before its Markdown, since layouts() keep this builder."""
        if self.has_markdown:
            self.content, self.elements = [], {}
            self.open = [(self.open[0][0], [])]
            self.expander.forget()

    @cached_property
    def expander(self) -> "Expander":
        from playaids.press.template.markdown import Expander

        return Expander(self.styles, self.templates.folders, self.templates.words["secret"])

    def insert_layouts(self, number: str) -> None:
        """Adds what a layouts() stands for. Each is read if layout comes to try it."""
        parent = self.open[-1][0]
        if parent[0] != "first-fit" or number not in self.templates.layouts:
            message = f"layouts() cannot stand in <{parent[0]}>"
            raise InputError(Problem(parent[2], message, "Put it in a <first-fit>."))
        count, render = self.templates.layouts[number]

        def make(index: int) -> Element:
            self.content, self.open = [], [self.open[0], (parent, [])]
            self.read([render(index)])
            return self.finished()

        self.content.append(Element(LAYOUTS, {LAYOUTS: Layouts(count, make)}))

    def stop(self, message: str, source: Place | None = None) -> NoReturn:
        fix = "Close every tag, and put every attribute's value in straight quotes."
        raise InputError(*self.problems, Problem(source or self.open[-1][0][2], message, fix))

    def start(self, tag: str, attributes: list[str]) -> None:
        key = (self.open[-1][0][0], tag, *attributes)
        if tag == FRAGMENT_TAG:
            self.insert_fragment(key)
            return
        if tag == LAYOUTS:
            self.insert_layouts(key[-1])
            return
        if (start := self.starts.get(key)) is None:
            typed = dict(zip(attributes[::2], attributes[1::2], strict=True))
            start = self.starts[key] = self.checked(key[0], tag, typed)
        self.open.append((start, self.content))
        self.content = []
        if len(self.open) > DEEPEST:
            self.stop(f"elements are nested more than {DEEPEST} deep")

    def insert_fragment(self, key: tuple[str, ...]) -> None:
        """Adds what a once() stands for, parsing it the first time. Its wrapper adds nothing."""
        if key not in self.fragments:
            self.fragments[key] = []
            if xml := self.templates.fragments.get(key[-1]):
                outer, self.content = self.content, self.fragments[key]
                self.read([f"<{FRAGMENT_TAG}>{xml}</{FRAGMENT_TAG}>"])
                self.content = outer
        self.content += self.fragments[key]

    def characters(self, text: str) -> None:
        tag, _, source = self.open[-1][0]
        if tag in HOLDS_TEXT or tag == "markdown":
            if self.content and isinstance(self.content[-1], str):
                text = str(self.content.pop()) + text
            self.content.append(text)
        elif not text.isspace() and tag in ELEMENTS:
            text = self.located(text)
            message = f"the text {quoted(text.strip())} stands bare in a <{tag}>"
            self.problems.append(Problem(source, message, "Put it in a <text>."))

    def end(self, tag: str) -> None:
        if tag in (FRAGMENT_TAG, LAYOUTS):
            return
        start, siblings = self.open.pop()
        key = (id(start), *self.content)
        if (element := self.elements.get(key)) is None:
            content: list[Element | str] = []
            for each in self.content:
                if isinstance(each, str) and tag == "markdown":
                    for_gm = start[1].get("reader") == "gm"
                    each = self.templates.origins.as_markdown(each, for_gm=for_gm)
                if isinstance(each, str):
                    content += self.breakable(each) if tag in HOLDS_TEXT else [self.located(each)]
                else:
                    content.append(each)
            element = self.elements[key] = Element(tag, start[1], tuple(content), start[2])
        siblings.append(element)
        self.content = siblings

    def located(self, tagged: str) -> str:
        text, origins = self.templates.origins.untagged(tagged)
        return Mixed.of(text, origins) if origins else text

    def breakable(self, tagged: str) -> list[Element | str]:
        """Returns text with its soft hyphens, and a <br> for each line break in a cell."""
        text, origins = self.templates.origins.untagged(tagged)
        if not origins:
            return [text]
        for cell in origins:
            if isinstance(cell, Cell) and "\n" in cell:
                text = text.replace(cell, cell.replace("\n", "\n" + CELL_BREAK))
        content: list[Element | str] = []
        for line in restored(text, [o.place for o in origins]).split(CELL_BREAK):
            content += [Mixed.of(line, origins), Element("br", {})]
        return content[:-1]

    def checked(self, parent: str, tag: str, typed: dict[str, str]) -> Start:
        source = self.templates.source(typed.pop(SOURCE_ATTRIBUTE, "")) or self.open[-1][0][2]
        typed = {name: self.located(text) for name, text in typed.items()}
        attrs: dict[str, Any] = {}

        def problem(message: str, fix: str, value: str = "") -> None:
            place = value.place if isinstance(value, Located) else source
            self.problems.append(Problem(place, message, fix))

        allowed = ELEMENTS[parent].children if parent in ELEMENTS else {self.root}
        if tag not in ELEMENTS:
            problem(f"unknown element <{tag}>", _suggestion(tag, allowed))
            return tag, attrs, source
        if tag not in allowed and (parent in ELEMENTS or not parent):
            problem(f"<{tag}> cannot stand in <{parent or 'the file'}>", _suggestion("", allowed))
        kind = ELEMENTS[tag]
        self.has_markdown |= tag == "markdown"
        for style in typed.get("style", "").split():
            if style not in self.styles:
                problem(
                    f'no style "{style}" is defined before this', _suggestion(style, self.styles)
                )
            attrs |= self.styles.get(style, {})
        for name, text in typed.items():
            reader = kind.own.get(name) or kind.shared.get(name)
            if reader is None:
                known = [*kind.own, *kind.shared]
                problem(f'unknown attribute "{name}" on <{tag}>', _suggestion(name, known))
                continue
            try:
                value = reader(text.strip())
                if isinstance(value, str) and isinstance(text, Mixed):
                    value = derived(value, *text.parts)
                attrs[name] = value
            except ValueError as wanted:
                problem(f"{name}={quoted(text)} is not allowed on <{tag}>", f"Use {wanted}.", text)
        for name in kind.required:
            if name not in typed:
                problem(f'<{tag}> has no "{name}"', f'Add {name}="...".')
        if tag == "contents":
            attrs[ENTRY_STYLES] = dict(self.styles)
        if tag == "style":
            self.styles[attrs.pop("name", "")] = attrs
        return tag, attrs, source


def _suggestion(typed: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    known = sorted(choices)
    suggestion = "".join(f'Did you mean "{each}"? ' for each in get_close_matches(typed, known, 1))
    return f"{suggestion}Allowed here: {', '.join(known) or 'nothing'}."
