"""A GM's files as they stand, mistakes and all, for a front end in which they are edited."""

from typing import TYPE_CHECKING, Any, Unpack

from playaids import registry
from playaids.api.answers import Answer
from playaids.api.arguments import path_of
from playaids.api.opening import open_despite_mistakes
from playaids.api.options import Options, PathName, read_options
from playaids.api.starting import template_copy
from playaids.loading import bundled
from playaids.loading.card_keys import CARDS
from playaids.problems import InputError, Report, UsageError, one_of, quoted

if TYPE_CHECKING:
    from playaids.api.manuscript import Edit, Manuscript
    from playaids.loading.manifest import Aid


class Draft:
    """Takes what `load` takes, and reads as much as it can. It builds nothing."""

    def __init__(self, file: PathName | None = None, **options: Unpack[Options]) -> None:
        self._file = None if file is None else path_of("the settings file", file)
        report = Report()
        self._loaded = open_despite_mistakes(self._file, read_options(options), report)
        self.errors = [each for each in report.in_order() if each.severity == "error"]

    def games(self) -> list[dict[str, Any]]:
        """Lists each game's `name` and `title`, if it `is_ours`, and its `adventure`'s folder."""
        return [
            {
                "name": name,
                "title": str(game.title),
                "is_ours": name in registry.GAMES,
                "adventure": game.adventure_folder,
            }
            for name, game in self._loaded.games.items()
        ]

    def aids(self) -> list[dict[str, Any]]:
        """Lists each aid's `name`, `game` and `template`, and if it is declared `in_settings`."""
        own = [name.lower() for name in self._loaded.settings.aids]
        return [
            {"name": name, "game": aid.game, "template": aid.template, "in_settings": name in own}
            for name, aid in self._loaded.aids.items()
        ]

    def cards(self, aid: str) -> Answer:
        """Describes an aid's cards from a spreadsheet: each column's part, and each card's icon."""
        from playaids.api.cards import cards_of

        return cards_of(self._with_cards(aid))

    def cells(self, aid: str) -> dict[str, Any]:
        """Returns the `headings` and `rows` of those cards' sheet as they were typed, to edit."""
        from playaids.api.cards import cells_of

        return cells_of(self._with_cards(aid))

    def _with_cards(self, aid: str) -> "Aid":
        found = self._loaded.aids.get(aid.lower())
        if found and found.source and found.source.kind == CARDS:
            return found
        if self.errors:
            raise InputError(*self.errors)
        raise UsageError(f"{quoted(aid)} is no aid with cards", "Give it cards: and a table file.")

    def templates(self) -> list[str]:
        """Lists our templates."""
        return list(bundled.template_names())

    def template(self, name: str) -> dict[str, bytes]:
        """Returns a copy of a template, or of an aid's, by its path in a templates folder."""
        return template_copy(self._loaded, name)

    def blank_adventure(self, game: str) -> "Edit":
        """Returns the text that starts an adventure for a game, or with "", for none."""
        from playaids.api.manuscript import blank_adventure

        return blank_adventure(game)

    def manuscript(self, file: PathName) -> "Manuscript":
        """Opens a Markdown adventure, to add to it."""
        from playaids.api.manuscript import Manuscript

        return Manuscript(path_of("the adventure", file), self._loaded.games)

    def form(self, game: str) -> Answer:
        """Describes what a GM can change of a game: its rules, its tables and a character."""
        from playaids.api.forms import form_of

        games = self._loaded.games
        if game in games:
            return form_of(games[game], self._file)
        if self.errors:
            raise InputError(*self.errors)
        raise UsageError(f"there is no game {quoted(game)}", f"Use {one_of(list(games))}.")
