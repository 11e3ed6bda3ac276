"""The languages that we have a data file for, in content/languages."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import yaml

from playaids.loading import bundled

FOLDER = bundled.CONTENT / "languages"


class Language(NamedTuple):
    name: str
    code_page: str
    """How Windows saves its text, unless told to use UTF-8."""
    table_words: Mapping[str, Sequence[str]]


@cache
def languages() -> Mapping[str, Language]:
    """Returns each language by its code, English first."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = sorted(FOLDER.glob("*.yaml"), key=lambda file: (file.stem != "en", file.stem))
    return {file.stem: Language(**yaml.load(file.read_bytes(), loader)) for file in files}
