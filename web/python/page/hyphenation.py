"""Stands in for pyphen's folder of patterns, and fetches a language's when they are first read."""

import zipfile
from collections.abc import Callable, Iterator
from importlib.abc import Loader
from io import BytesIO
from pathlib import Path
from types import ModuleType

NAMES = Path(__file__).with_suffix(".txt")
"""The files of patterns. The site's build writes it."""


class PatternFile:
    suffix = ".dic"

    def __init__(self, name: str, fetch: Callable[[str], str]) -> None:
        self.name, self.fetch = name, fetch

    def __lt__(self, other: "PatternFile") -> bool:
        return self.name < other.name

    def open(self, mode: str) -> BytesIO:
        with zipfile.ZipFile(self.fetch(f"on-demand-{self.name}.zip")) as archive:
            return BytesIO(archive.read(self.name))

    def read_text(self, encoding: str) -> str:
        return self.open("rb").read().decode(encoding)


class Patterns(Loader):
    """The loader of an empty package, and the folder that importlib.resources finds for it."""

    def __init__(self, fetch: Callable[[str], str]) -> None:
        self.fetch = fetch

    def exec_module(self, module: ModuleType) -> None:
        """It has no code."""

    def get_resource_reader(self, name: str) -> "Patterns":
        return self

    def files(self) -> "Patterns":
        return self

    def iterdir(self) -> Iterator[PatternFile]:
        for name in NAMES.read_text(encoding="utf-8").split():
            yield PatternFile(name, self.fetch)
