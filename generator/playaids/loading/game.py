"""What the content folder holds for every game."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from playaids.loading.decode import Decoder
from playaids.loading.examples import Example
from playaids.loading.rulebook import R, Rulebook
from playaids.loading.yaml_file import read_yaml
from playaids.problems import Report

T = TypeVar("T")


@dataclass(frozen=True)
class Credit:
    title: str
    site: str


@dataclass(frozen=True)
class Game(Generic[R]):
    folder: Path
    credit: Credit
    book: Rulebook[R]
    examples: Mapping[str, Example]

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def rules(self) -> R:
        return self.book.rules


def load_file(path: Path, kind: type[T], report: Report, base: T | None = None) -> T | None:
    with report.collecting():
        return Decoder(report).decode(read_yaml(path, report), kind, base=base)
    return None
