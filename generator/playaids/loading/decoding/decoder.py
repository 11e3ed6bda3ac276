"""Nodes to frozen dataclasses, by their annotations, reporting every mistake on the way."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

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
    Excerpt,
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
from playaids.problems import Cell, Located, Place, Report, did_you_mean, one_of, quoted
from playaids.rules.values import Between, Misread, OpenKeys, Removable
from playaids.text.hidden_notes import MAY_HIDE, for_players, unescaped
from playaids.text.soft_hyphens import remembering

T = TypeVar("T")

TEXT_FILE = re.compile(r"[^\n]{1,300}\.(md|markdown)", re.IGNORECASE)
OTHER_FILE = re.compile(r"[^\n]{1,100}\.(txt|docx?|odt|rtf|pdf|html?|png|jpe?g|svg)", re.I)
NUMBERED = re.compile(r"(?:#\d(?:(?!\s#).)*\s*)+")
"""What YAML takes for a comment, though it is part of the text, as in room #3."""
NO_WORDS = re.compile(r"\S*\d\S*|.*\.[a-zA-Z]{2,4}")
"""A number, dice or a file's name, after which a # can only start a comment."""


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

    def cell(self, node: Scalar, key: str) -> str:
        """Decodes a table's cell. Most are plain, and a big sheet has very many."""
        text = node.text
        if (
            text.isascii()
            and text.isprintable()
            and not (node.lost_to_comment or MAY_HIDE.search(text))
        ):
            return Cell.at(node.place, text.strip())
        return self.decode(node, Cell, key) or ""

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
        if kind is FileRef:
            return _file_ref(node.text, node.place)
        if kind is Lines:  # A map, where %% and || are squares.
            return Located.at(node.place, scalars.lines(node.text))
        if kind is Seed:
            text, place = scalars.seed(node.text), remembering(node.text, node.place)
        elif kind is Prose:
            return self._prose(node)
        else:
            typed = self._with_its_hash(node)
            shown = self._shown(typed, remembering(typed, node.place))
            text, place = scalars.text(unescaped(shown)), shown.place
            if kind is Cell:  # Line breaks are kept, as the text may be set as Markdown.
                return Cell.at(place, scalars.lines(unescaped(shown)).strip())
        # Our own text is known to fit, so a page that overflows is never blamed on it.
        return text if bundled.is_ours(place.file) else Located.at(place, text)

    def _shown(self, typed: str, place: Place) -> Located:
        """Every text that can print comes through here, and loses its notes and secrets."""
        text, errors = for_players(scalars.lines(typed, soft_hyphens=True), place)
        self.report.problems += errors
        return text

    def _prose(self, node: Scalar) -> str:
        text = self._shown(self._with_its_hash(node), node.place)
        name = bare(text)
        if isinstance(node, Excerpt) or not (
            TEXT_FILE.fullmatch(name) or OTHER_FILE.fullmatch(name)
        ):
            return text
        file = _file_ref(name, node.place)
        if not TEXT_FILE.fullmatch(name):
            if " " in name and not file.path.is_file():
                return text
            if file.path.suffix.lower() != ".txt":
                fix = 'Save a text as a .md or .txt file. A picture goes in "picture:".'
                self.report.error(node.place, f"{quoted(name)} is not a file of text", fix)
                return text
        with self.report.collecting():
            typed = read_text(file.path, self.report, file.named_at)
            return self._shown(typed, Place(file.path, 1))
        return text

    def _with_its_hash(self, node: Scalar) -> str:
        """Returns a text with the #3 that YAML took from it. A #word could be text or a note."""
        if not node.lost_to_comment or NO_WORDS.fullmatch(node.text):
            return node.text
        number = NUMBERED.match(node.lost_to_comment)
        text = f"{node.text} {number[0]}".strip() if number else node.text
        rest = node.lost_to_comment[number.end() if number else 0 :]
        if re.match(r"#[^\s#]", rest):
            whole = quoted(f"{text} {rest}".strip())
            fix = f"To print it, quote the whole text: {whole}. For a comment, put a space after #."
            self.report.error(node.place, f"{quoted(rest)} could be text or a comment", fix)
        return text

    def warn_of_comment(self, node: Scalar, *, is_text: bool = False) -> None:
        """Reports a value that is empty only because it starts with #."""
        if lost := node.lost_to_comment:
            fix = f"To keep it, quote it: {quoted(lost)}. For a comment, put a space after #."
            tell = self.report.error if is_text or NUMBERED.match(lost) else self.report.warn
            tell(node.place, f"{quoted(lost)} was read as a comment, leaving nothing", fix)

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
            pairs = [(Scalar(n.place, self._shown(n.text, n.place)), v) for n, v in node.pairs]
            node = Pairs(node.place, pairs)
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
                if isinstance(child, Scalar) and is_empty(child):
                    self.warn_of_comment(child, is_text=hint.type in (str, Prose))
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


def _file_ref(typed: str, place: Place) -> FileRef:
    path = Path(scalars.text(bare(typed)).replace("\\", "/"))
    path = path.expanduser() if path.parts[:1] == ("~",) else path
    return FileRef(place.file.parent / path, place)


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
