"""The fixed words of the aids that every game gets, which a game's `words` replace."""

import re
from collections.abc import Mapping

from playaids.loading.formats.nodes import place_of
from playaids.problems import Report, derived, quoted

ENGLISH = {
    "language": "en",
    "yes": "yes",
    "no": "no",
    "d": "d",
    "decimal_point": ".",
    "name": "Name",
    "notes": "Notes",
    "house_rule": "house rule",
    # The margins of a sheet of cards.
    "measure": "Measure first. Short? Print at actual size.",
    "inches": "in",
    "cut": "Cut on the thin lines",
    "trim": "Trim to the crop marks",
    "fold": "fold on the dashes",
    # The deck.
    "deck": "pre-generated characters",
    "deck_back": "A character, ready to play",
    "card": "Card",
    "seed": "seed",
    # The sheet.
    "sheet": "character sheet",
    "played_by": "Played by",
    "portrait": "Your portrait",
    "current": "Now",
    "maximum": "Max",
    "slots": "Inventory",
    "dice_help": "",
    "roll": "Roll {dice}",
    "roll_again": "Roll again on any other number.",
    "from_table": "From the {table} table",
    "such_as": "such as “{entry}”",
    "goes_with": "Goes with {fields}",
    "different": "{count} different ones",
    "only_if": "Only if {condition}",
    "yes_if": "Yes if {condition}",
    "otherwise": "otherwise",
    "highest": "highest {count} of {dice}",
    "lowest": "lowest {count} of {dice}",
    "means": "means",
    "if": "if",
    "and": "and",
    "or": "or",
    "not": "not",
    # The reference cards.
    "reference": "reference cards",
    "reference_back": "Rules and odds",
    "reference_margin": "a set of cards for each player",
    "continued": "continued",
    "chance": "Your chance",
    "average": "The average",
    "by": "by {name}",
    "by_both": "by {down} (down) and {across} (across)",
    "each_result": "Chance of each result",
    "on_average": "average {number}",
    "to": "to",
    # The quick-start.
    "quickstart": "quick-start",
    "how_to_play": "How to play",
    # The kit's cover.
    "kit": "the night’s kit",
    "tagline": "Everything for one night’s play",
    "players": "{count} players",
    "one_player": "One player",
    "group": "Table {number} of {count}",
    "lean": "lean kit",
    "returning": "returning kit",
    "inside": "What is inside",
    "what_to_do": "What to do",
    "pages": "PDF pages",
    "about_quickstart": "It teaches the game",
    "about_blank_sheets": "Players who roll their own write here",
    "about_filled_sheets": "These hold the characters who came back",
    "about_deck": "Here are {count}, ready to play",
    "about_reference": "Players keep these beside them",
    "about_other": "It is also in this kit",
    "hand_out": "Hand one to each player",
    "hand_out_and_keep": "Hand one to each player, keep one",
    "hand_back": "Hand each to its player",
    "share": "Share around the table",
    "keep": "Keep it to yourself",
    "cut_some": "Cut only where there are cutting lines",
    "leave_whole": "Leave it whole",
    "to_print": "To print",
    "actual_size": "Print at actual size (100%), never “fit to page”.",
    "paper": "It takes {count} sheets of {paper} paper, {sides}.",
    "one_sided": "one-sided",
    "long_edge": "two-sided, flipped on the long edge. Any blank pages are meant",
    "short_edge": "two-sided, flipped on the short edge. Any blank pages are meant",
    "check_ruler": "Check the ruler below before you cut.",
    "to_bring": "To bring",
    "dice": "Dice: {dice}",
    "several": "several {die}",
    "last_kit": "Last time’s kit",
    "pencils": "Pencils and an eraser",
    "scissors": "Scissors",
    "to_begin": "To begin",
    "read_rules": "Read the quick-start aloud.",
    "deal": "Deal a card to each player who has no character.",
    "spares": "Keep the spare cards for later.",
    "begin": "Say where everyone is, and ask what they do.",
    "next_night": "Next week, keep this seed and ask for --kit returning --night {number}",
    "next_from": "Next week, keep this seed and ask for --kit returning --from {number}",
}
BLANK = re.compile(r"\{(\w*)\}")
LANGUAGE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*")


def read_words(written: object, language: str, report: Report) -> dict[str, str]:
    """The game's words, and ours where it gives none. Each must keep the blanks that ours has."""
    words = {key: getattr(written, key, ours) for key, ours in ENGLISH.items()}
    if language and words["language"] == ENGLISH["language"]:
        words["language"] = language
    for key, text in words.items():
        blanks = BLANK.findall(ENGLISH[key])
        if {*BLANK.findall(text)} != {*blanks}:
            wanted = " and ".join(f"{{{blank}}}" for blank in blanks) or "nothing"
            message = f"words.{key} must have {wanted} in curly brackets"
            report.error(place_of(text), message, f"In English it is {quoted(ENGLISH[key])}.")
    if not LANGUAGE.fullmatch(language := words["language"]):
        message = f"{quoted(language)} is not the code of a language"
        report.error(place_of(language), message, "Write one such as de or pt-BR.")
    return words


def say(words: Mapping[str, str], key: str, **blanks: object) -> str:
    """That phrase with its blanks filled in."""
    filled = BLANK.sub(lambda found: str(blanks[found[1]]), words[key])
    return derived(re.sub("  +", " ", filled), words[key])
