"""A template's XML to a checked tree. Equal subtrees become one node, and are laid out once."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NoReturn
from xml.parsers import expat

from playaids.press.faults import Fault, PressError, Source, excerpt
from playaids.press.templating import FRAGMENT_TAG, SOURCE_ATTRIBUTE, Templates
from playaids.press.vocabulary import ELEMENTS, HOLDS_TEXT, TYPE

DEEPEST = 60


class Node:
    __slots__ = ("attrs", "children", "content", "source", "tag", "type_attrs")

    def __init__(
        self,
        tag: str,
        attrs: Mapping[str, Any],
        content: tuple["Node | str", ...] = (),
        source: Source | None = None,
    ) -> None:
        self.tag, self.attrs, self.content, self.source = tag, attrs, content, source
        self.children = tuple([each for each in content if isinstance(each, Node)])
        self.type_attrs = tuple([item for item in attrs.items() if item[0] in TYPE])

    def having(self, **attrs: Any) -> "Node":
        return Node(self.tag, {**self.attrs, **attrs}, self.content, self.source)

    def holding(self, children: Iterable["Node"]) -> "Node":
        return Node(self.tag, self.attrs, tuple(children), self.source)

    def tagged(self, tag: str) -> list["Node"]:
        return [child for child in self.children if child.tag == tag]

    def texts(self) -> Iterator[str]:
        if self.tag in HOLDS_TEXT:
            parts = (
                each if isinstance(each, str) else "".join(each.texts()) for each in self.content
            )
            yield " ".join("".join(parts).split())
        else:
            for child in self.children:
                yield from child.texts()


def parse(chunks: Iterable[str], root: str, template: Source, templates: Templates) -> Node:
    builder = _Builder(root, template, templates)
    builder.read(chunks)
    if builder.faults:
        raise PressError(*dict.fromkeys(builder.faults))
    return next(each for each in builder.content if isinstance(each, Node))


Start = tuple[str, Mapping[str, Any], Source | None]


class _Builder:
    def __init__(self, root: str, template: Source, templates: Templates) -> None:
        self.root, self.templates = root, templates
        self.fragments: dict[tuple[str, ...], list[Node | str]] = {}
        self.faults: list[Fault] = []
        self.styles: dict[str, Mapping[str, Any]] = {}
        self.starts: dict[tuple[str, ...], Start] = {}
        self.nodes: dict[tuple[Any, ...], Node] = {}
        self.content: list[Node | str] = []
        self.open: list[tuple[Start, list[Node | str]]] = [(("", {}, template), [])]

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

    def stop(self, message: str, source: Source | None = None) -> NoReturn:
        fix = "Close every tag, and put every attribute's value in straight quotes."
        raise PressError(*self.faults, Fault(source or self.open[-1][0][2], message, fix))

    def start(self, tag: str, attributes: list[str]) -> None:
        key = (self.open[-1][0][0], tag, *attributes)
        if tag == FRAGMENT_TAG:
            self.insert_fragment(key)
            return
        start = self.starts.get(key)
        if start is None:
            typed = dict(zip(attributes[::2], attributes[1::2], strict=True))
            start = self.starts[key] = self.checked(key[0], tag, typed)
        self.open.append((start, self.content))
        self.content = []
        if len(self.open) > DEEPEST:
            self.stop(f"elements are nested more than {DEEPEST} deep")

    def insert_fragment(self, key: tuple[str, ...]) -> None:
        """The wrapper's own start comes back here with no number, and adds nothing."""
        if key not in self.fragments:
            self.fragments[key] = []
            if xml := self.templates.fragments.get(key[-1]):
                outer, self.content = self.content, self.fragments[key]
                self.read([f"<{FRAGMENT_TAG}>{xml}</{FRAGMENT_TAG}>"])
                self.content = outer
        self.content += self.fragments[key]

    def characters(self, text: str) -> None:
        tag, _, source = self.open[-1][0]
        if tag in HOLDS_TEXT:
            if self.content and isinstance(self.content[-1], str):
                text = str(self.content.pop()) + text
            self.content.append(text)
        elif not text.isspace() and tag in ELEMENTS:
            message = f"the text {excerpt(text.strip())} stands bare in a <{tag}>"
            self.faults.append(Fault(source, message, "Put it in a <text>."))

    def end(self, tag: str) -> None:
        if tag == FRAGMENT_TAG:
            return
        start, siblings = self.open.pop()
        key = (id(start), *self.content)
        node = self.nodes.get(key)
        if node is None:
            node = self.nodes[key] = Node(tag, start[1], tuple(self.content), start[2])
        siblings.append(node)
        self.content = siblings

    def checked(self, parent: str, tag: str, typed: dict[str, str]) -> Start:
        source = self.templates.source(typed.pop(SOURCE_ATTRIBUTE, "")) or self.open[-1][0][2]
        attrs: dict[str, Any] = {}

        def fault(message: str, fix: str) -> None:
            self.faults.append(Fault(source, message, fix))

        allowed = ELEMENTS[parent].children if parent in ELEMENTS else {self.root}
        if tag not in ELEMENTS:
            fault(f"unknown element <{tag}>", _choose(tag, allowed))
            return tag, attrs, source
        if tag not in allowed and (parent in ELEMENTS or not parent):
            fault(f"<{tag}> cannot stand in <{parent or 'the file'}>", _choose("", allowed))
        element = ELEMENTS[tag]
        for style in typed.get("style", "").split():
            if style not in self.styles:
                fault(f'no style "{style}" is defined before this', _choose(style, self.styles))
            attrs |= self.styles.get(style, {})
        for name, text in typed.items():
            reader = element.own.get(name) or element.shared.get(name)
            if reader is None:
                known = [*element.own, *element.shared]
                fault(f'unknown attribute "{name}" on <{tag}>', _choose(name, known))
                continue
            try:
                attrs[name] = reader(text.strip())
            except ValueError as wanted:
                fault(f"{name}={excerpt(text)} is not allowed on <{tag}>", f"Use {wanted}.")
        for name in element.required:
            if name not in typed:
                fault(f'<{tag}> has no "{name}"', f'Add {name}="...".')
        if tag == "style":
            self.styles[attrs.pop("name", "")] = attrs
        return tag, attrs, source


def _choose(typed: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    known = sorted(choices)
    suggestion = "".join(f'Did you mean "{each}"? ' for each in get_close_matches(typed, known, 1))
    return f"{suggestion}Allowed here: {', '.join(known) or 'nothing'}."
