"""Loaded values as JSON and YAML can hold them. Fractions become strings in lowest terms."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from playaids.loading.decoding.annotations import FileRef
from playaids.problems import Place


def plain(value: Any) -> Any:
    if isinstance(value, FileRef):
        return str(value.path)
    if isinstance(value, Place):
        return str(value)
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {plain(key): plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    return str(value) if isinstance(value, Fraction | str) else value


def shares(distribution: Mapping[int, Fraction]) -> dict[str, str]:
    """Returns a distribution with its outcomes as text too."""
    return {str(outcome): str(share) for outcome, share in distribution.items()}
