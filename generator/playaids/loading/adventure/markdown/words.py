"""The words that adventures are written with, in every language that we have a file for."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from playaids.loading.languages import languages
from playaids.loading.tables.words import heading

KINDS = ("monster", "item", "table", "handout")
LABELLED = re.compile(r"([^\W\d][^\d:：–—]{1,30}?)( #?\d{1,3}| [A-Z])?(?: ?[:：–—]| --? )\s*(\S.*)")
IRREGULAR = {"man": "men", "goose": "geese", "ouse": "ice", "oot": "eet", "ooth": "eeth"}
IRREGULAR |= {"child": "children", "person": "people", "us": "i", "y": "ies", "f": "ves"}
IRREGULAR |= {"fe": "ves", "al": "aux", "au": "aux", "z": "ces", "o": "i", "a": "e"}


@cache
def words(key: str) -> tuple[str, ...]:
    """Returns the words under that key of `adventure_words`, English first."""
    return tuple(x for each in languages().values() for x in each.adventure_words.get(key, ()))


def pattern(key: str) -> str:
    """Returns a regular expression for any one of those words."""
    return f"(?:{'|'.join(map(re.escape, sorted(words(key), key=len, reverse=True)))})"


@cache
def spellings(*keys: str) -> dict[str, str]:
    """Returns these keys, by each way to write one as headings are compared."""
    own = {heading(key): key for key in keys}
    return {heading(word): key for key in reversed(keys) for word in words(key)} | own


def meaning(typed: str, *keys: str) -> str:
    """Returns which of these keys the text means, or nothing."""
    return spellings(*keys).get(heading(typed), "")


def labelled(title: str) -> tuple[str, str]:
    """Parts "Monster: Eel" into its kind and its name. Any other title has no kind."""
    found = LABELLED.fullmatch(title)
    if not found or not (kind := meaning(found[1], *KINDS)):
        return "", title
    return kind, title if found[2] else found[3]  # The text may well say "give them handout 2".


class Names:
    """Finds a name as a sentence would have it: in the plural, or with or without its article."""

    def __init__(self, names: Iterable[str]) -> None:
        self.article = re.compile(rf"(?i)^{pattern('article')}(?:(?<=['’])|\s+)")
        names = list(names)
        self.forms = {
            _key(form): name for name in names for form in _forms(self.article.sub("", name))
        }
        self.own = {heading(name): name for name in names}  # That is, less a "(d6)".
        self.own |= {_key(self.article.sub("", name)): name for name in names}
        self.own |= {_key(name): name for name in names}
        self.forms |= self.own

    def is_plural(self, typed: str) -> bool:
        return not {_key(typed), _key(self.article.sub("", typed))} & self.own.keys()

    def find(self, typed: str) -> str:
        return self.forms.get(_key(typed)) or self.forms.get(_key(self.article.sub("", typed)), "")


def _key(name: str) -> str:
    return heading(re.sub(r"[()'’.]", "", name))


def _forms(name: str) -> Iterator[str]:
    parts = name.lower().split()[:8]
    for at, word in enumerate(parts):
        yield from (" ".join([*parts[:at], each, *parts[at + 1 :]]) for each in _plurals(word))
    yield " ".join(word + ("s" if word[-1] in "aeiou" else "es") for word in parts)
    yield " ".join(f"{word}s" for word in parts)


def _plurals(word: str) -> list[str]:
    endings = ("s", "n") if word[-1] == "e" else ("s", "es", "e", "en", "er", "y")
    changed = [word.removesuffix(x) + y for x, y in IRREGULAR.items() if word.endswith(x)]
    return [*changed, *(word + ending for ending in endings)]
