"""What a Markdown adventure says of itself, in its front matter or under its title."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from playaids.loading import bundled
from playaids.loading.adventure.markdown.key_lines import opening
from playaids.loading.adventure.markdown.links import picture_file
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
    fields = take_front_keys(source, outline(source), ())
    return Pairs(source.place(0), [(Scalar(x.place, key), x) for key, x in fields.items()])


def take_front_keys(source: Source, found: Outline, more: tuple[str, ...]) -> dict[str, Node]:
    """Returns the title, game, language and these keys. Other programs' keys are passed over."""
    intro, fields = found.sections[0], dict[str, Node]()
    for label, node in _front_matter(source):
        key, value = meaning(label.text, "title", "game", "language", *more), _single(node)
        if key == "language":
            value = value._replace(text=_language_code(value.text))
        elif key in ("picture", "map"):  # A web site's "image" is not for the page.
            value = value._replace(text=picture_file(value.text) * (folded(label.text) == key))
        if key and not is_null(value):
            fields.setdefault(key, node if key == "clock" else value)
    # Under the title, "Game: Cairn" and "Language: Orc" are more likely prose.
    games = [folder.parent.name for folder in bundled.CONTENT.glob(f"*/{bundled.ADVENTURES}")]
    for line in opening(source, intro.rows):
        key = meaning(line.label, "game", "language")
        text = folded(line.plain) if key == "game" else _language_code(line.plain)
        if key and text in (games if key == "game" else languages()):
            fields.setdefault(key, source.scalar(line.row, text))
            intro.drop(line.rows)
    return fields | {"title": _title(fields.get("title"), source, found)}


def _title(given: Node | None, source: Source, found: Outline) -> Node:
    """Returns the # heading, unless that is the first chapter of a book with a title of its own."""
    intro, file = found.sections[0], source.file
    is_chapter = sum(heading.level == 1 for heading in found.headings.values()) > 1
    is_chapter = is_chapter or bool(meaning(intro.title, "introduction"))
    if isinstance(given, Scalar) and is_chapter and folded(given.text) != folded(intro.title):
        intro.rows += range(intro.row, intro.heading.end)
        intro.rows.sort()
        return given
    name = file.resolve().parent.name if file.stem == "adventure" else file.stem
    untitled = given or source.scalar(0, name or file.stem)
    return source.scalar(intro.row, intro.title) if intro.title else untitled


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
