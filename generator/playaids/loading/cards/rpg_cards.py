"""Reads the JSON that rpg-cards saves."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from playaids.loading.cards.art import Icons
from playaids.loading.cards.card import Block, Card, Stat
from playaids.loading.cards.cell_markdown import html_as_markdown
from playaids.loading.cards.colours import colour_of
from playaids.loading.cards.parts import count_in
from playaids.loading.cards.rows import APART, joined, name_of
from playaids.loading.cards.sheet import text_of
from playaids.loading.formats.markdown_rows import BAR
from playaids.loading.formats.nodes import Items, Node, Pairs, items_of
from playaids.problems import Report, derived, quoted

SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
MOST_BOXES = 200
LARGEST_BOX = 6
"""In ems."""


def are_rpg_cards(items: Sequence[Node]) -> bool:
    records = [item for item in items if isinstance(item, Pairs)]
    return len(records) == len(items) and any(
        isinstance(each.get("contents"), Items) and each.get("title") for each in records
    )


def rpg_cards(items: Sequence[Node], icons: Icons, report: Report) -> list[Card]:
    return [_card(item, icons, report) for item in items if isinstance(item, Pairs)]


def _card(record: Pairs, icons: Icons, report: Report) -> Card:
    keys = {key.text: value for key, value in record.pairs}

    def text(*names: str) -> str:
        return next(filter(None, (text_of(keys.get(x), x, report) for x in names)), "")

    def colour(side: str) -> str:
        if (typed := text(f"color_{side}", "color")) and not colour_of(typed):
            fix = "Use a name such as darkred, or a code such as #7a1f1f."
            report.warn(record.place, f"{quoted(typed)} is no colour, so it is left out", fix)
        return colour_of(typed)

    if (copies := count_in(count := text("count") or "1")) is None:
        report.error(keys["count"].place, f"count cannot be {quoted(count)}", "Use a whole number.")
    lines = [text_of(each, "contents", report) for each in items_of(keys.get("contents"))]
    body = list(_with_stats_in_runs([block for line in lines for block in _blocks(line)]))
    subtitle = body.pop(0).text if body and body[0].kind == "subtitle" else ""
    title = html_as_markdown(text("title"))
    return Card(
        name_of(record.place, title, [subtitle, *(block.text for block in body)]),
        title,
        subtitle,
        body=body,
        icon=icons.get(text("icon_front", "icon")),
        back_icon=icons.get(text("icon_back", "icon")),
        color=colour("front"),
        back_color=colour("back"),
        tags=[html_as_markdown(text_of(x, "tags", report)) for x in items_of(keys.get("tags"))],
        copies=1 if copies is None else copies,
    )


def _blocks(line: str) -> Iterator[Block]:
    """Yields what one line of `contents` prints."""
    name, *typed = (each.strip().replace("\\|", "|") for each in BAR.split(line))
    values = [html_as_markdown(derived(each, line)) for each in typed]

    def rest(start: int, between: str = " \\| ") -> str:
        return joined([each for each in values[start:] if each], between)

    first, second = (*typed, "", "")[:2]
    match kind := name.lower():
        case "" if not typed:
            return
        case "disabled":
            return
        case "rule" | "ruler":
            yield Block("rule")
        case "fill":
            yield Block("fill", count=max(1, round(_number(first, 1))))
        case "subtitle" | "section" | "bullet" | "text":
            if text := rest(0, APART) if kind in ("subtitle", "section") else rest(0):
                yield Block(kind, text=text)
        case "property" if values:
            yield Block("stats", stats=[Stat(values[0], rest(1))])
        case "description" if values:
            yield Block("text", values[0], rest(1)) if rest(1) else Block("text", text=values[0])
        case "boxes" if 0 <= (count := _number(first or "1", -1)) <= MOST_BOXES:
            size = min(_number(second.removesuffix("em"), 1) or 1, LARGEST_BOX)
            yield Block("boxes", text=rest(2), count=int(count), size=size)
        case "dndstats" if values:
            scores = zip(SCORES, [*values, *["\\-"] * len(SCORES)], strict=False)
            yield Block("scores", stats=[Stat(label, _with_bonus(x)) for label, x in scores])
            yield from [Block("text", text=more)] if (more := rest(len(SCORES))) else []
        case _:
            # What stands before the first bar is a kind only if it is named like one.
            is_kind = re.fullmatch(r"\w*" if typed else r"\w+_\w+|property|description", name)
            words = values if is_kind else [html_as_markdown(derived(name, line)), *values]
            if text := joined([each for each in words if each], APART):
                yield Block("text", text=text)


def _with_stats_in_runs(blocks: Sequence[Block]) -> Iterator[Block]:
    for kind, run in groupby(blocks, lambda block: block.kind):
        if kind == "stats":
            yield Block(kind, stats=[stat for block in run for stat in block.stats])
        else:
            yield from run


def _number(text: str, otherwise: float) -> float:
    return float(text) if re.fullmatch(r"\d{1,4}(\.\d*)?|\.\d+", text, re.ASCII) else otherwise


def _with_bonus(score: str) -> str:
    """A score with its modifier, as rpg-cards prints it."""
    if not re.fullmatch(r"\d{1,3}", score, re.ASCII):
        return score or "\\-"
    return derived(f"{score} ({int(score) // 2 - 5:+d})".replace("-", "\u2212"), score)
