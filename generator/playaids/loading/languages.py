"""The languages that have a data file in content/languages, and the one that is being read."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

from playaids.text.fixed_words import codes, data_file, without_region

OTHER_CODE_PAGES = {
    "windows-1250": ("bs", "cs", "hr", "hu", "ro", "sk", "sl", "sq"),
    "windows-1251": ("ru", "be", "bg", "mk", "uk"),
    "windows-1253": ("el",),
}
"""Those of languages that have no file."""

_current: ContextVar[str] = ContextVar("language", default="en")


class Language(NamedTuple):
    name: str
    code_page: str
    """How Windows saves its text, unless told to use UTF-8."""
    table_words: Mapping[str, Sequence[str]]
    adventure_words: Mapping[str, Sequence[str]]
    card_words: Mapping[str, Sequence[str]]


@cache
def languages() -> Mapping[str, Language]:
    """Returns each language by its code, English first."""
    fields = Language._fields
    return {c: Language(**{k: v for k, v in data_file(c).items() if k in fields}) for c in codes()}


@contextmanager
def reading_in(code: str) -> Iterator[None]:
    """Sets the language of the files that this thread reads in the block, unless it is blank."""
    token = _current.set(code or current())
    try:
        yield
    finally:
        _current.reset(token)


def current() -> str:
    return _current.get()


def code_page(code: str) -> str:
    """Returns how Windows saves the text of a language such as pt-BR. Failing that, English."""
    return _code_pages().get(without_region(code), languages()["en"].code_page)


def first_using(page: str) -> str | None:
    """Returns the code of a language that is saved in this code page."""
    return next((code for code, its in _code_pages().items() if its == page), None)


def _code_pages() -> dict[str, str]:
    others = {code: page for page, codes in OTHER_CODE_PAGES.items() for code in codes}
    return {code: language.code_page for code, language in languages().items()} | others
