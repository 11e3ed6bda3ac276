"""Nodes to frozen dataclasses, by their annotations, reporting every mistake on the way."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

from playaids.hidden_notes import without_notes
from playaids.loading import bundled
from playaids.loading.decoding import scalars
from playaids.loading.decoding.annotations import (
    Cards,
    CardSize,
    FileRef,
    Hint,
    LanguageCode,
    Lines,
    Prose,
    RangeOf,
    Seed,
    Undecoded,
    members_of,
    unwrap,
)
from playaids.loading.decoding.open_keys import proper_pairs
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
from playaids.loading.formats.text_file import read_text
from playaids.problems import Located, Place, Report, did_you_mean, one_of, quoted
from playaids.rules.values import Between, Misread, OpenKeys, Removable
from playaids.soft_hyphens import remembering

T = TypeVar("T")


class _Rejected(Exception):
    """A value that has been reported and cannot be used."""


class Decoder:
    def __init__(self, report: Report, ranges: Mapping[str, Between] | None = None) -> None:
        self.report = report
        self.ranges = ranges or {}
        self.places: dict[str, Place] = {}
        self.key_places: dict[str, Place] = {}

    def decode(self, node: Node, kind: type[T], key: str = "", base: T | None = None) -> T | None:
        """Decodes a node, or returns None if it is unusable. `base` gives the keys left out."""
        with suppress(_Rejected):
            decoded: T = self._value(node, unwrap(kind), key, base)
            return decoded
        return None

    def entries(self, node: Node, known: Mapping[str, Any], key: str) -> Iterator[tuple[str, Node]]:
        """A mapping's entries under their proper names, less the unknown and repeated ones."""
        if is_null(node):
            return
        if not isinstance(node, Pairs):
            fix = f'Write "key: value" lines, with a space after the colon, from {one_of(known)}.'
            self.report.error(node.place, f"{key or 'the file'} must hold keys and values", fix)
            return
        proper = {folded(name): name for name in known}
        seen: dict[str, Place] = {}
        inside = f" in {key}" if key else ""
        for typed, value in node.pairs:
            name = proper.get(folded(typed.text))
            if name is None:
                fix = _unknown_key_fix(typed.text, value, known)
                self.report.error(typed.place, f"unknown key {quoted(typed.text)}{inside}", fix)
            elif name in seen:
                lines = f"on line {seen[name].line} and line {typed.place.line}"
                message = f'the key "{name}"{inside} is given twice, {lines}'
                self.report.error(typed.place, message, "Keep one of them.")
            else:
                seen[name] = self.key_places[f"{key}.{name}" if key else name] = typed.place
                yield name, value

    def _reject(self, node: Node, message: str, fix: str) -> _Rejected:
        self.report.error(node.place, message, fix)
        return _Rejected()

    def _value(self, node: Node, hint: Hint, key: str, base: Any = None) -> Any:
        self.places[key] = node.place
        origin = get_origin(hint.type)
        if hint.note(Undecoded):
            return node
        if is_dataclass(hint.type):
            return self._record(node, hint.type, key, base)
        if origin is Mapping:
            return self._mapping(node, hint.type, key, base)
        if origin is tuple:
            return self._tuple(node, get_args(hint.type), key)
        if hint.type is Cards and isinstance(node, Items):
            return tuple(n for item in node.items for n in self._value(item, hint, key))
        if not isinstance(node, Scalar):
            found = "a list" if isinstance(node, Items) else "keys and values"
            fix = 'If it is text with a colon or brackets, put it in "straight double quotes".'
            raise self._reject(node, f"{key} must be a single value, not {found}", fix)
        try:
            return self._scalar(node, hint, key)
        except Misread as misread:
            raise self._reject(node, f"{key} {misread.message}", misread.fix) from None

    def _scalar(self, node: Scalar, hint: Hint, key: str) -> Any:
        kind, named = hint.type, hint.note(RangeOf)
        allowed = self.ranges.get(named.name) if named else hint.note(Between)
        if kind is int:
            is_die = key.endswith(("die", "dice"))
            return scalars.whole(node.text.lstrip("dD") if is_die else node.text, allowed)
        if kind in (Fraction, float):
            return kind(scalars.fraction(node.text, allowed))
        if kind is CardSize:
            return scalars.card_size(node.text)
        if kind is LanguageCode:
            return scalars.language(node.text)
        if kind is Cards:
            return scalars.cards(node.text)
        if kind is bool:
            return scalars.switch(node.text)
        if get_origin(kind) is Literal:
            return scalars.choice(node.text, get_args(kind))
        self.warn_of_comment(node)
        if kind is FileRef:
            path = Path(scalars.text(bare(node.text)).replace("\\", "/"))
            path = path.expanduser() if path.parts[:1] == ("~",) else path
            return FileRef(node.place.file.parent / path, node.place)
        if kind is Prose and re.fullmatch(r"(?i)[^\n]{1,300}\.(md|markdown)", bare(node.text)):
            return self._prose_file(self._scalar(node, unwrap(FileRef), key))
        if kind is Prose:
            return self._prose(node.text, node.place)
        if kind is Lines:
            return Located.at(node.place, scalars.lines(node.text))
        text = scalars.seed(node.text) if kind is Seed else scalars.text(node.text)
        # Our own text is known to fit, so a page that overflows is never blamed on it.
        place = remembering(node.text, node.place)
        return text if bundled.is_ours(place.file) else Located.at(place, text)

    def _prose_file(self, file: FileRef) -> str:
        with self.report.collecting():
            text = read_text(file.path, self.report, file.named_at)
            return self._prose(text, Place(file.path, 1))
        return ""

    def _prose(self, typed: str, place: Place) -> str:
        text, warnings = without_notes(scalars.lines(typed, soft_hyphens=True), place)
        self.report.problems += warnings
        return text

    def warn_of_comment(self, node: Scalar) -> None:
        if node.lost_to_comment:
            whole = quoted(f"{node.text} {node.lost_to_comment}".strip())
            lost, kept = quoted(node.lost_to_comment), quoted(node.text)
            fix = f"To keep it, quote the whole text: {whole}. For a comment, put a space after #."
            self.report.warn(node.place, f"{lost} was read as a comment, leaving {kept}", fix)

    def _record(self, node: Node, kind: Any, key: str, base: Any) -> Any:
        hints, required = members_of(kind)
        start = {name: getattr(base, name) for name in hints} if base else {}
        return kind(**self._members(node, hints, required, key, start))

    def _mapping(self, node: Node, kind: Any, key: str, base: Any) -> Any:
        keys, values = get_args(kind)
        names = get_args(keys)
        required = () if values is str else names
        if open_keys := unwrap(keys).note(OpenKeys):
            if not isinstance(node, Pairs):
                fix = 'Write "key: value" lines, with a space after the colon.'
                raise self._reject(node, f"{key} must hold keys and values", fix)
            removable = unwrap(values).note(Removable)
            node = proper_pairs(node, open_keys, removable, base or (), key, self.report)
            names, required = (*(base or ()), *(name.text for name, _ in node.pairs)), ()
        elif keys is str:
            if not isinstance(node, Pairs):
                fix = 'Write "name: value" lines, with a space after the colon.'
                raise self._reject(node, f"{key} must hold names and their values", fix)
            names = (*(base or ()), *(Located.at(n.place, bare(n.text)) for n, _ in node.pairs))
        found = self._members(node, dict.fromkeys(names, values), required, key, dict(base or {}))
        return {name: found[name] for name in names if name in found}

    def _members(
        self,
        node: Node,
        hints: Mapping[str, Any],
        required: Sequence[str],
        key: str,
        values: dict[str, Any],
    ) -> dict[str, Any]:
        given = set()
        for name, child in self.entries(node, hints, key):
            hint = unwrap(hints[name])
            if is_empty(child) or (hint.type not in (str, Seed, Prose) and is_null(child)):
                if isinstance(child, Scalar):
                    self.warn_of_comment(child)
                continue
            given.add(name)
            inner = f"{key}.{name}" if key else name
            with suppress(_Rejected):
                values[name] = self._value(child, hint, inner, values.get(name))
        lacking = [name for name in required if name not in values]
        unsaid = [name for name in lacking if name not in given]
        if unsaid and (isinstance(node, Pairs) or is_null(node)):
            message = f"{key or 'the file'} has no {one_of(unsaid)}"
            self.report.error(node.place, message, f"Give each of: {', '.join(required)}.")
        if lacking:
            raise _Rejected
        return values

    def _tuple(self, node: Node, members: tuple[Any, ...], key: str) -> tuple[Any, ...]:
        items = items_of(node)
        if isinstance(node, Scalar) and unwrap(members[0]).type in (int, float):
            items = [Scalar(node.place, part) for part in re.split(r"[,;]", node.text)]
        if members[-1] is ...:
            items = [item for item in items if not is_empty(item)]
            members = (members[0],) * len(items)
        elif len(items) != len(members):
            fix = "Write them in [square brackets] with commas between, and decimals with a point."
            raise self._reject(node, f"{key} needs {len(members)} values, not {len(items)}", fix)
        values = [self.decode(item, kind, key) for item, kind in zip(items, members, strict=True)]
        if None in values:
            raise _Rejected
        return tuple(values)


def _unknown_key_fix(typed: str, value: Node, known: Mapping[str, Any]) -> str:
    homes = [name for name, hint in known.items() if folded(typed) in _keys_inside(hint)]
    suggestion = f"It belongs under {one_of(homes)}. " if homes else did_you_mean(typed, known)
    if not suggestion and is_empty(value):
        suggestion = "If it belongs to the text before a comma, put that whole text in quotes. "
    return f"{suggestion}The keys here are {', '.join(known)}."


def _keys_inside(annotation: Any) -> list[str]:
    hint = unwrap(annotation)
    kind = hint.note(Undecoded).shape if hint.note(Undecoded) else hint.type
    return [folded(field.name) for field in fields(kind)] if is_dataclass(kind) else []
