"""The Markdown that we read: CommonMark, and what GitHub, Obsidian and Homebrewery add to it."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from playaids.press.template.markdown_html import html_tag

DEEPEST = 100
OPTIONS = {"html": False, "maxNesting": DEEPEST + 5, "inline_definitions": True}
BREAK = re.compile(r"\\(page|column)(?:break)?(?: *\{[^{}]*\})?\s*")
HIGHLIGHT = re.compile(r"(?<!=)==(?![\s=])(.{1,2000}?)(?<![\s\\])==", re.DOTALL)
WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\](?!\()")
TICK = re.compile(r"\[[ xX]\]")
TIMES = re.compile(r"(?<=\d)\*(?=d?\d)")
LINE_BREAK = re.compile(r"</?br\s*/?>", re.IGNORECASE)
ICON = re.compile(r"(?<![^\W\d_]):([^\W\d_][\w-]{0,60}):")
BLOCK_ID = re.compile(r"(?<!\S)\^(?!-?\d{1,5}\Z)[A-Za-z\d-]{2,}\Z")
"""Obsidian's name for a block. A short number, as in x ^2, is none."""
FOOTNOTE = re.compile(r"(`+).*?\1|\[\^([^\]\s]+)\](:?)")
PICTURE_FILE = re.compile(r"\.(png|jpe?g|svg|gif|webp|bmp|avif)$", re.IGNORECASE)
HTML = (
    "a|b|big|blockquote|center|del|details|div|em|font|h[1-6]|hr|i|iframe|img|kbd|li|mark|ol|p|s"
    "|script|small|span|strong|style|sub|summary|sup|table|td|th|tr|u|ul"
)
CLUTTER = re.compile(
    rf"\{{\{{[\w,:#-]*|\{{%|<%|\$\$|\[\^[^\]\s]+\]|^:+$|^:::+ ?\w*|\{{[.#]?[\w-]+[:=][^{{}}\n]*\}}"
    rf"|<(?:{HTML})(?:\s[^<>\n]*)?/?>|\\(?:page|column|newpage)\b",
    re.MULTILINE,
)
"""Other programs' markup, which prints as typed."""
IS_ICON = "is_icon"
"""In a parse's environment: the function that says whether a name is an icon's."""


class Parsers:
    """Parsers take long to make. They set up their rules on first use, so threads share none."""

    def __init__(self) -> None:
        self._made: dict[tuple[bool, bool], Parser] = {}

    def parser_for(self, text: str) -> "Parser":
        """Returns one with only the plugins that the text needs, as they are slow to import."""
        needs = "[^" in text or "^[" in text, bool(TICK.search(text))
        if needs not in self._made:
            self._made[needs] = Parser(*needs)
        return self._made[needs]


class Parser(MarkdownIt):
    """A parser that leaves each address as typed, since it is printed and never followed."""

    def __init__(self, has_footnotes: bool, has_ticks: bool) -> None:
        super().__init__("commonmark", OPTIONS)
        self.enable(["table", "strikethrough"])
        if has_footnotes:
            from mdit_py_plugins.footnote import footnote_plugin

            self.use(footnote_plugin)
        if has_ticks:
            from mdit_py_plugins.tasklists import tasklists_plugin

            self.use(tasklists_plugin)
        ends = ["paragraph", "reference", "blockquote", "list"]
        self.block.ruler.before("table", "break", _break, {"alt": ends})
        self.inline.ruler.before("link", "wiki_link", _wiki_link)
        self.inline.ruler.before("escape", "command", _command)
        self.inline.ruler.before("emphasis", "times", _times)
        self.inline.ruler.push("icon", _icon)
        self.inline.ruler.push("html_tag", html_tag)
        self.inline.ruler.push("highlight", _highlight)
        self.inline.ruler.push("signs", _signs)

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        return True


def with_footnotes_matched(text: str) -> str:
    """Spells each footnote's label as its definition does, as letter case does not count."""
    defined = [label for _, label, colon in FOOTNOTE.findall(text) if colon]
    spelled = {label.casefold(): label for label in defined}

    def matched(found: re.Match[str]) -> str:
        label = found[2] and found[2] not in defined and spelled.get(found[2].casefold())
        return f"[^{label}]{found[3]}" if label else found[0]

    return FOOTNOTE.sub(matched, text) if defined else text


def _break(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    found = BREAK.fullmatch(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    if not found or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("break", "", 0)
        token.info, token.map, state.line = found[1], [line, line + 1], line + 1
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    if not (found := HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        most = state.posMax
        state.pos, state.posMax = found.span(1)
        state.push("mark_open", "mark", 1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = most
    state.pos = found.end()
    return True


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (found := WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    state.pos = found.end()
    if silent:
        return True
    is_embedded, target, alias = found[1], found[2].strip(), (found[3] or "").strip()
    if is_embedded and PICTURE_FILE.search(file := target.partition("#")[0]):
        token = state.push("image", "img", 0)
        token.attrs, token.content = {"src": file}, f"|{alias}"
    else:
        path = [each.strip() for each in target.split("#") if each and not each.startswith("^")]
        token = state.push("embed" if is_embedded else "wiki_link", "", 0)
        token.attrs, token.content = {"href": target}, alias or " > ".join(path)
    return True


def _icon(state: StateInline, silent: bool) -> bool:
    is_icon = state.env.get(IS_ICON)
    found = is_icon and ICON.match(state.src, state.pos, state.posMax)
    if not (found and (name := next(filter(is_icon, (found[1], found[1].lower())), None))):
        return False
    if not silent:
        state.push("icon", "", 0).info = name
    state.pos = found.end()
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """Reads the star of 2*3 as itself. Two of them as emphasis would print 23."""
    if not TIMES.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _command(state: StateInline, silent: bool) -> bool:
    """Reads a backslash's command that is not alone on its line, before it counts as an escape."""
    return state.src[state.pos] == "\\" and _signs(state, silent)


def _signs(state: StateInline, silent: bool) -> bool:
    for kind, pattern in ("br", LINE_BREAK), ("block_id", BLOCK_ID), ("clutter", CLUTTER):
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push(kind, "", 0).content = found[0] if kind == "clutter" else ""
            state.pos = found.end()
            return True
    return False
