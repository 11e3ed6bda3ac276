"""The night of a game in a folder: its kit's cover and parts, and its quick-start."""

import re
from collections.abc import Iterator
from dataclasses import replace

from playaids.aids import kit_cards, plain
from playaids.aids.catalog import WARNINGS, Context
from playaids.aids.folder import deck, reference
from playaids.aids.folder.common import dice_table
from playaids.aids.folder.wording import with_values
from playaids.aids.game_variables import party
from playaids.loading.folder.game import FolderGame
from playaids.loading.folder.reference_and_examples import QUOTED_KEY
from playaids.loading.folder.table_rows import texts_of
from playaids.problems import derived
from playaids.rules.dice_tables import USUAL_DICE
from playaids.rules.formulas.parsing import DIGIT_DICE

DICE = re.compile(r"(?:(\))|(?<![\w.])(\d{0,3}))[dD](\d{1,4}|%)(?:[kK][hlHL]\d+)?(?!\w)")
LONGEST_ROLLED = 20
"""A list of more entries is one to pick from, and asks for no die."""
HEADING = re.compile(r"\A(\s*)# +([^\n\\*_`<\[{&#]+)$", re.MULTILINE)
"""An opening heading in plain words."""
MARKUP = re.compile(r"[\\*_`<>\[\]|~=&#^%]")


def kit(game: FolderGame) -> Context:
    has_party = int(bool(party(game)))
    return {
        "game_picture": game.picture,
        "titles_given": {each.name.removeprefix(f"{game.name}-"): each.title for each in game.aids},
        "has_party": has_party,
        "has_new_adventure": int(bool(game.settings.adventure)),
        **(kit_cards.next_week(game, game.settings.players) if game.has_characters else {}),
        "sheet_copies": has_party or game.settings.players,
        "dice": lambda has_blank_sheets: _dice(game, has_blank_sheets),
        "bring": [with_values(game, each) for each in game.bring],
    }


def deck_for_the_night(game: FolderGame) -> Context:
    """A card for each player with no character, and a spare for everyone."""
    cards = kit_cards.for_this_table(game, game.settings.players)
    session = game.session
    made = deck.context(replace(game, session=session._replace(cards=cards)))
    if session.night > 1 and not session.first_card:
        # Such a night picks its names, so their count matters, and not its cards' numbers.
        made[WARNINGS] = game.names_ending_before(session.night * session.groups * len(cards))
    return made


def reference_for_one(game: FolderGame) -> Context:
    """One set of cards, so that the kit can say how many there are."""
    return reference.context(game) | {"players": 1}


def quickstart(game: FolderGame) -> Context:
    """The text with its rules values, less an opening heading, which goes under the title."""
    opening = HEADING.match(game.quickstart)
    heading = derived(opening[2].strip(), game.quickstart) if opening else ""
    text = QUOTED_KEY.sub(
        lambda key: MARKUP.sub(r"\\\g<0>", with_values(game, key[0])),
        HEADING.sub(r"\1", game.quickstart),
    )
    return {
        "game_picture": game.picture,
        "subtitle": "" if heading.casefold() == game.title.casefold() else heading,
        "text": derived(text, game.quickstart),
    }


def adventure(game: FolderGame) -> Context:
    return plain.context(game.adventure, game.words) | {WARNINGS: list(game.adventure_warnings)}


def _dice(game: FolderGame, has_blank_sheets: bool) -> list[Context]:
    """Each die that the night needs, and the most that one roll takes: 0 where that varies."""
    counts: dict[int, list[int]] = {}
    for text in _texts_with_dice(game, has_blank_sheets):
        for found in DICE.finditer(text):
            number, sides = 0 if found[1] else int(found[2] or 1), found[3].replace("%", "100")
            if DIGIT_DICE.fullmatch(sides):
                number, sides = number * len(sides), sides[0]
            counts.setdefault(int(sides), []).append(number)
    return [
        {"sides": sides, "count": min(each) and max(each), "has_icon": sides in USUAL_DICE[:6]}
        for sides, each in sorted(counts.items())
        if sides > 1
    ]


def _texts_with_dice(game: FolderGame, has_blank_sheets: bool) -> Iterator[str]:
    formulas = [each.body for each in game.scope.formulas.values()]
    formulas += [each.odds for each in game.reference if each.odds]
    if has_blank_sheets:
        formulas += [*game.scope.fields.values(), *game.scope.conditions.values()]
    yield from (re.sub(r"\)\s+", ")", each.text) for each in formulas)
    yield from (with_values(game, each.text) for each in game.reference)
    yield with_values(game, game.quickstart)
    if game.adventure_folder:
        story = game.adventure
        yield from (story.intro, *(each.text for each in (*story.scenes, *story.items)))
        yield from (stat.value for each in (*story.monsters, *story.items) for stat in each.stats)
        yield from (dice_table(table)["die"] for table in story.tables.values())
    dealt = {name for draw in game.scope.draws.values() for name in draw.tables}
    for name, table in game.tables.items():
        yield from texts_of(table)
        is_rolled = has_blank_sheets or name not in dealt
        if is_rolled and (table.die or len(table.entries) <= LONGEST_ROLLED):
            yield dice_table(table)["die"]
