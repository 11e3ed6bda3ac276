"""Finds which rules values an example depends on, to point at the one that was changed."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any


def traced(value: Any, read: set[str], key: str = "") -> Any:
    """Stands in for the rules, and adds each dotted key that is looked up to `read`."""
    if is_dataclass(value):
        return _TracedRecord(value, read, key)
    if isinstance(value, Mapping):
        return _TracedMapping(value, read, key)
    read.add(key)
    return value


class _Traced:
    def __init__(self, inner: Any, read: set[str], key: str) -> None:
        self._inner, self._read, self._prefix = inner, read, f"{key}." if key else ""


class _TracedRecord(_Traced):
    def __getattr__(self, name: str) -> Any:
        return traced(getattr(self._inner, name), self._read, self._prefix + name)


class _TracedMapping(_Traced, Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        return traced(self._inner[name], self._read, self._prefix + name)

    def __iter__(self) -> Iterator[str]:
        yield from self._inner

    def __len__(self) -> int:
        return len(self._inner)
