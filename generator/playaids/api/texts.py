"""A GM's texts, read as the package reads them."""

from contextlib import suppress
from pathlib import Path

from playaids.api.arguments import path_of
from playaids.api.options import PathName
from playaids.loading.formats.text_file import UnsureEncoding, read_text
from playaids.loading.settings import FILE_NAME
from playaids.problems import InputError, Place, Report
from playaids.text import hidden_notes


def possible_texts(file: PathName) -> list[dict[str, str]]:
    """Returns a file's `text` or, if its encoding is in doubt, each one with a `sample` line."""
    path = path_of("the file", file)
    try:
        return [{"text": read_text(path, Report())}]
    except UnsureEncoding as doubt:
        found, line = [], doubt.problems[0].line or 1
        for encoding in doubt.encodings:
            with suppress(InputError):
                text = read_text(path, Report(), encoding=encoding)
                found.append({"text": text, "sample": text.split("\n")[line - 1]})
        if not found:
            raise
        return found


def for_players(text: str) -> str:
    """Returns a text less its notes and secrets. Raises InputError if one is never closed."""
    shown, errors = hidden_notes.for_players(text, Place(Path(FILE_NAME)))
    if errors:
        raise InputError(*errors)
    return shown
