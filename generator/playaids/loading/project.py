"""Everything that one run reads: the settings and both games."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playaids.loading import inputs, peasants, pigeons
from playaids.loading.decode import Decoder
from playaids.loading.game import Game
from playaids.loading.nodes import Node, Pairs, Scalar
from playaids.loading.rulebook import load_rulebook
from playaids.loading.settings import Settings
from playaids.loading.yaml_file import read_yaml
from playaids.problems import Place, Report
from playaids.rules.peasants.book import Rules as PeasantRules
from playaids.rules.pigeons.book import Rules as PigeonRules


@dataclass(frozen=True)
class Project:
    settings: Settings
    peasants: peasants.Peasants
    pigeons: pigeons.Pigeons
    first_card: int = 1
    fillable: bool = False

    @property
    def games(self) -> dict[str, Game[Any]]:
        return {game.name: game for game in (self.peasants, self.pigeons)}


def load_project(content: Path, config: Path | None, report: Report) -> Project | None:
    """Whatever could be loaded is returned, for further checks. `report` says if it is sound."""
    if not all((content / game / "rules").is_dir() for game in ("peasants", "pigeons")):
        fix = "Name a folder that holds peasants/ and pigeons/, laid out like our content folder."
        report.error(Place(content), "this is not a content folder", fix)
        return None
    node: Node = Scalar(Place(content), "")
    if config:
        with report.collecting():
            node = read_yaml(config, report)
    # House rules come first, as they decide which stats a character may have.
    house = _at(node, "house_rules")
    peasant_book = load_rulebook(
        content / "peasants" / "rules", PeasantRules, _at(house, "peasants"), report
    )
    pigeon_book = load_rulebook(
        content / "pigeons" / "rules", PigeonRules, _at(house, "pigeons"), report
    )
    ranges = peasants.ranges(peasant_book.rules) if peasant_book else {}
    ranges |= pigeons.ranges(pigeon_book.rules) if pigeon_book else {}
    settings = Decoder(report, ranges).decode(node, Settings) or Settings()
    _check_paths(settings, report)
    village = peasants.load_peasants(content / "peasants", peasant_book, settings.peasants, report)
    city = pigeons.load_pigeons(content / "pigeons", pigeon_book, report)
    return Project(settings, village, city) if village and city else None


def _at(node: Node | None, key: str) -> Node | None:
    return node.get(key) if isinstance(node, Pairs) else None


def _check_paths(settings: Settings, report: Report) -> None:
    wanted = [(font, "font file", Path.is_file) for font in settings.fonts]
    wanted += [(settings.templates, "templates folder", Path.is_dir)] if settings.templates else []
    for (path, named_at), what, exists in wanted:
        inputs.note(path)
        try:
            found = exists(path)
        except OSError:
            found = False
        if not found:
            fix = "Check the path. It is relative to the settings file."
            report.error(named_at, f"there is no {what} {Place(path)}", fix)
