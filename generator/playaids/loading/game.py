"""The one interface between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import count, islice
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from playaids.loading import migrations
from playaids.loading.adventure import Adventure, AdventureShapes, our_adventure
from playaids.loading.adventure.samples import Samples
from playaids.loading.aid_data import load_rows
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.examples import Example, load_examples
from playaids.loading.formats.nodes import Node
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.manifest import Aid, Manifest, declared_aids
from playaids.loading.rulebook import R, Rulebook, load_rulebook
from playaids.loading.tables import Table
from playaids.problems import InputError, Problem, Report
from playaids.rules.values import Between, Steps

S = TypeVar("S")
T = TypeVar("T")


class Session(NamedTuple):
    """What one run asks of every game."""

    title: str = ""
    seed: str = ""
    first_card: int | None = None
    card_back: str = ""
    cards: Sequence[int] = ()
    """Just these cards, in place of a run from the first."""
    skip: frozenset[int] = frozenset()
    group: int = 1
    """Which of the kit's tables is being dealt."""
    groups: int = 1
    night: int = 1
    """Which night's cards a kit deals, unless it is given a first card."""
    language: str = ""
    """That of the GM's files, or of a game in a folder. Blank if none is named."""

    def card_numbers(self, size: int) -> Sequence[int]:
        """Returns the cards to deal. Each group gets the next run of this size."""
        free = (n for n in count(self.first_card or 1) if n not in self.skip)
        return self.cards or list(islice(free, (self.group - 1) * size, self.group * size))


@dataclass(frozen=True)
class Game(ABC, Generic[R, S]):
    """A loaded game: all that its aids, checks and commands may know."""

    name: str
    folder: Path
    title: str
    site: str
    inks: Sequence[str]
    aids: Sequence[Aid]
    book: Rulebook[R]
    examples: Mapping[str, Example]
    settings: S
    session: Session
    adventure_folder: Path | None
    """The adventure that the GM named."""

    kind: ClassVar[str]
    """Its folder in each layer."""
    on_quickstart: ClassVar[Mapping[str, type]] = {}
    """The examples that its aids print, and the scene that each must be."""
    is_annotated: ClassVar[bool] = True
    """It must have examples, and a note with the standing of every rules value."""

    @property
    def rules(self) -> R:
        return self.book.rules

    @abstractmethod
    def work(self, scene: Any, rules: R) -> Steps:
        """Plays a worked example."""

    @property
    def adventure(self) -> Adventure[Any, Any, Any]:
        """The adventure that was named, or else ours. It is read only when it is needed."""
        return self._read_adventure[0]

    @property
    def adventure_warnings(self) -> Sequence[Problem]:
        return self._read_adventure[1]

    @cached_property
    def _read_adventure(self) -> tuple[Adventure[Any, Any, Any], Sequence[Problem]]:
        found = Report()
        with found.collecting():
            adventure = self.load_adventure(
                self.adventure_folder or our_adventure(self.name), found
            )
        if not found.ok or adventure is None:
            raise InputError(*found.problems)
        return adventure, tuple(found.problems)

    def load_adventure(self, folder: Path, report: Report) -> Adventure[Any, Any, Any] | None:
        """Reads an adventure and checks it against the rules, if this game has adventures."""
        return None

    def adventure_samples(self) -> Samples:
        """Returns what a new monster, item or scene starts from."""
        return Samples()

    def understood(self) -> dict[str, Any]:
        """Returns what some keys of its settings came to, in place of how they were given."""
        return {}

    def ready_made(self) -> Sequence[Any]:
        """Returns the characters whom a kit can hand to players with none of their own."""
        return ()

    def attack_ranges(self) -> Mapping[str, tuple[int, int]]:
        """Returns the range of each score that `attack` takes, if this game scores attacks."""
        return {}

    def readings(self) -> Mapping[str, Table]:
        """Returns the tables that the GM gave, which know how they were read."""
        return {}


@dataclass(frozen=True)
class DealingGame(Game[R, S]):
    """A game with a deck of pre-generated characters, which `roll` can deal."""

    @property
    def has_characters(self) -> bool:
        return True

    @property
    def repeats_names(self) -> bool:
        """Two of its cards may have one name."""
        return False

    @abstractmethod
    def records(self, count: int) -> list[dict[str, Any]]:
        """Deals characters from the session's first card on, as JSON shows them."""

    @abstractmethod
    def describe(self, record: Mapping[str, Any]) -> str:
        """Returns one of those as lines of text."""

    @abstractmethod
    def names_ending_before(self, last_card: int) -> list[Problem]:
        """Returns a warning for each table that has too few names to reach this card."""

    def short_of_names(self, count: int | None = None) -> list[Problem]:
        """Returns the same for so many cards, or else for its deck."""
        size = count or vars(self.settings)["count"]
        return self.names_ending_before(max(self.session.card_numbers(size)))


class Request(NamedTuple):
    """What a game is loaded from: its folder, its parts of the settings, and the flags."""

    name: str
    folder: Path
    section: Node | None
    house_rules: Node | None
    flags: Mapping[str, Any]
    session: Session
    report: Report
    adventure_folder: Path | None = None

    def rulebook(self, kind: type[R]) -> Rulebook[R] | None:
        return load_rulebook(self.folder / "rules", kind, self.house_rules, self.report)

    def settings(
        self, kind: type[S], ranges: Mapping[str, Between], character: type[Any] | None = None
    ) -> S:
        """Returns its settings. Given a `character`'s shape, it reads `characters` into a tuple."""
        decoder = Decoder(self.report, ranges)
        chosen = decoder.decode(self.section, kind, self.name) if self.section else None
        settings, rows = with_flags(chosen or kind(), self.flags), []
        if character and settings.characters:
            with self.report.collecting():
                rows = load_rows(settings.characters, "characters", character, self.report, ranges)
        return cast(S, replace(settings, characters=tuple(rows)) if character else settings)

    def common(self, scenes: Mapping[str, type[Any]]) -> dict[str, Any] | None:
        """The fields of `Game` that are read alike for every game."""
        examples = load_examples(self.folder / "examples.yaml", scenes, self.report)
        decoder, manifest = Decoder(self.report), None
        with self.report.collecting():
            node = migrations.read_manifest(self.folder / "game.yaml", self.name, self.report)
            manifest = decoder.decode(node, Manifest)
        if manifest is None:
            return None
        return {
            "name": self.name,
            "folder": self.folder,
            "title": manifest.title,
            "site": manifest.site,
            "inks": manifest.inks,
            "aids": declared_aids(manifest.aids, decoder, self.name, self.report),
            "examples": examples,
            "session": self.session,
            "adventure_folder": self.adventure_folder,
        }


class GameKind(NamedTuple):
    """A game before it is loaded. The types give the settings file its keys."""

    name: str
    settings: type[Any]
    rules: type[Any]
    load: Callable[[Request], Game[Any, Any] | None]
    adventure: AdventureShapes | None = None
    folder: Path | None = None
    """Where it is, if not in the content folder."""


def with_flags(record: Any, flags: Mapping[str, Any]) -> Any:
    """Returns the record with each flag in place of the setting of the same name."""
    given = {f.name: flags[f.name] for f in fields(record) if flags.get(f.name) is not None}
    return replace(record, **given)


def load_file(
    path: Path, kind: type[T], report: Report, base: T | None = None, decoder: Decoder | None = None
) -> T | None:
    with report.collecting():
        return (decoder or Decoder(report)).decode(read_yaml(path, report), kind, base=base)
    return None
