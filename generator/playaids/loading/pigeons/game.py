"""Pigeons of New York, loaded."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from fractions import Fraction
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playaids.loading import bundled, migrations
from playaids.loading.adventure.samples import Grid, Samples
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import place_of
from playaids.loading.game import Game, GameKind, Request, load_file
from playaids.loading.pigeons import adventure
from playaids.loading.pigeons.settings import Character, Health, PigeonSettings
from playaids.loading.pigeons.word_list import WordList
from playaids.loading.tables import Table
from playaids.problems import Located, Report
from playaids.rules.pigeons import bag, scaling, turn
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.examples import ON_QUICKSTART, SCENES
from playaids.rules.values import Amount, Positive, Steps

if TYPE_CHECKING:
    from playaids.loading.pigeons.own_words import OwnWords

SUGGESTIONS = "suggestions.yaml"
LONGEST_NAME = 22
"""Of a word list, as it must fit a narrow column."""


@dataclass(frozen=True)
class Suggestions:
    stat_points: Positive
    base_health: Health
    health_per_grit: Amount
    rounds_per_fight: Positive
    pigeons: tuple[Character, ...]
    monsters: tuple[adventure.Monster, ...]
    difficulty: scaling.Difficulties
    flock_fit: tuple[scaling.Band, ...]

    @property
    def bands(self) -> list[scaling.Band]:
        """Those of `flock_fit`, rising, and each punch once."""
        bands = {band.punch: band for band in self.flock_fit} or {0: scaling.Band(0, Fraction(1))}
        return [bands[punch] for punch in sorted(bands)]

    def health(self, grit: int) -> int:
        return self.base_health + self.health_per_grit * grit


@dataclass(frozen=True)
class Pigeons(Game[Rules, PigeonSettings]):
    published_words: WordList
    own_words: "OwnWords | None"
    suggestions: Suggestions

    kind = "pigeons"
    on_quickstart = ON_QUICKSTART

    @property
    def words(self) -> "WordList | OwnWords":
        """What the table plays by."""
        return self.own_words or self.published_words

    @property
    def words_name(self) -> str:
        """Empty for our list, unchanged."""
        own = self.own_words
        if own is None:
            return ""
        name = "our English list"
        if own.file:
            file = own.file.place.file.name
            file = file if len(file) <= LONGEST_NAME else f"{file[: LONGEST_NAME - 1]}…"
            name = f"“{file}”" if own.file.is_file else "the GM’s own"
        name += " with the GM’s changes" if own.add or own.drop else ""
        return Located.at(self.settings.words.place, name)

    def understood(self) -> dict[str, Any]:
        sources = self.own_words.sources if self.own_words else {}
        return {"words": {part: each.as_setting() for part, each in sources.items()} or None}

    @property
    def suggested_pigeons(self) -> list[Character]:
        """Those of ours that the house rules allow."""
        low, high = turn.stat_range(self.rules)
        ours = self.suggestions.pigeons
        return [each for each in ours if all(low <= stat <= high for stat in astuple(each.pigeon))]

    @property
    def flock(self) -> list[Character]:
        """The table's characters, then ready-made pigeons, within any house rule's range."""
        fit = turn.stat_range(self.rules).nearest
        table, suggested = self.settings, self.suggestions
        share = suggested.stat_points // 3
        taken = {each.name.casefold() for each in table.characters}
        free = [each for each in suggested.pigeons if each.name.casefold() not in taken]
        spare = cycle(free or [Character("A pigeon", share, share, share)])
        others = [
            replace(
                each,
                grit=fit(each.grit),
                hustle=fit(each.hustle),
                street_smarts=fit(each.street_smarts),
            )
            for each in islice(spare, max(0, table.players - len(table.characters)))
        ]
        return [
            replace(each, health=each.health or suggested.health(each.grit))
            for each in (*table.characters, *others)
        ]

    @property
    def sizing(self) -> adventure.Sizing:
        flock, bands = [each.pigeon for each in self.flock], self.suggestions.bands
        difficulty = getattr(self.suggestions.difficulty, self.settings.difficulty)
        scales = [band.toughness for band in bands]
        return adventure.Sizing(len(flock), difficulty, scales, scaling.band_of(bands, flock))

    @property
    def usual_monsters(self) -> list[adventure.Monster]:
        """Those that we suggest, at tonight's difficulty."""
        return list(map(self.sizing.sized, self.suggestions.monsters))

    def ready_made(self) -> Sequence[Character]:
        own = self.settings.characters if self.session.group == 1 else ()
        taken = {each.name.casefold() for each in own}
        return [each for each in self.suggested_pigeons if each.name.casefold() not in taken]

    def attack_ranges(self) -> Mapping[str, tuple[int, int]]:
        return {"grit": turn.stat_range(self.rules)}

    def readings(self) -> Mapping[str, Table]:
        from playaids.loading.pigeons.own_words import as_table

        sources = self.own_words.sources if self.own_words else {}
        names = {"file": "words", "add": "words added", "drop": "words dropped"}
        return {names[part]: as_table(each) for part, each in sources.items()}

    def load_adventure(self, folder: Path, report: Report) -> adventure.Loaded | None:
        monsters, ours = self.suggestions.monsters, bundled.CONTENT / self.kind
        # A GM's own content may have dropped a monster that an adventure counts on.
        if self.folder != ours and (usual := load_file(ours / SUGGESTIONS, Suggestions, report)):
            monsters = usual.monsters + monsters
        return adventure.load(folder, self.rules, monsters, self.sizing, report)

    def adventure_samples(self) -> Samples:
        monsters, keys = self.suggestions.monsters, ("toughness", "tiles", "grit", "move")
        signs = adventure.OPEN, adventure.WALL, adventure.TOOL, adventure.START
        return Samples(
            monster={key.title(): getattr(each, key) for each in monsters[:1] for key in keys},
            foes=[each.name for each in monsters],
            grid=Grid(*signs, self.rules.board.size),
        )

    def work(self, scene: Any, rules: Rules) -> Steps:
        steps: Steps = scene.work(rules, self.published_words)
        return steps


def _load(request: Request) -> Pigeons | None:
    folder, report = request.folder, request.report
    book = request.rulebook(Rules)
    ranges = {"pigeon stat": turn.stat_range(book.rules)} if book else {}
    suggestions = None
    with report.collecting():
        node = migrations.read_suggestions(folder / SUGGESTIONS, Pigeons.kind, report)
        suggestions = Decoder(report).decode(node, Suggestions)
    settings = request.settings(PigeonSettings, ranges, Character)
    common = request.common(SCENES)
    if not (common and book and suggestions):
        return None
    words = WordList(folder / "words")
    letters, own_words = bag.letters(book.rules), None
    _check_stunts(settings.stunts, book.rules, request)
    if settings.words is not None and letters:
        from playaids.loading.pigeons.own_words import load_own_words

        own_words = load_own_words(settings.words, words, letters, report)
    return Pigeons(
        **common,
        book=book,
        settings=settings,
        published_words=words,
        own_words=own_words,
        suggestions=suggestions,
    )


def _check_stunts(stunts: Mapping[str, str], rules: Rules, request: Request) -> None:
    for letter, note in stunts.items():
        place, tile = place_of(note), rules.tiles.letters.get(letter)
        if tile is None:
            fix = "Add it under house_rules: pigeons: tiles: letters:, or take the stunt out."
            request.report.error(place, f'there is no tile "{letter}" for this stunt', fix)
        elif not tile.count:
            message = f'the bag holds no "{letter}", so its stunt is not printed'
            request.report.warn(place, message, "Give it to another letter, or take it out.")


KIND = GameKind(Pigeons.kind, PigeonSettings, Rules, _load, adventure.SHAPES)
