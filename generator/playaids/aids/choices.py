"""Finds the options that change an aid, by trying each on its templates.

A build of each would be too slow for a front end. So outlines are compared, and only what they
cannot tell is laid out: whether pages share a sheet, and whether a smaller card holds its text.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import dropwhile, zip_longest
from pathlib import Path
from typing import Any

from playaids.aids.booklets import check_paper
from playaids.aids.builder import Builder, printer_for
from playaids.aids.catalog import Catalog, Compute
from playaids.loading import limits
from playaids.loading.adventure import game_of, our_adventures
from playaids.loading.decoding.scalars import CARD_SIZES, PAPERS
from playaids.loading.manifest import Aid
from playaids.loading.project import LoadedProject
from playaids.press.model.sheets import is_two_sided
from playaids.problems import InputError, Report

KITS = ("full", "lean", "returning")
DIFFICULTIES = ("easy", "normal", "hard")


class Trials:
    """One aid as it is now, and as it would be with one option changed."""

    def __init__(
        self,
        project: LoadedProject,
        computations: Callable[[str], Mapping[str, Compute]],
        aid: Aid,
        *,
        fillable: bool,
    ) -> None:
        self._project, self._computations, self._aid = project, computations, aid
        self._printer = printer_for(project, fillable=fillable)
        self._catalog = Catalog(project, computations)
        self._builder = self._trial()
        self._press = self._builder.press(None)
        self._now = list(self._builder.outlines(aid))
        parts = [part for each in self._now for part in each.outline]
        self._binds = not aid.parts and any(part.is_bound for part in parts)
        self._is_booklet = self._binds and self._printer.booklet

    def choices(self) -> dict[str, list[str]]:
        """Returns the options that change it, with their values if only some of them do."""
        printer, color = self._printer, self._project.settings.printer.color
        large = not printer.large_print
        changes = {
            "adventure": self._any(self._with_games(adventure_folder=f) for f in self._folders()),
            "players": self._any(self._with_table(players=n) for n in (1, limits.PLAYERS)),
            "difficulty": self._any(self._with_table(difficulty=each) for each in DIFFICULTIES),
            "kit": self._any(self._with_settings(kit=each) for each in KITS),
            "night": self._any(self._with_session(night=n) for n in (1, 2)),
            "groups": bool(self._aid.parts)
            or self._any(self._with_session(groups=n) for n in (1, 2)),
            "seed": self._differs(self._with_session(seed=f"{self._project.session.seed}1")),
            "color": self._differs(
                self._with_settings(
                    printer=replace(self._project.settings.printer, color=not color)
                )
            ),
            "large_print": self._differs(large_print=large)
            if self._fits(large_print=True)
            else printer.large_print,
            "booklet": self._is_booklet or (self._binds and self._fits(booklet=True)),
            "fillable": not self._is_booklet and self._differs(fillable=not printer.fillable),
        }
        values = {"paper": self._papers(), "duplex": self._sides(), "card_size": self._card_sizes()}
        # Only a page with a back of its own is offered the short edge alone.
        edges = {"long-edge", "short-edge"}.intersection(values["duplex"])
        changes["back_order"] = self._is_booklet or printer.duplex in edges or len(edges) == 1
        found: dict[str, list[str]] = {name: [] for name, does in changes.items() if does}
        return found | {name: some for name, some in values.items() if some}

    def _papers(self) -> list[str]:
        has_pages = all(any(not part.needs_a_sheet for part in each.outline) for each in self._now)
        return [
            name
            for name in PAPERS
            if self._fits(paper=name) and (has_pages or not self._press.paper_named(name).is_small)
        ]

    def _sides(self) -> list[str]:
        def differs(duplex: str) -> bool:
            return self._unlike(*(self._trial(duplex=each) for each in ("none", duplex)))

        def is_backed(duplex: str) -> bool:
            sections = self._trial(duplex=duplex).lay_out(self._aid)
            return not self._is_booklet and is_two_sided(sections)

        edges = ["long-edge", "short-edge"]
        if not differs("long-edge"):
            # A page with a back of its own is two-sided whatever is chosen.
            edges = [] if not is_backed("long-edge") else edges[is_backed("none") :]
        return edges + ["fold"] * differs("fold")

    def _card_sizes(self) -> list[str]:
        with_cards = [each for each in self._now if any(p.has_cards for p in each.outline)]

        def is_too_small(size: str) -> bool:
            trial = self._trial(card_size=size)
            return not all(trial.holds(each.aid, each.compute) for each in with_cards or self._now)

        usual = self._trial(card_size="")
        # A box has no cards, but is made to fit them.
        if not with_cards and not self._unlike(usual, self._trial(card_size="mini")):
            return []
        sizes = [name for name in self._press.card_sizes() if name in CARD_SIZES]
        sizes = [size for size in sizes if self._unlike(usual, self._trial(card_size=size))]
        # The one that is chosen stays on offer, so that it can be taken back.
        chosen = [self._printer.card_size] if self._printer.card_size else []
        return list(dict.fromkeys([*dropwhile(is_too_small, sizes), *chosen]))

    def _folders(self) -> list[Path | None]:
        games = list(self._project.games)
        ours = [f for f in our_adventures().values() if game_of(f, games) == self._aid.game]
        # Each is a trial build, so try only the last: the first may be what prints anyway.
        return [None, *ours[-1:]]

    def _with_settings(self, **values: Any) -> LoadedProject:
        return replace(self._project, settings=replace(self._project.settings, **values))

    def _with_games(self, **values: Any) -> LoadedProject:
        games = dict(self._project.games)
        if name := self._aid.game:
            games[name] = replace(games[name], **values)
        return replace(self._project, games=games)

    def _with_table(self, **values: Any) -> LoadedProject:
        game = self._project.games.get(self._aid.game or "")
        if not game or not all(hasattr(game.settings, name) for name in values):
            return self._project
        return self._with_games(settings=replace(game.settings, **values))

    def _with_session(self, **values: Any) -> LoadedProject:
        session = self._project.session._replace(**values)
        games = {
            name: replace(game, session=game.session._replace(**values))
            for name, game in self._project.games.items()
        }
        return replace(self._project, session=session, games=games)

    def _fits(self, **printing: Any) -> bool:
        printer = self._printer._replace(booklet=self._is_booklet)._replace(**printing)
        try:
            check_paper(self._press.paper_named(printer.paper), printer)
        except InputError:
            return False
        return True

    def _trial(self, project: LoadedProject | None = None, **printing: Any) -> Builder:
        catalog = Catalog(project, self._computations) if project else self._catalog
        return Builder(
            project or self._project, catalog, self._printer._replace(**printing), Report()
        )

    def _any(self, projects: Iterable[LoadedProject]) -> bool:
        return any(self._differs(each) for each in projects if each != self._project)

    def _differs(self, project: LoadedProject | None = None, **printing: Any) -> bool:
        return _unlike(iter(self._now), self._trial(project, **printing).outlines(self._aid))

    def _unlike(self, one: Builder, other: Builder) -> bool:
        return _unlike(one.outlines(self._aid), other.outlines(self._aid))


def _unlike(ones: Iterator[object], others: Iterator[object]) -> bool:
    """Stops at the first part that differs. To break the aid is to change it, too."""
    try:
        return any(one != other for one, other in zip_longest(ones, others))
    except InputError:
        return True
