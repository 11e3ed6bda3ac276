"""JSON to nodes that know their lines."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playaids.loading import limits
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar
from playaids.loading.formats.yaml_file import too_deep, too_many_values
from playaids.problems import InputError, Place, Problem

VALUE_STARTS = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[{]|[^\s,:\]}"]+')


def json_nodes(text: str, path: Path) -> Node:
    if text.count(",") > limits.VALUES:
        raise too_many_values(Place(path))
    try:
        document = json.loads(
            text, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        fix = "Check its commas and brackets, and that text is in straight double quotes."
        message = f"this is not valid JSON: {error.msg.lower()}"
        raise InputError(Problem(Place(path, error.lineno), message, fix)) from error
    except RecursionError as error:
        raise too_deep(Place(path)) from error
    places = _places(text, path)

    def node(value: Any, depth: int) -> Node:
        place = next(places)
        if depth > limits.NESTING:
            raise too_deep(place)
        if isinstance(value, list):
            return Items(place, [node(each, depth + 1) for each in value])
        if isinstance(value, tuple):
            return Pairs(place, [(Scalar(next(places), k), node(v, depth + 1)) for k, v in value])
        return Scalar(place, json.dumps(value) if isinstance(value, bool) else value or "")

    return node(document, 0)


def _places(text: str, path: Path) -> Iterator[Place]:
    """Where each key and value starts, which the json module does not tell."""
    line, position = 1, 0
    for found in VALUE_STARTS.finditer(text):
        line += text.count("\n", position, found.start())
        position = found.start()
        yield Place(path, line)
