"""Loads the deck that an aid's `cards:` names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import field, make_dataclass
from pathlib import Path

from playaids.loading import limits
from playaids.loading.card_keys import PARTS, CardKeys
from playaids.loading.cards.art import Icons
from playaids.loading.cards.card import Card, Column, Deck
from playaids.loading.cards.colours import PALETTE, colour_of, groups_of
from playaids.loading.cards.parts import find_columns, with_parts
from playaids.loading.cards.rows import row_cards
from playaids.loading.cards.rpg_cards import are_rpg_cards, rpg_cards
from playaids.loading.cards.sheet import Grid, node_grid, node_items, sheet_grid
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.markdown_rows import Sheet
from playaids.loading.formats.nodes import Node, folded, place_of
from playaids.loading.tables.judge import ROW_SIGNS
from playaids.loading.tables.questions import IN_PLACE, Dealt, sure_reading
from playaids.loading.tables.readers.formats import read_table_file
from playaids.loading.tables.reading import Reading
from playaids.loading.tables.setting import Named, file_named
from playaids.loading.tables.shape import TableShape
from playaids.problems import Advice, InputError, Place, Problem, Report, did_you_mean, quoted

EXPORTED = re.compile(r"(?<=\S)(?: [0-9a-f]{32}(?:_all)?| - Sheet ?\d|-Grid view)?(?: \(\d\))?$")
"""What Notion, Google Sheets, Airtable and a browser add to a file's name."""
Columns = make_dataclass("Columns", [(x, tuple[str, ...], field(default=())) for x in PARTS])


def load_deck(
    keys: CardKeys, templates: Path | None, report: Report, *, is_declared: bool
) -> Deck | None:
    """Reads a sheet as cards. One that is not declared in a manifest was named as a file."""
    shape = TableShape("cards", is_dealt=False)
    if not (named := file_named(keys.cards, shape, report, ("cards: {", "}"))):
        return None
    path, cautions = named.file.path, Report()
    table, reading = (_sure_table if is_declared else _sure_file)(named, report)
    icons = Icons(templates, [path, named.file.named_at.file])
    asked = _asked(keys.columns, named, report)
    columns: Sequence[Column] = ()
    if isinstance(table, Grid):
        columns = with_parts(table.columns, asked, icons, report)
        report.problems += [x for each in columns if each.part != "hide" for x in each.problems]
        cautions.problems += [each.caution for each in columns if each.caution]
        cards = row_cards(columns, table.places, icons, cautions)
        _warn_of_many_colours(columns, cautions)
    else:
        cards = rpg_cards(table, icons, cautions)
        report.problems += [each for each in cautions.problems if each.severity == "error"]
    colours = [colour_of(x) for x in asked.get("color", ()) if not find_columns(x, columns)]
    cards = _dressed(cards, keys, "".join(colours[:1]), icons, cautions)
    _check_count(cards, path, report)
    return Deck(
        path,
        (table.title if isinstance(table, Grid) else "") or _title_of(path),
        cards,
        columns,
        keys.run_on,
        [*icons.missing],
        sorted(reading.skipped),
        [*cautions.problems, *icons.warnings()],
    )


def _sure_table(named: Named, report: Report) -> tuple[Grid | Sequence[Node], Reading]:
    """Returns a sheet's columns or rpg-cards' records, or raises a question."""
    found: list[Grid | Sequence[Node]] = []

    def read(reading: Reading) -> Dealt:
        """Keeps the table, and shows each row by its first cell."""
        opened = read_table_file(named.file, reading, any_header=True)
        if isinstance(opened, Sheet):
            grid = sheet_grid(opened, reading)
        elif are_rpg_cards(items := node_items(opened, reading)):
            found.append(items)
            return []
        else:
            grid = node_grid(items, reading)
        found.append(grid)
        rows = zip(*(column.cells for column in grid.columns), strict=True)
        return [(next(filter(None, row), ""), 1) for row in rows]

    reading = sure_reading(named, read, ROW_SIGNS)
    report.problems += reading.report.problems
    return found[0], reading


def _sure_file(named: Named, report: Report) -> tuple[Grid | Sequence[Node], Reading]:
    """The same for a file with no setting, so that a question offers a whole aid to paste."""
    name = re.sub(r"[\W_]+", "-", named.file.path.stem.lower()).strip("-")[:40] or "cards"
    typed = Path(Place(named.file.path).short_file).as_posix()
    named = named._replace(typed_path=typed, around=(f"aids: {{{name}: {{cards: {{", "}}}"))
    try:
        return _sure_table(named, report)
    except InputError as error:
        raise InputError(*map(_for_new_setting, error.problems)) from None


def _for_new_setting(problem: Problem) -> Problem:
    if not (advice := problem.advice).choices:
        return problem
    text = advice.replace(IN_PLACE, "into playaids.yaml, and build again")
    return problem._replace(fix=Advice(text, advice.table, advice.choices, advice.edit))


def _asked(columns: Node | None, named: Named, report: Report) -> Mapping[str, Sequence[str]]:
    """Returns the columns that the settings name for each part."""
    given = columns and Decoder(report).decode(columns, Columns, "columns")
    asked = {part: names for part, names in vars(given or Columns()).items() if names}
    if isinstance(weights := named.keys.get("weights"), str):
        asked.setdefault("copies", (weights,))
    return asked


def _dressed(
    cards: Sequence[Card], keys: CardKeys, colour: str, icons: Icons, report: Report
) -> list[Card]:
    """Gives the cards the icons and the colour that the settings choose."""
    names = {folded(card.name): card.name for card in cards} if keys.icons else {}
    for title in (each for each in keys.icons if folded(each) not in names):
        fix = f"{did_you_mean(title, names.values())}Use a card's title, or take this line out."
        report.warn(place_of(title), f"no card is called {quoted(title)}, for its icon", fix)
    chosen = {folded(x): icons.get(icon) for x, icon in keys.icons.items() if folded(x) in names}
    usual, dressed = icons.get(keys.icon), []
    for card in cards:
        own = chosen.get(folded(card.name)) if chosen else ""
        icon, ink = own or card.icon or usual, card.color or colour
        behind = icon if card.back_icon in ("", card.icon) else card.back_icon
        back_ink = card.back_color or ink
        dressed.append(card._replace(icon=icon, back_icon=behind, color=ink, back_color=back_ink))
    return dressed


def _warn_of_many_colours(columns: Sequence[Column], report: Report) -> None:
    for column in (each for each in columns if each.part == "color"):
        if (values := len(groups_of(column.cells))) > len(PALETTE):
            message = f"{quoted(column.heading)} has {values:,} values, so some share a colour"
            fix = f"Choose a column with at most {len(PALETTE)}."
            report.warn(place_of(column.heading), message, fix)


def _check_count(cards: Sequence[Card], path: Path, report: Report) -> None:
    total = 0
    for card in cards:
        if (total := total + card.copies) > limits.TABLE_ROWS or card.copies > limits.DECK:
            most = limits.DECK if card.copies > limits.DECK else limits.TABLE_ROWS
            message = f"with its copies, the deck is over the limit of {most:,} cards"
            fix = "Ask for fewer. To print that number instead, put its column under stats."
            raise InputError(Problem(place_of(card.name), message, fix))
    if not total and report.ok:
        message = "every row has 0 copies" if cards else "there is no row to make a card of"
        fix = "Ask for at least one." if cards else "Add a row under the headings."
        report.error(Place(path), message, fix)


def _title_of(path: Path) -> str:
    words = re.sub(r"[\s_-]+", " ", EXPORTED.sub("", path.stem)).strip()
    return words[:1].upper() + words[1:]
