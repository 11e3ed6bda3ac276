"""Rewrites what stands inside a paragraph of Markdown: emphasis, links, code and pictures."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node

from playaids.press.template.vocabulary import TYPE
from playaids.press.template.xml_tree import (
    FROM_MARKDOWN,
    WIDEST,
    Element,
)
from playaids.problems import InputError, Located, Problem, derived, quoted
from playaids.text.hidden_notes.lines import SECRET_END, SECRET_START
from playaids.text.soft_hyphens import restored

Styles = Mapping[str, Mapping[str, Any]]
KEPT_SPACES = re.compile(r"^ +| +(?= )")
SCHEME = re.compile(r"^(https?://|mailto:)|/$")
WRAPPERS = {"strong_open": "b", "em_open": "i", "s_open": "_struck", "mark_open": "_marked"}
WRAPPERS |= {"sup_open": "_raised", "sub_open": "_lowered"}
PICTURE_SIZE = re.compile(r"\| *([1-9]\d{0,4})(?:x\d+)? *$")
SECRET_SIGN = re.compile(f"([{SECRET_START}{SECRET_END}])")
MM_PER_PIXEL = 25.4 / 96
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class TextWriter:
    """Makes elements and problems that know their line. A `line` is an index into `lines`."""

    def __init__(
        self, lines: Sequence[str], problems: list[Problem], styles: Styles, secret: str
    ) -> None:
        self.lines, self.problems, self.styles = lines, problems, styles
        self.secret = secret
        """The word that marks a secret."""
        self.keeps_breaks = False
        self.footnote_lines: dict[int, int] = {}

    def placed(self, text: str, line: int) -> str:
        if SECRET_SIGN.search(text):  # No box can be drawn here, as in indented code or a caption.
            text = text.replace(SECRET_START, f"[{self.secret.upper()}: ").replace(SECRET_END, "]")
        return derived(text, self.lines[min(line, len(self.lines) - 1)])

    def error(self, line: int, message: str, fix: str) -> InputError:
        return InputError(self.problem(line, message, fix))

    def problem(self, line: int, message: str, fix: str) -> Problem:
        return Problem(getattr(self.placed("", line), "place", None), message, fix)

    def warn(self, line: int, message: str, fix: str) -> None:
        self.problems.append(self.problem(line, message, fix)._replace(severity="warning"))

    def element(
        self, tag: str, style: str, line: int, content: Sequence[Element | str] = (), **attrs: Any
    ) -> Element:
        at = self.placed("", line)
        attrs = {**self.styles.get(style, {}), **attrs, FROM_MARKDOWN: True}
        return Element(tag, attrs, tuple(content), at.place if isinstance(at, Located) else None)

    def inline(self, tokens: Sequence[Token], style: str, line: int) -> Iterator[Element]:
        """Yields a paragraph, or several if pictures stand in it."""
        content: list[Element | str] = []
        wrappers: list[str] = []
        start, link, label, opened = line, Token("", "", 0), "", 0

        keeps_breaks = self.keeps_breaks or _each_line_starts_bold(tokens)

        def add(part: Element | str) -> None:
            if part == SECRET_START:
                wrappers.append("_boxed")
                add(self.element("span", "secret-label", line, [f"\xa0{self.secret}:\xa0"]))
            elif part == SECRET_END:
                add("\xa0")
                wrappers[:] = [tag for tag in wrappers if tag != "_boxed"]
            elif isinstance(part, str) and SECRET_SIGN.search(part):
                for piece in filter(None, SECRET_SIGN.split(part)):
                    add(piece)
            else:
                wrap(part)

        def wrap(part: Element | str) -> None:
            if isinstance(part, str):
                place = getattr(self.placed("", line), "place", None)
                part = self.placed(restored(part, [place]), line)
            for tag in dict.fromkeys(wrappers):
                part = self.element(tag, "", line, [part])
            content.append(part)

        def paragraph() -> Iterator[Element]:
            text = self.element("text", style, start, content)
            if any(text.texts()) or holds_icon(text):
                yield text
            content.clear()

        for previous, token in zip([link, *tokens], tokens, strict=False):
            label += token.content
            if token.type in WRAPPERS:
                wrappers.append(WRAPPERS[token.type])
            elif tag := WRAPPERS.get(token.type.replace("_close", "_open")):
                if tag in wrappers:
                    wrappers.remove(tag)
            elif token.type == "br":
                add(self.element("br", "", line))
            elif token.type == "footnote_ref":
                self.footnote_lines.setdefault(token.meta["id"], line)
                apart = "\xa0" if previous.type == "footnote_ref" else ""
                add(apart + str(token.meta["id"] + 1).translate(RAISED))
            elif token.type == "clutter":
                message = f"{quoted(token.content)} is unknown markup, and prints as typed"
                self.warn(line, message, r"Remove it. To keep it, put it in `backticks`.")
                add(token.content)
            elif token.type == "embed":
                message = f"{quoted(token.content)} is no picture, so it cannot be embedded"
                fix = "Paste its text here, or take the ! away to print its name."
                self.problems.append(self.problem(line, message, fix))
                add(token.content)
            elif token.type in ("softbreak", "hardbreak"):
                is_space = token.type == "softbreak" and not keeps_breaks
                add(" " if is_space else self.element("br", "", line))
                line += 1
            elif token.type == "link_open":
                link, label, opened = token, "", len(content)
            elif token.type == "link_close" and link.attrs:
                if (target := self.heading_named(str(link.attrs["href"]), line)) is not None:
                    content[opened:] = [self.element("link", "", line, content[opened:], to=target)]
                add(_after_link(link, label, is_inward=target is not None))
                link = Token("", "", 0)
            elif token.type == "wiki_link":
                opened, name = len(content), str(token.attrs["href"])
                target = self.heading_named(name, line) if "#" in name else name
                add(token.content)
                if target:
                    content[opened:] = [self.element("link", "", line, content[opened:], to=target)]
            elif token.type == "code_inline":
                type = {k: v for k, v in self.styles["code"].items() if k in TYPE and k != "size"}
                code = self.placed(spaced(token.content), line)
                add(self.element("span", "", line, [code], **type))
            elif token.type == "image":
                yield from paragraph()
                yield from self.picture(token, line)
                start, opened = line, 0
            elif token.type == "icon":
                add(self.element("icon", "", line, name=self.placed(token.info, line)))
            elif token.content and token.type != "html_inline":
                add(token.content)
        yield from paragraph()

    def heading_named(self, address: str, line: int) -> str | None:
        """Returns what follows the # of an address, unless it leads out of this file."""
        file, sign, heading = address.partition("#")
        place = getattr(self.placed("", line), "place", None)
        own = (place.file.name.casefold(), place.file.stem.casefold()) if place else ()
        is_own = unquote(file).removeprefix("./").strip().casefold() in ("", *own)
        return heading if sign and is_own else None

    def picture(self, token: Token, line: int) -> Iterator[Element]:
        src, title = self.placed(unquote(str(token.attrs["src"])), line), token.attrs.get("title")
        size = PICTURE_SIZE.search(token.content)
        attrs: dict[str, Any] = {WIDEST: int(size[1]) * MM_PER_PIXEL} if size else {}
        alt = PICTURE_SIZE.sub("", token.content).removeprefix("|")
        if re.match(r"(?i)(?:https?:)?//", src):
            message = f"the picture {quoted(src)} is on the web, so only its description prints"
            fix = "Save it beside this file, and put its file name in place of the address."
            self.warn(line, message, fix)
            if alt:
                yield self.element("text", "caption", line, [self.placed(f"[{alt}]", line)])
        else:
            yield self.element("image", "image", line, src=src, alt=alt, keep=bool(title), **attrs)
        if title:
            yield self.element("text", "caption", line, [self.placed(str(title), line)])


def holds_icon(element: Element) -> bool:
    return element.tag == "icon" or any(map(holds_icon, element.children))


def _each_line_starts_bold(tokens: Sequence[Token]) -> bool:
    kinds = ["softbreak", *(each.type for each in tokens if each.content or each.type != "text")]
    return all(kind == "strong_open" for last, kind in pairwise(kinds) if last == "softbreak")


def _after_link(link: Token, label: str, *, is_inward: bool) -> str:
    address = str(link.attrs["href"])
    is_said = SCHEME.sub("", address) == SCHEME.sub("", label) or is_inward
    extras = [str(each) for each in ("" if is_said else address, link.attrs.get("title")) if each]
    return f" ({', '.join(extras)})" if extras else ""


def spaced(code: str) -> str:
    return KEPT_SPACES.sub(lambda spaces: "\xa0" * len(spaces[0]), code.expandtabs(4).rstrip())


def tokens_of(inline: Node) -> list[Token]:
    return (inline.token.children if inline.token else None) or []
