"""Makes a card of each row, once the columns have their parts."""

from collections.abc import Sequence
from textwrap import shorten

from playaids.loading.cards.art import Icons, icon_name, picture_in, picture_path
from playaids.loading.cards.card import Block, Card, Column, Stat
from playaids.loading.cards.cell_markdown import as_markdown, as_plain
from playaids.loading.cards.colours import PALETTE, colour_of, groups_of
from playaids.loading.cards.parts import LONGEST_BADGE, TICKS, UNPRINTED, count_in, is_ticks
from playaids.loading.cards.shown_cells import formula_error
from playaids.loading.cards.words import label_of, meaning
from playaids.problems import Cell, Place, Report, derived, quoted

LONGEST_NAME = 40
APART = " · "


def row_cards(
    columns: Sequence[Column], places: Sequence[Place], icons: Icons, report: Report
) -> list[Card]:
    """Returns a card for each row that has anything to print."""
    used = [column for column in columns if column.part != "hide"]
    maker = _Maker(used, icons, report)
    cards = (maker.card(row, place) for row, place in enumerate(places))
    return [card for card in cards if card.name or card.picture or card.icon]


def name_of(place: Place, title: str, others: Sequence[str]) -> str:
    """Returns a card's title as plain text, or else its first words."""
    if name := as_plain(title):
        return Cell.at(place, name)
    first = next(filter(None, (as_plain(text[:400]) or text for text in others)), "")
    return Cell.at(place, shorten(first, LONGEST_NAME, placeholder="…").strip("…") or first[:12])


def joined(texts: Sequence[str], between: str) -> str:
    return derived(between.join(texts), *texts)


class _Maker:
    def __init__(self, columns: Sequence[Column], icons: Icons, report: Report) -> None:
        self.columns, self.icons, self.report = columns, icons, report
        self.groups = groups_of(x for each in columns if each.part == "color" for x in each.cells)
        self.labels = {each.number: as_markdown(label_of(each.heading)) for each in columns}
        ticks = {x.number for x in columns if x.part == "stats" and x.filled and is_ticks(x)}
        # One such column may be a quiz's answers.
        self.ticks = ticks if len(ticks) > 1 else set()
        prose = [each for each in columns if each.prints_as == "text"]
        is_list = sum(bool(each.filled) for each in columns if each.part != "copies") == 1
        # "Description" says nothing over a card's main text, but "At higher levels" does.
        plain = [x for x in prose if is_list or meaning(x.heading) in ("text", "title")]
        self.labels |= {each.number: "" for each in plain[:1]}

    def card(self, row: int, place: Place) -> Card:
        card = Card("")
        printed: dict[str, list[Stat]] = {}
        ticks = []
        for column in self.columns:
            if not (cell := column.cells[row]):
                continue
            is_used_up = False
            if column.number in self.ticks:
                box = f"{TICKS[meaning(cell)]} {self.labels[column.number]}"
                ticks.append(derived(box.replace(" ", "\xa0", 1), cell))
                continue
            if formula_error(cell):
                message = f"a formula has failed, so {cell} prints"
                self.report.warn(place, message, "Mend the formula, or empty the cell.")
            if column.part in UNPRINTED:
                card, is_used_up = self._with_unprinted(card, column, cell, place)
            if not is_used_up:
                part = column.prints_as
                part = "stats" if part == "badge" and len(cell) > LONGEST_BADGE else part
                text = as_markdown(cell, is_prose=part in ("text", "flavor", "back"))
                text = text if part == "title" else self.icons.for_emoji(text)
                printed.setdefault(part, []).append(Stat(self.labels[column.number], text))
        if ticks:
            printed.setdefault("stats", []).append(Stat("", joined(ticks, "\xa0 ")))

        def values(part: str) -> list[str]:
            return [each.value for each in printed.get(part, ())]

        body = [Block("stats", stats=printed["stats"])] if "stats" in printed else []
        body += [Block("text", label, text) for label, text in printed.get("text", ())]
        body += [Block("flavor", text=text) for text in values("flavor")]
        title = joined(values("title"), " ")
        others = [x for part in ("text", *printed) for x in values(part)]
        return card._replace(
            name=name_of(place, title, others),
            title=title,
            subtitle=joined(values("subtitle"), APART),
            badge=printed["badge"][0] if "badge" in printed else None,
            body=body,
            back=joined(values("back"), "\n\n"),
        )

    def _with_unprinted(
        self, card: Card, column: Column, cell: str, place: Place
    ) -> tuple[Card, bool]:
        """Takes a picture, icon, colour or count from a cell, and says if that is all it holds."""
        match column.part:
            case "picture" if name := picture_in(cell):
                return card._replace(picture=picture_path(name, place.file.parent)), True
            case "icon" if self.icons.has(cell) or (icon_name(cell) and " " not in cell):
                return card._replace(icon=self.icons.get(cell)), True
            case "color" if number := self.groups.get(cell.casefold()):
                at = (number - 1) % len(PALETTE)
                colour = colour_of(cell) or PALETTE[at]
                return card._replace(color=colour, pattern=at + 1, group=as_markdown(cell)), False
            case "color":
                return card._replace(color=colour_of(cell)), True
            case "copies" if (copies := count_in(cell)) is not None:
                return card._replace(copies=copies), True
            case "copies":
                message = f"{quoted(cell)} is no number of copies, so it prints, on one card"
                self.report.warn(place, message, "For more cards, write a whole number.")
        return card, False
