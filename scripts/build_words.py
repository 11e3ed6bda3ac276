"""Rebuild the pigeons' word list from SCOWL.

    python scripts/build_words.py [SCOWL_FOLDER]

Writes content/pigeons/words/words.txt.gz: SCOWL's English and American words up to size 70,
less dropped.txt, plus added.txt. The same input and zlib give the same bytes.
"""

import argparse
import gzip
import io
import re
import sys
import unicodedata
from pathlib import Path

DEBIAN_SCOWL = Path("/usr/share/dict/scowl")
WORDS_FOLDER = Path(__file__).resolve().parent.parent / "content" / "pigeons" / "words"
SPELLINGS = ("english", "american")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
ONE_LETTER_WORDS = frozenset("aio")


class WordListError(Exception):
    """The source files cannot be made into a word list."""


def fold_accents(entry: str) -> str:
    """Spell an entry as tiles would: café becomes cafe."""
    decomposed = unicodedata.normalize("NFD", entry)
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def is_playable(entry: str) -> bool:
    """Rule out names, possessives, punctuation and lone letters."""
    return entry in ONE_LETTER_WORDS or re.fullmatch("[a-z]{2,}", entry) is not None


def read_scowl(folder: Path) -> set[str]:
    """Collect the playable entries of every size and spelling that we use."""
    words = set(ONE_LETTER_WORDS)
    for spelling in SPELLINGS:
        for size in SIZES:
            path = folder / f"{spelling}-words.{size}"
            if not path.is_file():
                raise WordListError(
                    f"{path} is missing: install Debian's scowl package, or name SCOWL's folder"
                )
            data = path.read_bytes()
            try:
                text = data.decode("utf-8")
            except UnicodeDecodeError:
                # Debian converts the lists to UTF-8; SCOWL's own release is Latin-1.
                text = data.decode("latin-1")
            words.update(filter(is_playable, map(fold_accents, text.splitlines())))
    return words


def read_choices(path: Path) -> set[str]:
    """Read a file of one word a line, in which # starts a comment."""
    words: set[str] = set()
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        word = line.partition("#")[0].strip()
        if not word:
            continue
        if not is_playable(word):
            raise WordListError(f"{path}:{number}: {word!r} is not a word in lower-case a to z")
        if word in words:
            raise WordListError(f"{path}:{number}: {word!r} is listed twice")
        words.add(word)
    return words


def refuse(words: set[str], problem: str) -> None:
    """Stop if there are any such words, and name them."""
    if words:
        raise WordListError(f"{problem}: {', '.join(sorted(words))}")


def choose_words(scowl: set[str], folder: Path) -> set[str]:
    """Apply our choices. One that has no effect is a typo or is out of date, so it is refused."""
    dropped = read_choices(folder / "dropped.txt")
    added = read_choices(folder / "added.txt")
    refuse(dropped - scowl, "dropped.txt has words that SCOWL lacks")
    refuse(added & scowl, "added.txt has words that SCOWL already has")
    words = (scowl - dropped) | added
    refuse(read_choices(folder / "unprinted.txt") - words, "unprinted.txt has unlisted words")
    return words


def compress(words: set[str]) -> bytes:
    """Gzip the sorted words, with no time or file name in the header."""
    buffer = io.BytesIO()
    # gzip.compress writes a header that differs between Python versions; GzipFile does not.
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as archive:
        archive.write("".join(f"{word}\n" for word in sorted(words)).encode("ascii"))
    return buffer.getvalue()


def main() -> int:
    """Rebuild the list and return the exit code."""
    parser = argparse.ArgumentParser(description="Rebuild the pigeons' word list from SCOWL.")
    parser.add_argument(
        "scowl",
        nargs="?",
        type=Path,
        default=DEBIAN_SCOWL,
        help="the folder that holds english-words.10 and the rest (default: %(default)s)",
    )
    arguments = parser.parse_args()
    target = WORDS_FOLDER / "words.txt.gz"
    try:
        words = choose_words(read_scowl(arguments.scowl), WORDS_FOLDER)
        target.write_bytes(compress(words))
    except (WordListError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {len(words):,} words to {target}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
