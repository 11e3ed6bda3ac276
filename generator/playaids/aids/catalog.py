"""From an aid's entry in a manifest to the variables of its template."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from playaids.loading import bundled
from playaids.loading.manifest import Aid, Part
from playaids.loading.project import LoadedProject
from playaids.loading.settings import Settings
from playaids.problems import InputError, Located, Problem, did_you_mean, one_of, quoted
from playaids.text.fixed_words import FixedWords

Context = dict[str, Any]
"""A template's variables. GMs' own templates rely on them, so add names but never remove one."""

Compute = Callable[[Any], Context]
"""Given a game, or a `Sourced`, the variables that it works out for an aid."""

COMMON = "common"
"""The computation that every aid of a game gets."""
WARNINGS = "warnings"
"""The key under which a computation may give a list of problems. No template sees it."""
MOST_COPIES = 99


class Sourced(NamedTuple):
    """What the computation of an aid that prints a file is given."""

    content: Any
    words: FixedWords
    settings: Settings
    has_backs: bool


def plural(count: int, noun: str) -> str:
    return noun if count == 1 else f"{noun}s"


class Catalog:
    """Works out the variables of one build's aids, each computation once."""

    def __init__(
        self, project: LoadedProject, computations: Callable[[str], Mapping[str, Compute]]
    ) -> None:
        self._project, self._computations = project, computations
        self._computed: dict[tuple[object, ...], Context] = {}
        self._warnings: list[list[Problem]] = []

    @property
    def warnings(self) -> list[Problem]:
        """What its computations have warned of so far."""
        return [problem for given in self._warnings for problem in given]

    def for_group(self, group: int) -> "Catalog":
        project = self._project
        session = project.session._replace(group=group)
        games = {name: replace(game, session=session) for name, game in project.games.items()}
        catalog = Catalog(replace(project, session=session, games=games), self._computations)
        catalog._warnings = self._warnings
        return catalog

    def variables(self, aid: Aid, compute: str = "", *, has_backs: bool = False) -> Context:
        session, games = self._project.session, self._project.games
        in_colour = aid.game and self._project.settings.printer.color
        inks = (in_colour and games[aid.game or ""].inks) or ["black"]
        context = {
            "spot": inks[0],
            "second_spot": inks[-1],
            "title": session.title,
            "seed": session.seed,
            "card_back": session.card_back,
            "logo": self._project.settings.logo,
            "group": session.group,
            "groups": session.groups,
            "games": [f"{g.title} ({g.site})" if g.site else g.title for g in games.values()],
            "kit_kind": self._project.settings.kit,
            "plural": plural,
            **self.words(aid).variables(),
        }
        for name in filter(None, (COMMON if aid.game else "", compute or aid.compute)):
            context |= self._compute(aid, name)
        if (source := aid.source) and source.kind:
            work = self._computations(source.kind)[COMMON]
            given = Sourced(source.content, self.words(aid), self._project.settings, has_backs)
            context |= self._once((source.path, aid.name, has_backs), lambda: work(given))
        return context | dict(aid.data)

    def words(self, aid: Aid) -> FixedWords:
        """Returns the fixed words of an aid, unless its computation has others."""
        game = self._project.games.get(aid.game or "")
        is_our_games = game and game.folder not in self._project.game_folders
        if bundled.is_ours(aid.place.file) or (is_our_games and not aid.home):
            return FixedWords.of_our_pages(self._project.session.language)
        return FixedWords.of(self._project.session.language)

    def part_of(self, kit: Aid, part: Part) -> Aid:
        """Finds the aid that a kit's part names. A game's own may go by their short names."""
        aids = self._project.aids
        found = aids.get(f"{kit.game}-{part.aid}") or aids.get(part.aid)
        if found is None or found.parts:
            fix = f"{did_you_mean(part.aid, aids)}Name an aid that has no parts of its own."
            raise _refusal(kit, part.aid, f"{quoted(part.aid)} cannot be a part", fix)
        return found

    def copies(self, kit: Aid, part: Part, variables: Context) -> int:
        """Counts a part's copies. A smaller kit never has more than the full one."""
        fewer = part.less(self._project.settings.kit).copies
        return min(
            self._count(kit, each, variables) for each in (part.copies, fewer or part.copies)
        )

    def _count(self, kit: Aid, typed: str, variables: Context) -> int:
        copies = str(variables.get(typed, typed))
        if not (copies.isascii() and copies.isdigit() and int(copies[:9]) <= MOST_COPIES):
            fix = f"Use a number up to {MOST_COPIES}, or a variable such as players."
            raise _refusal(kit, typed, f"copies cannot be {quoted(typed)}", fix)
        return int(copies)

    def _compute(self, aid: Aid, name: str) -> Context:
        if aid.game is None:
            raise _refusal(aid, name, "only a game can compute", "Add a game: to this aid.")
        game = self._project.games[aid.game]
        known = self._computations(game.kind)
        if name not in known:
            fix = f"{did_you_mean(name, known)}Use {one_of(known)}."
            raise _refusal(aid, name, f"{aid.game} cannot compute {quoted(name)}", fix)
        if aid.source and not aid.source.kind and aid.source.path != game.adventure_folder:
            game = replace(game, adventure_folder=aid.source.path)
        return self._once((aid.game, game.adventure_folder, name), lambda: known[name](game))

    def _once(self, key: tuple[object, ...], compute: Callable[[], Context]) -> Context:
        if key not in self._computed:
            self._computed[key] = context = compute()
            self._warnings.append(context.pop(WARNINGS, []))
        return self._computed[key]


def _refusal(aid: Aid, typed: str, message: str, fix: str) -> InputError:
    return InputError(
        Problem(typed.place if isinstance(typed, Located) else aid.place, message, fix)
    )
