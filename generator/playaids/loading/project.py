"""Everything that one run reads: the settings, the games and the list of aids."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from playaids.loading import bundled, inputs
from playaids.loading.decode import Decoder
from playaids.loading.game import Game, GameKind, Request, Session, load_file, with_flags
from playaids.loading.manifest import Aid, declared_aids
from playaids.loading.nodes import Node, Scalar
from playaids.loading.settings import Settings, key_of, settings_shape
from playaids.loading.yaml_file import read_yaml
from playaids.problems import Place, Report, did_you_mean, one_of, quoted

G = TypeVar("G")


@dataclass(frozen=True)
class Project:
    """`settings` are as the user chose them, flags included. `folder` holds the settings file."""

    settings: Settings
    session: Session
    games: Mapping[str, Game[Any, Any]]
    aids: Mapping[str, Aid]
    folder: Path

    def game(self, kind: type[G]) -> G:
        return next(game for game in self.games.values() if isinstance(game, kind))


def load_project(
    kinds: Sequence[GameKind],
    content: Path,
    config: Path | None,
    report: Report,
    flags: Mapping[str, Any] = {},
    spare_seed: str = "",
) -> Project | None:
    """Whatever could be loaded is returned, for further checks. `report` says if it is sound."""
    if not all((content / kind.name / "rules").is_dir() for kind in kinds):
        wanted = " and ".join(f"{kind.name}/" for kind in kinds)
        fix = f"Name a folder that holds {wanted}, laid out like our content folder."
        report.error(Place(content), "this is not a content folder", fix)
        return None
    node: Node = Scalar(Place(content), "")
    if config:
        with report.collecting():
            node = read_yaml(config, report)
    decoder, shape = Decoder(report), settings_shape(kinds)
    chosen: Any = with_flags(decoder.decode(node, shape) or shape(), flags)
    settings: Settings = replace(chosen, printer=with_flags(chosen.printer, flags))
    _check_paths(settings, report)
    seed, first = settings.seed or spare_seed, flags.get("first") or 1
    session = Session(settings.title, seed, first, settings.card_back)
    games = {}
    for name, _, _, load in kinds:
        section, house = (getattr(each, key_of(name)) for each in (chosen, chosen.house_rules))
        if game := load(Request(name, content / name, section, house, flags, session, report)):
            games[name] = game
    aids = [aid for game in games.values() for aid in game.aids]
    aids += [*_aids_of_no_game(report), *declared_aids(settings.aids, decoder, None, report)]
    if len(games) < len(kinds):
        return None
    folder = config.parent if config else Path()
    return Project(settings, session, games, _by_name(aids, games, report), folder)


def _aids_of_no_game(report: Report) -> list[Aid]:
    decoder = Decoder(report)
    listing = load_file(bundled.CONTENT / "aids.yaml", Settings, report, decoder=decoder)
    return declared_aids(listing.aids if listing else {}, decoder, None, report)


def _by_name(aids: Sequence[Aid], games: Mapping[str, object], report: Report) -> dict[str, Aid]:
    named: dict[str, Aid] = {}
    for aid in aids:
        if aid.name in named or aid.name in games:
            fix = "Give it another name. To change one of ours, see `playaids template`."
            report.error(aid.place, f'the name "{aid.name}" is taken', fix)
        elif aid.game and aid.game not in games:
            fix = f"{did_you_mean(aid.game, games)}Use {one_of(games)}, or leave it out."
            report.error(aid.place, f"there is no game {quoted(aid.game)}", fix)
        else:
            named[aid.name] = aid
    return named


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
