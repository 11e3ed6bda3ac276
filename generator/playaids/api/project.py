"""The Python interface: a GM's files and options, and all that can be asked of them."""

from collections.abc import Callable, Iterable, Mapping, MutableMapping, Sequence
from functools import cached_property
from importlib import import_module
from inspect import signature
from pathlib import Path
from types import ModuleType
from typing import Any, Unpack

from playaids import registry
from playaids.api.answers import Answer, Characters, plain
from playaids.api.arguments import Progress, names_of, path_of, progress_of, wrong
from playaids.api.at_fault import with_settings
from playaids.api.opening import open_files
from playaids.api.options import Options, PathName, fresh_seed, read, read_options, within
from playaids.api.result import Result
from playaids.checks.project import advise, check_for_paper, check_rules
from playaids.loading import file_access
from playaids.loading.file_aids import READERS, is_file
from playaids.loading.game import DealingGame, Game
from playaids.loading.named_adventures import NO_GAME
from playaids.loading.project import LoadedProject
from playaids.problems import InputError, Problem, Report, UsageError, one_of, quoted

MOST_CORES = 10_000
NAME_FILES = {"content", "adventure", "game", "named"}
"""The options that bring in files of the GM's."""


def load(file: PathName | None = None, **options: Unpack[Options]) -> "Project":
    """Opens a settings file, or none. The keywords are `build`'s flags, and beat the file.

    Raises InputError with every mistake that it finds.
    """
    project = Project(None if file is None else path_of("the settings file", file), options)
    project._sound(for_paper=not Report(*project._problems).ok)
    return project


def listed(project: LoadedProject) -> list[dict[str, Any]]:
    """Returns the JSON of `list`."""
    aids = project.aids.values()
    return [plain({"name": aid.name, "game": aid.game, "summary": aid.summary}) for aid in aids]


def build_keeping(
    project: "Project",
    pictures: MutableMapping[str, bytes],
    aids: Iterable[object],
    progress: Progress | None,
    cores: int,
) -> Result:
    """Builds as `Project.build` does, and keeps the PNG files in `pictures`."""
    from playaids.api.building import Build

    names, tell = names_of(aids), progress_of(progress)
    cores = within("cores", cores, (0, MOST_CORES))
    project = project._about(names)
    (loaded, report), options = project._sound(for_paper=True), project._options
    job = Build(loaded, project._file, options, report, tell, cores, pictures)
    with report.collecting():
        output = job.make(names, project._read)
    report.raise_errors()
    return Result(output, project.seed, report.in_order(), options.get("out", Path("output")))


class Project:
    """Settings, rules and tables, read once. Get one from `load`."""

    def __init__(
        self,
        file: Path | None,
        given: Mapping[str, Any],
        spare_seed: str = "",
        named: Sequence[str] = (),
    ) -> None:
        self._file, self._options = file, read_options(given)
        if any(map(is_file, named)):
            self._options["named"] = list(named)
        report, seed = Report(), spare_seed or fresh_seed()
        with file_access.recording() as self._read:
            self._loaded = open_files(file, self._options, seed, report)
        if self._loaded:
            check_rules(self._loaded, report)
        self._problems = tuple(report.problems)
        self.seed: str = str(self._loaded.session.seed if self._loaded else seed)
        """The one that was given, or else a fresh one that all of this project's results share."""

    def aids(self) -> list[dict[str, Any]]:
        """Lists the aids that can be built, each with its `name`, `game` and `summary`."""
        return listed(self._sound()[0])

    def titles(self) -> dict[str, str]:
        """Returns what each aid is called, by its name. One with no title has an empty one."""
        return {name: str(aid.title) for name, aid in self._sound()[0].aids.items()}

    def choices(self, aid: str) -> dict[str, list[str]]:
        """Returns the options that would change an aid's PDF, for a front end to offer.

        `paper`, `duplex` and `card_size` list the values that are worth offering.
        """
        from playaids.api.building import choices_of

        fillable = bool(self._options.get("fillable"))
        return choices_of(self._sound()[0], str(aid), fillable=fillable)

    def check(self, *files: PathName, progress: Progress | None = None) -> list[Problem]:
        """Runs the worked examples, tries the GM's files on the page, and lists what is wrong.

        Given `files`, such as notes.md, it tries those on the page in place of the aids.
        """
        if files:
            return self._about(files_of(files)).check(progress=progress)
        report, tell = Report(*self._problems, *self._paper_problems), progress_of(progress)
        if self._loaded:
            advise(self._loaded, report)
            if report.ok and (self._file or NAME_FILES & {*self._options}):
                from playaids.api import building

                with report.collecting():
                    building.try_all(self._loaded, report, tell)
        return with_settings(report.in_order(), self._file)

    def understood(self) -> Answer:
        """Returns the `settings` as they were understood, and how the GM's `tables` were read."""
        from playaids.api.understood import understood

        return understood(self._loaded) if self._loaded else Answer(settings=None, tables=None)

    def build(
        self, *aids: PathName | Iterable[PathName], progress: Progress | None = None, cores: int = 1
    ) -> Result:
        """Makes these aids, games' aids or files, or else every aid. It writes nothing."""
        return build_keeping(self, {}, aids, progress, cores)

    def roll(self, count: int = 1) -> Characters:
        """Deals so many characters: the same ones as in the deck."""
        count = read("count", count)
        loaded, report = self._sound()
        for name in loaded.featured or loaded.games:
            if isinstance(game := loaded.games[name], DealingGame) and game.has_characters:
                rolled = Characters(plain(game.records(count)))
                rolled.descriptions, rolled.deck = [*map(game.describe, rolled)], f"{name}-deck"
                rolled.warnings = [*report.in_order(), *game.short_of_names(count)]
                return rolled
        raise UsageError(f"{loaded.featured[0]} has no characters to roll.")

    def party(self, game: str) -> Answer:
        """Says who sits down to a game, before any card is dealt."""
        from playaids.api.party import party_of

        return party_of(self._game(game))

    def players_game(self, game: str, who: Mapping[str, Any]) -> Answer:
        """Cuts a game in a folder down to one character, as `roll` gives it, and its rules."""
        from playaids.api.players_game import players_game

        return players_game(self._game(game), who)

    def forecast(
        self, *, assumptions: PathName | None = None, progress: Progress | None = None
    ) -> Answer:
        """Works out how the night will go. `assumptions` is a file whose keys override ours."""
        file = None if assumptions is None else path_of("assumptions", assumptions)
        game = self._forecast_game()
        answer = self._ask(game, "forecast", file, progress_of(progress))
        report = Report(*answer.warnings)
        for name, fix in vars(_api_of(game)).get("FORECAST_IGNORES", {}).items():
            if name in self._options:
                report.warn(None, f"the {game}' forecast ignores --{name}", fix)
        answer.warnings = report.in_order()
        return answer

    def attack(
        self,
        tiles: str,
        *,
        grit: int | str | None = None,
        diagonal: bool = False,
        tools: int | str = 0,
        miss: bool = False,
        word: bool | None = None,
    ) -> Answer:
        """Scores a line of tiles, step by step. `word` overrules the word list."""
        if not isinstance(tiles, str):
            raise wrong("the tiles", tiles, 'Give their letters as text, such as "ATC".')
        return self._ask(_game_with("attack"), "attack", tiles, grit, diagonal, tools, miss, word)

    def odds(self, kind: str, value: int | str | None = None, /, **details: Any) -> Answer:
        """Works out exact odds. The arguments are those of the `odds` command."""
        if kind == "formula":
            if value is None or details:
                raise UsageError("odds formula takes a formula and nothing else", 'Try "2d6".')
            from playaids.api.formula_odds import formula_odds

            loaded, report = self._sound()
            answer = formula_odds(loaded, str(value).strip())
            answer.warnings = report.in_order()
            return answer
        given = [] if value is None else [value]
        return self._ask(_game_with(f"odds {kind}"), f"odds {kind}", *given, **details)

    def _game(self, name: str) -> Game[Any, Any]:
        games = self._sound()[0].games
        if name not in games:
            raise UsageError(f"there is no game {quoted(name)}", f"Use {one_of(list(games))}.")
        return games[name]

    def _forecast_game(self) -> str:
        loaded, _ = self._sound()
        names = [name for name in (*loaded.featured, *loaded.games) if name in registry.GAMES]
        if loaded.has_sheets:
            raise UsageError("a sheet of cards has no forecast", "Name an adventure.")
        if loaded.files[1:]:
            raise UsageError("a forecast is of one adventure", "Name one file.")
        if loaded.adventure_game == NO_GAME:
            fix = f'If it is for {one_of(list(registry.GAMES))}, say so with "game:" at its top.'
            raise UsageError("an adventure for no game has no forecast", fix)
        wanted = [loaded.adventure_game] if loaded.adventure_game else loaded.featured or names
        if not (names := [name for name in names if name in wanted]):
            fix = "For its chances, use `playaids odds formula`."
            raise UsageError(f"{wanted[0]} has no forecast", fix)
        return names[0]

    def _about(self, names: Sequence[str]) -> "Project":
        """Returns the same project, which has also read any files among these names."""
        if not any(map(is_file, names)) or self._options.get("named") == list(names):
            return self
        given = {name: value for name, value in self._options.items() if name != "named"}
        return Project(self._file, given, self.seed, names)

    def _ask(self, game: str, question: str, *arguments: Any, **keywords: Any) -> Answer:
        loaded, report = self._sound()
        with report.collecting():
            ask = _questions(game)[question]
            try:
                signature(ask).bind(game, report, *arguments, **keywords)
            except TypeError as error:
                raise UsageError(f"{question}: {error}", f"See `playaids {question} -h`.") from None
            answer = ask(loaded.games[game], report, *arguments, **keywords)
        report.raise_errors()
        answer.game, answer.warnings = game, report.in_order()
        return answer

    @cached_property
    def _paper_problems(self) -> list[Problem]:
        return check_for_paper(self._loaded, self._read) if self._loaded else []

    def _sound(self, *, for_paper: bool = False) -> tuple[LoadedProject, Report]:
        """Returns what was read and a new report of its warnings, or raises its errors.

        What is bound for paper must pass the worked examples too.
        """
        report = Report(*self._problems, *(self._paper_problems if for_paper else ()))
        if self._loaded is None or not report.ok:
            raise InputError(*report.in_order())
        # A sheet's rows are numbered with no seed.
        are_sheets = all(map(is_file, self._options.get("named", [""]))) and self._loaded.has_sheets
        for name in () if are_sheets else ("from_", "cards", "skip"):
            if name in self._options and not self._loaded.settings.seed:
                flag = f"--{name.strip('_')}"
                raise UsageError(
                    f"{flag} needs the deck's seed, which is on every card: add --seed S"
                )
        return self._loaded, report


def files_of(files: Iterable[object]) -> list[str]:
    """Returns the names of files that can stand in place of aids, and refuses any other."""
    names = [str(path_of("a file", each)) for each in files]
    if other := next((name for name in names if not is_file(name)), None):
        fix = f"Name a file that ends in {one_of(list(READERS))}. For a folder, use --adventure."
        raise UsageError(f"{quoted(other)} cannot be printed by itself", fix)
    return names


def _api_of(game: str) -> ModuleType:
    return import_module(f"playaids.api.{game}")


def _questions(game: str) -> Mapping[str, Callable[..., Answer]]:
    """Returns a game's own questions by name. Each takes the game and a report first."""
    return dict(_api_of(game).QUESTIONS)


def _game_with(question: str) -> str:
    for game in registry.GAMES:
        if question in _questions(game):
            return game
    known = [name for game in registry.GAMES for name in _questions(game) if " " in name]
    kinds = [*(name.split()[1] for name in known), "formula"]
    raise UsageError(f"there are no odds of {quoted(question[5:])}", f"Use {one_of(kinds)}.")
