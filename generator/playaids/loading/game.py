"""The one interface between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from playaids.loading import bundled
from playaids.loading.decode import Decoder
from playaids.loading.examples import Example, load_examples
from playaids.loading.manifest import Aid, Manifest, declared_aids
from playaids.loading.nodes import Node
from playaids.loading.rulebook import R, Rulebook, load_rulebook
from playaids.loading.tables import Table
from playaids.loading.yaml_file import read_yaml
from playaids.problems import Report
from playaids.rules.values import Between, Steps

S = TypeVar("S")
T = TypeVar("T")


class Session(NamedTuple):
    """What one run asks of every game."""

    title: str = ""
    seed: str = ""
    first_card: int = 1
    card_back: str = ""


@dataclass(frozen=True)
class Game(ABC, Generic[R, S]):
    """A loaded game: all that its aids, checks and commands may know."""

    name: str
    folder: Path
    title: str
    site: str
    aids: Sequence[Aid]
    book: Rulebook[R]
    examples: Mapping[str, Example]
    settings: S
    session: Session
    report: Report

    kind: ClassVar[str]
    """Its folder in each layer."""
    on_quickstart: ClassVar[Mapping[str, type]] = {}
    """The examples that its aids print, and the scene that each must be."""

    @property
    def rules(self) -> R:
        return self.book.rules

    @abstractmethod
    def work(self, scene: Any, rules: R) -> Steps:
        """Plays a worked example."""

    def understood(self) -> dict[str, Any]:
        """For `check`: what some keys of its settings came to, in place of how they were given."""
        return {}

    def readings(self) -> Mapping[str, Table]:
        """For `check`: the tables that the GM gave, which know how they were read."""
        return {}


@dataclass(frozen=True)
class DealingGame(Game[R, S]):
    """A game with a deck of pre-generated characters, which `roll` can deal."""

    @abstractmethod
    def records(self, count: int) -> list[dict[str, Any]]:
        """From the session's first card on, as JSON shows them."""

    @abstractmethod
    def describe(self, record: Mapping[str, Any]) -> str:
        """One of those, for the terminal."""

    @abstractmethod
    def warn_if_names_run_out(self, count: int | None = None) -> None:
        """With no count, for its deck."""


class Request(NamedTuple):
    """What a game is loaded from: its folder, its parts of the settings, and the flags."""

    name: str
    folder: Path
    section: Node | None
    house_rules: Node | None
    flags: Mapping[str, Any]
    session: Session
    report: Report

    def rulebook(self, kind: type[R]) -> Rulebook[R] | None:
        return load_rulebook(self.folder / "rules", kind, self.house_rules, self.report)

    def settings(self, kind: type[S], ranges: Mapping[str, Between]) -> S:
        decoder = Decoder(self.report, ranges)
        chosen = decoder.decode(self.section, kind, self.name) if self.section else None
        settings: S = with_flags(chosen or kind(), self.flags)
        return settings

    def common(self, scenes: Mapping[str, type[Any]]) -> dict[str, Any] | None:
        """The fields of `Game` that are read alike for every game."""
        examples = load_examples(self.folder / "examples.yaml", scenes, self.report)
        decoder = Decoder(self.report)
        manifest = load_file(self.folder / "game.yaml", Manifest, self.report, decoder=decoder)
        if manifest is None:
            return None
        listing: Manifest | None = manifest
        if manifest.aids is None:  # Format 1's manifests list no aids.
            ours = bundled.CONTENT / self.name / "game.yaml"
            listing = load_file(ours, Manifest, self.report, decoder=decoder)
        entries = (listing and listing.aids) or {}
        return {
            "name": self.name,
            "folder": self.folder,
            "title": manifest.title,
            "site": manifest.site,
            "aids": declared_aids(entries, decoder, self.name, self.report),
            "examples": examples,
            "session": self.session,
            "report": self.report,
        }


class GameKind(NamedTuple):
    """A game before it is loaded. The types give the settings file its keys."""

    name: str
    settings: type[Any]
    rules: type[Any]
    load: Callable[[Request], Game[Any, Any] | None]


def with_flags(record: Any, flags: Mapping[str, Any]) -> Any:
    """A flag beats the setting of the same name."""
    given = {f.name: flags[f.name] for f in fields(record) if flags.get(f.name) is not None}
    return replace(record, **given)


def load_file(
    path: Path, kind: type[T], report: Report, base: T | None = None, decoder: Decoder | None = None
) -> T | None:
    with report.collecting():
        return (decoder or Decoder(report)).decode(read_yaml(path, report), kind, base=base)
    return None
