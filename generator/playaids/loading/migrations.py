"""Brings settings and content of an earlier format up to today's, between parsing and decoding.

Nothing else knows that those formats existed. A file does not say which release it was written
for, so each step goes by what it finds, and leaves a file of today's as it is.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path

from playaids.loading import bundled
from playaids.loading.formats.nodes import (
    Items,
    Node,
    Pairs,
    Scalar,
    bare,
    folded,
    is_empty,
    is_null,
    items_of,
)
from playaids.loading.formats.yaml_file import read_yaml
from playaids.problems import Report

ADDED_RULES = {"peasants/rules/luck.yaml": ["surviving_earns"]}
"""The keys that a file of format 1 lacks. It takes our value and our note for each."""
OUTDATED_NOTES = {"Surviving a Lucky roll earns no Luck."}
"""What format 1 says in their place, which a house rule would make untrue."""
ADDED_SUGGESTIONS = {"pigeons": ["difficulty", "flock_fit"]}
"""The keys that a game's suggestions lack in formats 1 to 3."""
SMALLER_KITS = ("lean", "returning")


def read_settings(path: Path, report: Report) -> Node:
    """Reads a settings file. Formats 1 to 3 kept a letter that has nothing after it."""

    def kept(letter: Scalar, tile: Node) -> Node:
        if not is_empty(tile):
            return tile
        fix = f'To take it out, write "{letter.text}: remove". To keep it, delete this line.'
        report.warn(letter.place, f"{letter.text} has nothing after it, so it stays as it is", fix)
        return Pairs(tile.place, [])

    letters = "house_rules", "pigeons", "tiles", "letters"
    return _each_under(read_yaml(path, report), letters, kept)


def read_rules(path: Path, report: Report) -> Node:
    """Reads one of a game's rules files."""
    node, name = read_yaml(path, report), "/".join(path.parts[-3:])
    if bundled.is_ours(path) or not isinstance(node, Pairs):
        return node
    # Formats 2 and 3 marked an added rule with two keys of its note.
    notes = [
        _without(note, "since_format", "replaces") if isinstance(note, Pairs) else note
        for note in _notes(node)
        if _get(note, "keys") or _text(_get(note, "says")) not in OUTDATED_NOTES
    ]
    for key in ADDED_RULES.get(name, ()):
        ours = read_yaml(bundled.CONTENT / name, report)
        node = _filled(node, ours, key)
        if not any(_covers(note, key) for note in notes):
            notes += [note for note in _notes(ours) if _covers(note, key)]
    return _with(node, "notes", Items(node.place, notes))


def read_suggestions(path: Path, game: str, report: Report) -> Node:
    """Reads a game's suggestions.yaml. The keys that were added since come from ours."""
    node = read_yaml(path, report)
    if bundled.is_ours(path) or not isinstance(node, Pairs):
        return node
    ours = read_yaml(bundled.CONTENT / game / path.name, report)
    return _filled(node, ours, *ADDED_SUGGESTIONS[game])


def read_manifest(path: Path, game: str, report: Report) -> Node:
    """Reads the game.yaml of a game in the content folder. What it lacks comes from ours."""
    node = read_yaml(path, report)
    if bundled.is_ours(path) or not isinstance(node, Pairs):
        return node
    ours = read_yaml(bundled.CONTENT / game / path.name, report)
    if is_null(node.get("aids")):  # Format 1 lists no aids.
        return _filled(node, ours, "aids", "inks")

    def short(name: str) -> str:
        return bare(name).lower().removeprefix(f"{game}-")

    def completed(name: Scalar, aid: Node) -> Node:
        usual = _get(_get(ours, "aids"), short(name.text))
        if not isinstance(aid, Pairs):
            return aid
        parts = [part for part in items_of(aid.get("parts")) if isinstance(part, Pairs)]
        has_smaller = any(not is_null(part.get(kit)) for part in parts for kit in SMALLER_KITS)
        # Format 2 has only the full kit.
        if parts and not has_smaller and len(parts) == len(items_of(aid.get("parts"))):
            like = {_text(_get(part, "aid")): part for part in items_of(_get(usual, "parts"))}
            parts = [_filled(p, like.get(short(_text(p.get("aid")))), *SMALLER_KITS) for p in parts]
            aid = _with(aid, "parts", Items(aid.place, parts))
        return _filled(aid, usual, "title")  # Formats 2 and 3 give an aid no title.

    return _each_under(node, ["aids"], completed)


def _get(node: Node | None, key: str) -> Node | None:
    return node.get(key) if isinstance(node, Pairs) else None


def _text(node: Node | None) -> str:
    return node.text.strip() if isinstance(node, Scalar) else ""


def _notes(rules: Node) -> Sequence[Node]:
    notes = _get(rules, "notes")
    return notes.items if isinstance(notes, Items) else ()


def _covers(note: Node, key: str) -> bool:
    return key in map(_text, items_of(_get(note, "keys")))


def _without(node: Pairs, *keys: str) -> Pairs:
    return reduce(Pairs.without, map(folded, keys), node)


def _with(node: Pairs, key: str, value: Node) -> Pairs:
    return Pairs(node.place, [*_without(node, key).pairs, (Scalar(value.place, key), value)])


def _filled(theirs: Pairs, ours: Node | None, *keys: str) -> Pairs:
    """Returns their mapping with our value for each of these keys that it leaves out."""
    for key in keys:
        if is_null(theirs.get(key)) and (value := _get(ours, key)):
            theirs = _with(theirs, key, value)
    return theirs


def _each_under(node: Node, path: Sequence[str], change: Callable[[Scalar, Node], Node]) -> Node:
    """Returns the tree with each value changed in the mapping that these keys lead to."""
    if not isinstance(node, Pairs):
        return node

    def changed(key: Scalar, value: Node) -> Node:
        if not path:
            return change(key, value)
        is_next = folded(key.text) == folded(path[0])
        return _each_under(value, path[1:], change) if is_next else value

    return Pairs(node.place, [(key, changed(key, value)) for key, value in node.pairs])
