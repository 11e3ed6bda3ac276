"""Everything that one run reads: the settings, the games and the list of aids."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from playaids.loading import bundled, file_access, languages, migrations
from playaids.loading.adventure import folder_of, our_adventures
from playaids.loading.card_keys import CARDS, template_of
from playaids.loading.decoding import scalars
from playaids.loading.decoding.annotations import FileRef, LanguageCode
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.decoding.scalars import DESIGNS, PAPERS
from playaids.loading.file_aids import (
    Known,
    adventures_among,
    file_aids,
    games_named,
    plain_adventure_aid,
    with_rows_chosen,
)
from playaids.loading.formats.nodes import Node, Pairs, Scalar, folded, is_null
from playaids.loading.game import Game, GameKind, Request, Session, load_file, with_flags
from playaids.loading.manifest import Aid, declared_aids
from playaids.loading.named_adventures import NO_GAME, Owners, named_adventures
from playaids.loading.settings import Settings, key_of, settings_shape
from playaids.problems import (
    InputError,
    Located,
    Place,
    Problem,
    Report,
    UsageError,
    did_you_mean,
    one_of,
    quoted,
)
from playaids.rules.values import Misread


@dataclass(frozen=True)
class LoadedProject:
    """All that was read. `settings` include the flags, and `folder` holds the settings file."""

    settings: Settings
    session: Session
    games: Mapping[str, Game[Any, Any]]
    aids: Mapping[str, Aid]
    folder: Path
    featured: Sequence[str] = ()
    """The games that --game named."""
    game_folders: Sequence[Path] = ()
    """Those of the games that are not built in."""
    files: Sequence[Aid] = ()
    """The aids of the files that were named in place of aids. They are in `aids` too."""
    adventure_game: str | None = None
    """The game of the first adventure that was named outside a game's section. It may be blank."""

    @property
    def usual_aids(self) -> list[Aid]:
        """The aids to build when none is named: with --game, that game's and the GM's own."""
        own, aids = {name.lower() for name in self.settings.aids}, self.aids.values()
        own |= {aid.name for aid in aids if aid.source and not aid.game}
        usual = [a for a in aids if not self.featured or a.game in self.featured or a.name in own]
        return list(self.files) or usual

    @property
    def has_sheets(self) -> bool:
        """Whether any of the files that were named is a sheet of cards."""
        return any(aid.source and aid.source.kind == CARDS for aid in self.files)

    @property
    def sealed_folders(self) -> list[Path]:
        """The folders that get passed around, and so may name nothing outside themselves."""
        named = [game.adventure_folder for game in self.games.values()]
        sources = [aid.source for aid in self.aids.values() if aid.source]
        named += [each.path.parent if each.kind == CARDS else each.path for each in sources]
        adventures = [*filter(None, named), *our_adventures().values()]
        return [*map(folder_of, adventures), *self.game_folders]

    @property
    def shared_pictures(self) -> list[Path]:
        """The only files of the GM's that a game's own templates may read."""
        named = [self.settings.card_back, *(g.settings.card_back for g in self.games.values())]
        named.append(self.settings.logo)
        return [n.place.file.parent / n.replace("\\", "/") for n in named if isinstance(n, Located)]


def load_project(
    kinds: Sequence[GameKind],
    content: Path,
    config: Path | None,
    report: Report,
    flags: Mapping[str, Any] = {},
    spare_seed: str = "",
    papers_in: Callable[[Path], Sequence[str]] = lambda templates: PAPERS,
) -> LoadedProject | None:
    """Loads as much as it can, for further checks. `report` says whether that is sound.

    The flag `named` holds the names of aids that were asked for, of which some are files.
    `papers_in` lists the papers that there are with a folder of templates.
    """
    if not all((content / kind.name / "rules").is_dir() for kind in kinds):
        wanted = " and ".join(f"{kind.name}/" for kind in kinds)
        fix = f"Name a folder that holds {wanted}, laid out like our content folder."
        report.error(Place(content), "this is not a content folder", fix)
        return None
    node: Node = Scalar(Place(content), "")
    if config:
        with report.collecting(), languages.reading_in(flags.get("language", "")):
            node = migrations.read_settings(config, report)
    with languages.reading_in(flags.get("language") or _language_in(node)):
        return _load(kinds, content, config, node, report, flags, spare_seed, papers_in)


def _language_in(settings: Node) -> str:
    """Returns the language ahead of the other settings, as it tells how to read their files."""
    typed = settings.get("language") if isinstance(settings, Pairs) else None
    return (
        "" if not typed or is_null(typed) else Decoder(Report()).decode(typed, LanguageCode) or ""
    )


def _load(
    kinds: Sequence[GameKind],
    content: Path,
    config: Path | None,
    node: Node,
    report: Report,
    flags: Mapping[str, Any],
    spare_seed: str,
    papers_in: Callable[[Path], Sequence[str]],
) -> LoadedProject | None:
    of_no_game, known = _aids_of_no_game(report), len(report.problems)
    kinds, featured = _all_kinds(kinds, node, flags, of_no_game, report)
    if report.problems[known:]:
        return None
    decoder, shape = Decoder(report), settings_shape(kinds)
    chosen: Any = with_flags(decoder.decode(node, shape) or shape(), flags)
    settings: Settings = replace(chosen, printer=with_flags(chosen.printer, flags))
    _check_paths(settings, report)
    with report.collecting():
        settings = replace(settings, paper=_paper(settings, papers_in))
    seed, first = settings.seed or spare_seed, flags.get("from_")
    dealing = {key: flags[key] for key in ("cards", "groups") if flags.get(key)}
    dealing["night"] = settings.night or (2 if settings.kit == "returning" else 1)
    dealing["language"] = settings.language or ""
    dealing["skip"] = frozenset(settings.skip or ())
    if settings.skip and not settings.seed and "skip" not in flags:
        fix = "Add the seed that is on every card, as in seed: 1387."
        report.error(decoder.places["skip"], "skip needs the deck's seed", fix)
    session = Session(settings.title, seed, first, settings.card_back, **dealing)
    sections = {kind.name: getattr(chosen, key_of(kind.name)) for kind in kinds}
    owners = Owners([*sections], featured[0] if len(featured) == 1 else NO_GAME)
    named, known = flags.get("named", ()), len(report.problems)
    given = [*adventures_among(named), *filter(None, [settings.adventure])]
    adventures = named_adventures(owners, given, sections, report)
    named = () if report.problems[known:] else named
    games = {}
    for kind in kinds:
        name, adventure = kind.name, adventures.get(kind.name)
        section, house = sections[name], getattr(chosen.house_rules, key_of(name))
        own = {**flags, "adventure": adventure and str(adventure)}
        home = kind.folder or content / name
        request = Request(name, home, section, house, own, session, report, adventure)
        if game := kind.load(request):
            games[name] = game
            with report.collecting():
                report.problems += game.adventure_warnings if adventure else ()
    aids = [aid for game in games.values() for aid in game.aids]
    templates = settings.templates.path if settings.templates else None
    aids += [*of_no_game, *declared_aids(settings.aids, decoder, None, report, templates)]
    if len(games) < len(kinds):
        return None
    if NO_GAME in adventures and not adventures_among(named):
        with report.collecting():
            aids += filter(None, [plain_adventure_aid(adventures[NO_GAME], report)])
    by_name = _by_name([_as_flagged(aid, flags) for aid in aids], games, report)
    files = file_aids(named, Known(by_name, owners, report, templates))
    files = [with_rows_chosen(_as_flagged(aid, flags), flags, report) for aid in files]
    return LoadedProject(
        settings,
        session,
        games,
        by_name | {aid.name: aid for aid in files},
        folder=config.parent if config else Path(),
        featured=featured,
        game_folders=[kind.folder for kind in kinds if kind.folder],
        files=files,
        adventure_game=next(iter(adventures), None) if given else None,
    )


def _as_flagged(aid: Aid, flags: Mapping[str, Any]) -> Aid:
    """Lets --design and --card-size beat an aid's own keys."""
    if flags.get("design") and aid.template in map(template_of, DESIGNS):
        aid = aid._replace(template=template_of(flags["design"]))
    return aid._replace(card_size="") if flags.get("card_size") else aid


def _all_kinds(
    kinds: Sequence[GameKind],
    settings: Node,
    flags: Mapping[str, Any],
    aids: Sequence[Aid],
    report: Report,
) -> tuple[Sequence[GameKind], Sequence[str]]:
    """Adds the games in folders, which give the settings keys and so are found first."""
    listed = settings.get("games") if isinstance(settings, Pairs) else None
    flagged, ours = flags.get("game") or (), [kind.name for kind in kinds]
    beside = [
        FileRef(folder, game.place)
        for game, folder in games_named(flags.get("named", ()))
        if folded(game) not in ours and (folder / "game.yaml").is_file()
    ]
    if not (flagged or beside) and is_null(listed):
        return kinds, ()
    from playaids.loading.folder.discovery import with_folders

    folders = None
    if listed and not is_null(listed):
        folders = Decoder(Report()).decode(listed, tuple[FileRef, ...])
    taken = [*(key.name for key in fields(settings_shape(kinds))), *(aid.name for aid in aids)]
    return with_folders(kinds, [*(folders or ()), *beside], flagged, taken, report)


def _aids_of_no_game(report: Report) -> list[Aid]:
    decoder = Decoder(report)
    listing = load_file(bundled.CONTENT / "aids.yaml", Settings, report, decoder=decoder)
    return declared_aids(listing.aids if listing else {}, decoder, None, report)


def _by_name(aids: Sequence[Aid], games: Mapping[str, object], report: Report) -> dict[str, Aid]:
    named: dict[str, Aid] = {}
    for aid in aids:
        # The kit that a game in a folder gets unasked gives way to one that the GM made for it.
        is_taken = aid.name in named and named[aid.name].template != "folder/kit.xml"
        if is_taken or aid.name in games:
            fix = "Give it another name. To change one of ours, see `playaids template`."
            report.error(aid.place, f'the name "{aid.name}" is taken', fix)
        elif aid.game and aid.game not in games:
            fix = f"{did_you_mean(aid.game, games)}Use {one_of(games)}, or leave it out."
            report.error(aid.place, f"there is no game {quoted(aid.game)}", fix)
        else:
            named[aid.name] = aid
    return named


def _paper(settings: Settings, papers_in: Callable[[Path], Sequence[str]]) -> str | None:
    """Returns the chosen paper's name as the stationery spells it."""
    if not (typed := settings.paper) or typed in PAPERS:
        return str(typed) if typed else None
    try:
        own = settings.templates
        return str(scalars.choice(typed, papers_in(own.path) if own else PAPERS))
    except Misread as misread:
        message = f"paper {misread.message}"
        if isinstance(typed, Located):
            raise InputError(Problem(typed.place, message, misread.fix)) from None
        raise UsageError(message, misread.fix) from None


def _check_paths(settings: Settings, report: Report) -> None:
    wanted = [(font, "font file", Path.is_file) for font in settings.fonts]
    wanted += [(settings.templates, "templates folder", Path.is_dir)] if settings.templates else []
    for (path, named_at), what, exists in wanted:
        file_access.note(path)
        try:
            found = exists(path)
        except OSError:
            found = False
        if not found:
            fix = "Check the path. It is relative to the settings file."
            report.error(named_at, f"there is no {what} {Place(path)}", fix)
