"""Finds the setting that each problem is about, and the values that would mend it."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from zlib import crc32

from playaids.loading import bundled
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, bare, folded
from playaids.loading.formats.yaml_file import read_yaml
from playaids.problems import Advice, Choice, Problem, Report

Values = dict[tuple[str, ...], Node]

WITHOUT = {
    r"house_?rules\..*": "Go back to the usual rule",
    r"[^.]+\.tables\.[^.]+": "Deal from the usual list, without yours",
    r"title": "Print without a title",
    r"logo": "Print without the logo",
    r"skip": "Leave no card out",
}
"""The settings that a night can do without, and what leaving each out comes to."""
ONE_CHARACTER = re.compile(r'"(.)" \(U\+')


def with_settings(problems: Iterable[Problem], file: str | Path | None) -> list[Problem]:
    """Returns the problems, each with its `setting` and `mends` if this file is at fault."""
    problems, values = list(problems), Values()
    if problems and file:
        with Report().collecting():
            values = dict(_values(read_yaml(Path(file), Report())))
    return [each if each.setting else _traced(each, values) for each in problems]


def _values(node: Node | None, *path: str) -> Iterator[tuple[tuple[str, ...], Node]]:
    if node is not None and path:
        yield path, node
    if isinstance(node, Pairs):
        for key, value in node.pairs:
            yield from _values(value, *path, key.text)
    elif isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _values(item, *path, str(index))


def _traced(problem: Problem, values: Values) -> Problem:
    if not (path := _at_fault(problem, values)):
        return problem
    if path[1:2] == ("tables",):
        path = path[:3]
    old = problem.advice
    setting, mends = ".".join(path), old.mends
    if problem.severity == "error" and not (mends or old.choices):
        mends = list(_mends(problem, setting, values[path]))
    return problem._replace(
        fix=Advice(old, old.table, old.choices, old.edit, setting, mends, old.plain)
    )


def _at_fault(problem: Problem, values: Values) -> tuple[str, ...] | None:
    place = problem.place
    texts = {path: node for path, node in values.items() if isinstance(node, Scalar)}
    if place is None or bundled.is_ours(place.file):
        # Our template answers for a short text of the GM's, which the message then quotes.
        odd = ONE_CHARACTER.search(problem.message)
        return next((at for at, node in texts.items() if odd and odd[1] in node.text), None)
    if here := [path for path, node in values.items() if node.place == place]:
        # A line may start several values. The message opens with the key of the one it means.
        key = folded(problem.message.split(" ")[0])
        named = [p for p in here if folded(".".join(k for k in p if not k.isdigit())).endswith(key)]
        return named[-1] if named else next((path for path in here if path in texts), here[-1])
    for path, node in texts.items():
        if node.place.file.parent / bare(node.text) == place.file:
            return path
    return None


def _mends(problem: Problem, setting: str, value: Node) -> Iterator[Choice]:
    odd = ONE_CHARACTER.search(problem.message)
    if odd and isinstance(value, Scalar) and (rest := value.text.replace(odd[1], "").strip()):
        yield Choice({setting: rest}, f"Take out “{odd[1]}”")
    elif setting == "seed" and isinstance(value, Scalar):
        seed = str(crc32(value.text.encode()))[:6]
        yield Choice({setting: seed}, f"Deal from the seed {seed}")
    for pattern, label in WITHOUT.items():
        if re.fullmatch(pattern, setting):
            yield Choice({setting: ""}, label)
