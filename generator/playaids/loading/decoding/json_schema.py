"""The JSON Schema of the settings file, from the same types that the loader decodes."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from fractions import Fraction
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from playaids.loading.decoding.annotations import (
    Cards,
    CardSize,
    FileRef,
    LanguageCode,
    Lines,
    Prose,
    Seed,
    Undecoded,
    members_of,
    unwrap,
)
from playaids.loading.decoding.open_keys import OTHERS, REMOVE
from playaids.rules.values import Between, OpenKeys, Removable

Schema = dict[str, Any]

TEXT = ["string", "number", "boolean"]  # YAML editors see the name 007 as a number.
SCALARS: dict[Any, Any] = {
    bool: "boolean",
    int: "integer",
    float: "number",
    Fraction: ["number", "string"],
    **dict.fromkeys((FileRef, CardSize, LanguageCode, Lines), "string"),
    **dict.fromkeys((Cards, Prose, Seed, str), TEXT),
}


def settings_schema(settings: type[Any], title: str = "playaids settings") -> Schema:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": title,
        **_schema(settings, overlay=False),
    }


def _schema(annotation: Any, *, overlay: bool) -> Schema:
    """An annotation's schema. In an overlay, such as the house rules, any key may be left out."""
    hint = unwrap(annotation)
    if undecoded := hint.note(Undecoded):
        schema = _schema(undecoded.shape, overlay=is_dataclass(undecoded.shape))
    else:
        schema = _shape(hint.type, overlay=overlay)
    if allowed := hint.note(Between):
        schema |= {"minimum": allowed.low, "maximum": allowed.high}
    if description := hint.note(str):
        schema["description"] = description
    return schema


def _shape(kind: Any, *, overlay: bool) -> Schema:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(each, overlay=overlay) for each in arguments]}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        length = {} if arguments[-1] is ... else dict.fromkeys(("minItems", "maxItems"), 2)
        return {"type": "array", "items": _schema(arguments[0], overlay=False), **length}
    if kind is Any:
        return {}
    if origin is Mapping and (keys := unwrap(arguments[0]).note(OpenKeys)):
        values, others = _schema(arguments[1], overlay=overlay), {}
        if unwrap(arguments[1]).note(Removable):
            values, others = {"anyOf": [values, {"enum": [REMOVE]}]}, {OTHERS: Literal["remove"]}
        return _object(others, [], overlay=overlay) | {"patternProperties": {keys.pattern: values}}
    if origin is Mapping and arguments[0] is str:
        values = _schema(arguments[1], overlay=overlay)
        return {"type": ["object", "null"], "additionalProperties": values}
    if origin is Mapping:
        return _object(dict.fromkeys(get_args(arguments[0]), arguments[1]), [], overlay=overlay)
    if is_dataclass(kind):
        hints, required = members_of(kind)
        return _object(hints, [] if overlay else required, overlay=overlay)
    return {"type": SCALARS[kind]}


def _object(hints: Mapping[str, Any], required: list[str], *, overlay: bool) -> Schema:
    return {
        "type": "object" if required else ["object", "null"],
        "properties": {name: _schema(hint, overlay=overlay) for name, hint in hints.items()},
        "additionalProperties": False,
        **({"required": required} if required else {}),
    }
