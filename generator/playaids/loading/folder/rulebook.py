"""A folder's rules values, which have no fixed shape, with the house rules laid over them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from playaids.loading.decoding import scalars
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Node, Pairs, Scalar, bare, folded, is_empty, is_null
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.game import Request
from playaids.loading.rulebook import Rulebook
from playaids.problems import Place, Report, quoted
from playaids.rules.values import Between, Conflict, Misread, flatten

WORD = re.compile(r"[^\W\d_]\w{0,59}")
A_WORD = "Use letters, digits and _, with a letter first, as in hit_points."
Number = Annotated[int, Between(-1_000_000, 1_000_000)]


class Rules(dict[str, Any]):
    """Whole numbers, switches and texts, by dotted key."""

    def conflicts(self) -> Iterator[Conflict]:
        return iter(())

    @property
    def numbers(self) -> dict[str, int | bool]:
        """The values that a formula can use."""
        return {key: value for key, value in self.items() if isinstance(value, int)}


def load_book(inline: Node | None, request: Request) -> Rulebook[Rules]:
    report, decoder = request.report, Decoder(request.report)
    pairs = list(inline.pairs) if isinstance(inline, Pairs) else []
    if inline and not isinstance(inline, Pairs):
        report.error(inline.place, "rules must hold keys and values", 'Write "key: value" lines.')
    pairs += _files(request.folder / "rules", report)
    tree = _tree(Pairs(Place(request.folder), pairs), "", decoder)
    published, overlay = Rules(flatten(tree)), Decoder(report)
    rules, prefix = Rules(published), f"house_rules.{request.name}."
    if request.house_rules and tree:
        changes = _overlaid(request.house_rules, tree, prefix, overlay)
        rules.update((key.removeprefix(prefix), value) for key, value in changes)
    elif request.house_rules:
        fix = "Remove this, or give the game some under rules."
        report.error(request.house_rules.place, f"{request.name} has no rules values", fix)
    house_places = {key.removeprefix(prefix): at for key, at in overlay.places.items()}
    return Rulebook(published, rules, decoder.places, house_places)


def _files(folder: Path, report: Report) -> Iterator[tuple[Scalar, Node]]:
    for path in sorted([*folder.glob("[!.]*.yaml"), *folder.glob("[!.]*.yml")]):
        with report.collecting():
            yield Scalar(Place(path, 1), path.stem), read_yaml(path, report)


def _tree(node: Pairs, prefix: str, decoder: Decoder) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    seen: dict[str, Place] = {}
    error = decoder.report.error
    for typed, child in node.pairs:
        name = bare(typed.text)
        key = prefix + name
        if not WORD.fullmatch(name):
            error(typed.place, f"a rules value cannot be called {quoted(name)}", A_WORD)
        elif folded(name) in seen:
            error(typed.place, f"{key} is also given at {seen[folded(name)]}", "Keep one of them.")
        elif isinstance(child, Pairs):
            decoder.places[key] = typed.place
            tree[name] = _tree(child, f"{key}.", decoder)
        elif not isinstance(child, Scalar) or is_empty(child):
            message = f"{key} {'has no value' if is_empty(child) else 'is a list'}"
            error(typed.place, message, "Give a whole number, yes or no, or a text.")
        elif (value := decoder.decode(child, kind_of(child.text), key)) is not None:
            tree[name] = value
        seen[folded(name)] = typed.place
    return tree


def kind_of(typed: str) -> Any:
    with suppress(Misread):
        scalars.whole(typed)
        return Number
    return bool if folded(typed) in scalars.SWITCH_WORDS else str


def _overlaid(
    node: Node, tree: dict[str, Any], prefix: str, decoder: Decoder
) -> Iterator[tuple[str, Any]]:
    """Yields each house rule, decoded as the same kind as the value that it changes."""
    for name, child in decoder.entries(node, dict.fromkeys(tree, str), prefix.removesuffix(".")):
        was, key = tree[name], prefix + name
        if isinstance(was, dict):
            if was:
                yield from _overlaid(child, was, f"{key}.", decoder)
        elif not is_null(child):
            kind: Any = bool if isinstance(was, bool) else Number if isinstance(was, int) else str
            if (value := decoder.decode(child, kind, key)) is not None:
                yield key, value
