"""Sorts and capitalises as a language does."""

import re
from collections.abc import Callable
from functools import lru_cache
from unicodedata import combining, normalize

from playaids.text.fixed_words import data_of, without_region

OTHER_OWN_LETTERS = {
    ("cs", "sk"): ["cč", "rř", "sš", "zž"],
    ("da", "nb", "nn", "no"): ["zæøå"],
    ("fi", "sv"): ["zåäö"],
    ("be", "bg", "ru", "uk"): ["ий"],
    ("tr",): ["cç", "gğ", "hı", "oö", "sş", "uü"],
}
"""The `own_letters` of languages that have no file."""
PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
OPENING_MARKS = "¿¡«»‹›„‚“”‘\xa0"
"""They stand before a word's first letter."""
WORD = re.compile(r"[^-\s({\[<]+")
AFTER_EVERY_LETTER = 0x10FF00
DOTTED_I = ("tr", "az")
GREEK_ACCENT = re.compile("(?<=[Α-Ω])\u0301|(?<=[Α-Ω]\u0308)\u0301")


@lru_cache(maxsize=32)
def sort_key(language: str) -> Callable[[str], tuple[str, str]]:
    """Returns a key that passes over letter case, and over accents unless they make a letter."""
    others = (
        runs for codes, runs in OTHER_OWN_LETTERS.items() if without_region(language) in codes
    )
    own = {
        ord(letter): run[0] + chr(AFTER_EVERY_LETTER + place)
        for run in data_of(language).get("own_letters") or next(others, ())
        for place, letter in enumerate(run[1:])
    }

    def key(text: str) -> tuple[str, str]:
        small = normalize("NFC", lower(text, language))
        spelt = normalize("NFD", small.lstrip(OPENING_MARKS).translate(own).casefold())
        return "".join([each for each in spelt if not combining(each)]).translate(PLAIN), small

    return key


def upper(text: str, language: str) -> str:
    """Returns the text in capitals: ß is SS, Turkish i keeps its dot, and Greek drops accents."""
    if (code := without_region(language)) in DOTTED_I:
        return text.replace("i", "İ").upper()
    if code == "el":
        return normalize("NFC", GREEK_ACCENT.sub("", normalize("NFD", text.upper())))
    return text.upper()


def lower(text: str, language: str) -> str:
    if without_region(language) in DOTTED_I:
        return text.replace("İ", "i").replace("I", "ı").lower()
    return text.lower()


def capitalize(text: str, language: str) -> str:
    """Gives the first letter a capital and the rest none, but German nouns keep theirs."""
    code, at = without_region(language), len(text) - len(text.lstrip(OPENING_MARKS))
    end = at + (2 if code == "nl" and text[at : at + 2].lower() == "ij" else 1)
    first = upper(text[at:end], language) if code in (*DOTTED_I, "nl") else text[at:end].title()
    rest = text[end:] if code == "de" and not text.isupper() else lower(text[end:], language)
    return text[:at] + first + rest


def title(text: str, language: str) -> str:
    """Gives each word a capital."""
    return WORD.sub(lambda word: capitalize(lower(word[0], language), language), text)
