"""Files that are named in place of aids, as in `playaids build notes.md` or `spells.csv`.

Each becomes an ordinary aid, called by the file's name. `READERS` says how, by the file's suffix.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from playaids.loading.adventure import find_adventure, folder_of, named_game
from playaids.loading.card_keys import CARDS, CardKeys, template_of
from playaids.loading.formats.nodes import Scalar
from playaids.loading.formats.text_file import read_text
from playaids.loading.manifest import PLAIN_ADVENTURE, Aid, Source, with_cards
from playaids.loading.named_adventures import NO_GAME, Owners
from playaids.loading.tables.readers.formats import SUFFIXES
from playaids.problems import Located, Place, Report, quoted

NO_SHEETS = {"playaids": "--config", "adventure": "--adventure", "game": "--game"}
"""The YAML files that are not tables, and the flag that takes each, or its folder."""


class Known(NamedTuple):
    """What a file's aid may build on."""

    aids: Mapping[str, Aid]
    owners: Owners
    report: Report
    templates: Path | None


def plain_adventure_aid(path: Path, report: Report) -> Aid | None:
    """Returns the aid that prints an adventure for no game."""
    from playaids.loading.adventure.plain import load_plain

    if (adventure := load_plain(path, report)) is None:
        return None
    return Aid(
        name="adventure",
        summary="An adventure: the GM's pages, then cards and handouts",
        game=None,
        template=PLAIN_ADVENTURE,
        home=None,
        data={},
        compute="",
        proof="",
        parts=(),
        place=Place(path),
        title="The adventure",
        source=Source(path, "plain", adventure),
    )


def _adventure_aid(typed: str, known: Known) -> Aid | None:
    path = find_adventure(typed, None)
    if (game := known.owners.of(path)) == NO_GAME:
        return plain_adventure_aid(path, known.report)
    if aid := known.aids.get(f"{game}-adventure"):
        return aid._replace(source=Source(path))
    known.report.error(Place(path), f"{game} has no aid for adventures", "Add one to game.yaml.")
    return None


def _cards_aid(typed: str, known: Known) -> Aid | None:
    """Returns the aid that the settings declare for this sheet, or else one with no keys."""
    path = Path(typed.replace("\\", "/"))
    if path.suffix.lower() in (".yaml", ".yml") and (flag := NO_SHEETS.get(path.stem.lower())):
        fix = f"Name {'it' if flag == '--config' else 'its folder'} with {flag}."
        known.report.error(Place(path), "this is not a table of cards", fix)
        return None
    declared = [
        aid
        for aid in known.aids.values()
        if aid.source and aid.source.kind == CARDS and aid.source.path.resolve() == path.resolve()
    ]
    if aid := next((x for x in declared if x.name == path.stem.lower() or not declared[1:]), None):
        return aid
    # The sheet names itself, so that no folder but its own is read.
    keys = CardKeys(cards=Scalar(Place(path), f"./{path.name}"))
    aid = Aid(path.stem, "", None, template_of(keys.design), None, {}, "", "", (), Place(path))
    return with_cards(aid, keys, known.templates, known.report, is_declared=False)


def with_rows_chosen(aid: Aid, flags: Mapping[str, Any], report: Report) -> Aid:
    """Applies --title, --from, --count and --skip to a sheet that was named as a file."""
    if not (aid.source and aid.source.kind == CARDS):
        return aid
    whole = aid.source.content
    deck = whole._replace(title=flags.get("title") or whole.title)
    if flags.keys() & {"from_", "count", "skip"}:
        deck = deck.only(flags.get("from_", 1), flags.get("count"), {*flags.get("skip", ())})
    if whole.copies and not deck.copies:
        fix = f"The sheet has {whole.found}. Change --from, --count or --skip."
        report.error(Place(deck.file), "no row is left to print", fix)
    return aid._replace(source=aid.source._replace(content=deck))


def _is_adventure(name: str) -> bool:
    """A Markdown file is one, unless it is only a table or a list. A text file is if prose."""
    if (suffix := Path(name).suffix.lower()) in (".md", ".txt"):
        from playaids.loading.adventure.text_file import is_prose
        from playaids.loading.cards.markdown_file import is_table_or_list

        with Report().collecting():  # Its mistakes are reported when it is loaded.
            text = read_text(Path(name.replace("\\", "/")), Report())
            return not is_table_or_list(text) and (suffix == ".md" or is_prose(text))
    return suffix in (".md", ".markdown")


def _markdown_aid(typed: str, known: Known) -> Aid | None:
    return (_adventure_aid if _is_adventure(typed) else _cards_aid)(typed, known)


READERS: Mapping[str, Callable[[str, Known], Aid | None]] = {
    **dict.fromkeys(SUFFIXES, _cards_aid),
    ".md": _markdown_aid,
    ".txt": _markdown_aid,
    ".markdown": _adventure_aid,
}


def is_file(name: str) -> bool:
    """Says whether a name is a file's. An aid's has no dot."""
    return Path(name).suffix.lower() in READERS


def adventures_among(names: Sequence[str]) -> list[str]:
    return [name for name in names if _is_adventure(name)]


def games_named(names: Sequence[str]) -> list[tuple[Located, Path]]:
    """Lists each game that one of the files names, with the folder of that file."""
    games = []
    for typed in adventures_among(names):
        with Report().collecting():  # Its mistakes are reported when it is loaded.
            if game := named_game(path := find_adventure(typed, None)):
                games.append((game, folder_of(path)))
    return games


def need_no_game(names: Sequence[str]) -> bool:
    """Says whether all of these are files that can be printed with no game loaded."""
    return bool(names) and all(map(is_file, names)) and not games_named(names)


def file_aids(names: Sequence[str], known: Known) -> list[Aid]:
    """Returns an aid for each file among the names."""
    aids: dict[str, Aid] = {}
    taken = {name.lower().removesuffix(".pdf") for name in names if not is_file(name)}
    for typed in {Path(name): name for name in names if is_file(name)}.values():
        path = Path(typed.replace("\\", "/"))
        if path.stem.lower() in {*taken, *aids}:
            message = f"two things would be printed as {quoted(f'{path.stem}.pdf')}"
            known.report.error(Place(path), message, "Rename the file, or build it by itself.")
            continue
        with known.report.collecting():
            if aid := READERS[path.suffix.lower()](typed, known):
                aids[path.stem.lower()] = aid._replace(name=path.stem)
    return list(aids.values())
