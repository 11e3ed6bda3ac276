"""The fixed words of our pages in one language, from its file in content/languages."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import yaml

from playaids.common.shipped import ROOT
from playaids.problems import derived, did_you_mean

FOLDER = ROOT / "content" / "languages"
BLANK = re.compile(r"\{(\w*)\}")
VARIABLE = "fixed_word"
"""What templates call them, and where the press looks for a document's language."""


@cache
def codes() -> tuple[str, ...]:
    """Lists the languages that have a file, English first."""
    return tuple(sorted((f.stem for f in FOLDER.glob("*.yaml")), key=lambda x: (x != "en", x)))


@cache
def data_file(code: str) -> Mapping[str, Any]:
    """Reads the file of one of those."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    data: Mapping[str, Any] = yaml.load((FOLDER / f"{code}.yaml").read_bytes(), loader)
    return data


def without_region(code: str) -> str:
    """Returns pt for pt-BR."""
    return code.lower().split("-")[0]


def data_of(code: str) -> Mapping[str, Any]:
    """Returns what the file of a language such as pt-BR holds, or nothing if it has none."""
    return data_file(without_region(code)) if without_region(code) in codes() else {}


class FixedWords(Mapping[str, str]):
    """Phrases by their keys. Called with a key, it fills in that phrase's blanks."""

    def __init__(self, words: Mapping[str, str], ours_among: str = "") -> None:
        self._words = words
        self.language = str(words["language"])
        self.are_ours = bool(ours_among)
        """The pages are our games', whose lines we have set with no hyphens."""
        self.typed_in = ours_among or self.language
        """The language of the GM's own texts."""

    @classmethod
    def of(cls, code: str) -> "FixedWords":
        """Returns those of a language, with English for any that it lacks."""
        own = data_of(code).get("words", {})
        return cls({**data_file("en")["words"], **own, "language": code or "en"})

    @classmethod
    def of_our_pages(cls, typed_in: str = "") -> "FixedWords":
        """Returns English, whatever language the GM's texts on those pages are in."""
        return cls(cls.of("en"), typed_in or "en")

    def in_language(self, code: str | None) -> "FixedWords":
        """Returns those of another language, unless it is blank or the same. Ours stay English."""
        if self.are_ours:
            return FixedWords.of_our_pages(code or self.typed_in)
        if code and without_region(code) != without_region(self.language):
            return FixedWords.of(code)
        return FixedWords({**self, "language": code}) if code else self

    def variables(self) -> dict[str, Any]:
        """Returns the variables that put a template in this language."""
        return {VARIABLE: self, "language": self.language}

    def __call__(self, key: str, /, **blanks: object) -> str:
        if key not in self._words:
            raise LookupError(f'there is no fixed word "{key}". {did_you_mean(key, self)}'.strip())
        phrase = self._words[key]
        if missing := [name for name in BLANK.findall(phrase) if name not in blanks]:
            raise TypeError(f'the fixed word "{key}" needs {missing[0]}=')
        filled = BLANK.sub(lambda found: str(blanks[found[1]]), phrase)
        return derived(re.sub("  +", " ", filled), phrase, *blanks.values())

    def __getitem__(self, key: str) -> str:
        return self._words[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


def words_in(variables: Mapping[str, Any]) -> FixedWords:
    """Returns those among a template's variables, or else English."""
    words = variables.get(VARIABLE)
    return words if isinstance(words, FixedWords) else FixedWords.of_our_pages()
