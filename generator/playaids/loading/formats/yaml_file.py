"""Parses YAML into nodes, from parser events, so that limits hold before anything is expanded."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from playaids.loading import limits
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, folded, is_empty, items_of
from playaids.loading.formats.text_file import read_text
from playaids.problems import InputError, Place, Problem, Report, quoted

QUOTE_IT = 'If it is text, put it in "straight double quotes".'
STANDARD_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map)|!")
SWALLOWED = re.compile(r"[ \t]+(#[^\s#].*)")
NUMBER_SIGN = re.compile(r"(?<=[^\W\d] )#(?=\d)")
FRONT_MATTER = re.compile(r"(?:---\s*\n)?(?:[^\W\d][\w ]*:.*\n(?:[ \t].*\n)*)+\s*---\s*\n(?=\s*\S)")
HELD_HASH = "\U0010fffd"
Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
LONGEST_CACHED = 100_000


def read_yaml(
    path: Path,
    report: Report,
    named_at: Place | None = None,
    encoding: str = "",
    *,
    titled: bool = False,
) -> Node:
    """Reads a YAML file. Its nodes cannot be changed, so loads of the same text share them.

    With `titled`, front matter above a list is passed over.
    """
    text = read_text(path, report, named_at, encoding)
    if titled and (front := FRONT_MATTER.match(text)):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    return (_cached if len(text) <= LONGEST_CACHED else parse_yaml)(path, text)


def parse_yaml(path: Path, text: str) -> Node:
    text = re.sub(r"(?m)^```\w*$", "", text)
    # Web pages and word processors indent with spaces that YAML takes for text.
    text = re.sub(r"(?m)^[ \xa0]*\xa0[ \xa0]*", lambda found: " " * len(found[0]), text)
    text = re.sub(r"(?m)(^ *-|:)\xa0", r"\1 ", text)
    if sum(map(text.count, (",", "- ", ": "))) > limits.VALUES:
        raise too_many_values(Place(path))
    try:
        return _Composer(path, text).document()
    except yaml.YAMLError as error:
        # In brackets, or in a text of several lines, the # of "room #3" breaks what follows it.
        with suppress(yaml.YAMLError):
            return _Composer(path, NUMBER_SIGN.sub(HELD_HASH, text)).document()
        raise InputError(_syntax_problem(error, path, text)) from error


_cached = lru_cache(maxsize=64)(parse_yaml)


def too_deep(place: Place) -> InputError:
    message = f"this is nested past the limit of {limits.NESTING} levels"
    return InputError(Problem(place, message, "Flatten it."))


def too_many_values(place: Place) -> InputError:
    message = f"with any aliases expanded, this passes the limit of {limits.VALUES:,} values"
    return InputError(Problem(place, message, "Use fewer aliases or values."))


def _syntax_problem(error: yaml.YAMLError, path: Path, text: str) -> Problem:
    mark = getattr(error, "problem_mark", None)
    start = getattr(error, "context_mark", None)
    lines = text.split("\n")
    number = min(mark.line + 1, len(lines)) if mark else 1
    if re.match(r" *\t", lines[number - 1]):
        message = f"line {number} is indented with a tab"
        return Problem(Place(path, number), message, "Use spaces: YAML does not allow tabs there.")
    if "nesting depth" in str(error):
        return too_deep(Place(path, number)).problems[0]
    context = getattr(error, "context", None) or ""
    if start and re.search("quoted|flow|simple key", context):
        number = min(start.line + 1, len(lines))
    return Problem(
        Place(path, number),
        f"this is not valid YAML: {getattr(error, 'problem', error)} {context}".rstrip(),
        'Check the indentation, that every quote and bracket is closed, and that keys end in ": ". '
        'Put text with a colon or a leading symbol in "straight double quotes".',
    )


class _Composer:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.lines = re.split("[\n\u2028\u2029]", text)
        self.next_event: Any = Loader(text).get_event
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.values = 0
        self.deepest = 0

    def document(self) -> Node:
        documents = []
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and not is_empty(node := self.node(event, 1)):
                documents.append(node)
        if len(documents) > 1:
            message = 'a second YAML document starts here, after "---"'
            raise InputError(Problem(documents[1].place, message, 'Remove the "---" line.'))
        for name, place in self.unused_anchors.items():
            message = f"{quoted('&' + name)} reads as a YAML anchor, which nothing uses"
            raise InputError(Problem(place, message, QUOTE_IT))
        return documents[0] if documents else Scalar(Place(self.path, 1), "")

    def node(self, event: Any, depth: int) -> Node:
        place = Place(self.path, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", place, depth)
        if event.tag and not STANDARD_TAG.fullmatch(event.tag):
            raise InputError(Problem(place, f"{quoted(event.tag)} reads as a YAML tag", QUOTE_IT))
        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.count(place, 1, depth - 1)
            node = Scalar(place, event.value.replace(HELD_HASH, "#"), self.comment_after(event))
        else:
            self.count(place, 1, depth)
            children = self.children(place, depth)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Items(place, tuple(children)) if is_list else _pairs(place, children)
        if event.anchor:
            size, height = self.values - values_before, self.deepest - depth
            self.anchors[event.anchor] = (node, size, height)
            if isinstance(node, Scalar):  # It may be the first word of a text.
                self.unused_anchors[event.anchor] = place
        self.deepest = max(self.deepest, deepest_before)
        return node

    def children(self, place: Place, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := self.next_event(), yaml.CollectionEndEvent):
            children.append(self.node(event, depth + 1))
            if len(children) > limits.TABLE_ROWS:
                message = f"this list is over the limit of {limits.TABLE_ROWS:,} rows"
                raise InputError(Problem(place, message, "Shorten it."))
        return children

    def alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            message = f"{quoted('*' + name)} reads as a YAML alias, but no finished value has it"
            raise InputError(Problem(place, message, QUOTE_IT))
        node, size, height = self.anchors[name]
        self.unused_anchors.pop(name, None)
        self.count(place, size, depth + height)
        return node

    def count(self, place: Place, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise too_deep(place)
        if self.values > limits.VALUES:
            raise too_many_values(place)

    def comment_after(self, event: Any) -> str:
        end = event.end_mark
        if event.style or end.line >= len(self.lines):
            return ""
        found = SWALLOWED.match(self.lines[end.line], end.column)
        return found[1].rstrip().replace(HELD_HASH, "#") if found else ""


def _pairs(place: Place, children: list[Node]) -> Pairs:
    own: list[tuple[Scalar, Node]] = []
    merged: list[tuple[Scalar, Node]] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise InputError(Problem(key.place, "brackets cannot be a key", QUOTE_IT))
        sources = items_of(value)
        if key.text == "<<" and all(isinstance(source, Pairs) for source in sources):
            merged += [pair for each in sources if isinstance(each, Pairs) for pair in each.pairs]
        else:
            own.append((key, value))
    taken = {folded(key.text) for key, _ in own} if merged else set()
    for key, value in merged:
        if folded(key.text) not in taken:
            taken.add(folded(key.text))
            own.append((key, value))
    return Pairs(place, tuple(own))
