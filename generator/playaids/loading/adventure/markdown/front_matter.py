"""What a Markdown adventure says of itself, in its front matter or under its title."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from playaids.loading.adventure.markdown.key_lines import opening
from playaids.loading.adventure.markdown.outline import Outline, outline
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.words import meaning
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, bare, folded, is_null
from playaids.loading.formats.yaml_file import parse_yaml
from playaids.loading.languages import languages
from playaids.problems import InputError

LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{1,8})*")
TOP_LINE = re.compile(r"([\w -]+):\s+(.+)")


@lru_cache(maxsize=4)
def top_keys(text: str, file: Path) -> Pairs:
    """Returns the `game` and the `language`, which are needed before the rest can be read."""
    source = Source(text, file)
    return Pairs(source.place(0), front_keys(source, outline(source), ("game", "language")))


def front_keys(source: Source, found: Outline, keys: tuple[str, ...]) -> list[tuple[Scalar, Node]]:
    """Returns those of these keys that are given. Other programs' keys are passed over."""
    typed = list(_front_matter(source))
    for line in opening(source, found.sections[0].rows):
        if meaning(line.label, "game", "language") and re.fullmatch(r"[\w-]+", line.plain):
            typed.append((source.scalar(line.row, line.label), source.scalar(line.row, line.plain)))
    given: dict[str, tuple[Scalar, Node]] = {}
    for label, node in typed:
        key = meaning(label.text, *keys)
        value = node if key == "clock" else _single(node)
        if key == "language" and isinstance(value, Scalar):
            value = value._replace(text=_language_code(value.text))
        if key and not is_null(value):
            given.setdefault(key, (label._replace(text=key), value))
    return list(given.values())


def _front_matter(source: Source) -> Iterator[tuple[Scalar, Node]]:
    if not (front := source.front_matter):
        return
    try:
        node = parse_yaml(source.file, "\n" * (front.number + 1) + front.text)
        yield from node.pairs if isinstance(node, Pairs) else ()
    except InputError:  # A slip in another program's key, or a title with a colon.
        for row, line in enumerate(front.text.split("\n"), front.number + 1):
            if pair := TOP_LINE.fullmatch(line):
                yield source.scalar(row, pair[1]), source.scalar(row, bare(pair[2]))


def _single(node: Node) -> Scalar:
    """Returns a list of authors, or one with a name and an address, as one text."""
    if isinstance(node, Items):
        return Scalar(node.place, ", ".join(_single(each).text for each in node.items))
    if isinstance(node, Pairs):
        return _single(node.get("name") or Scalar(node.place, ""))
    return node


def _language_code(typed: str) -> str:
    named = (code for code, each in languages().items() if folded(each.name) == folded(typed))
    return next(named, typed if LANGUAGE_CODE.fullmatch(bare(typed)) else "")
