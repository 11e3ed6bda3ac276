"""Writes licences.txt, from the licence files of everything that the site bundles."""

import json
import re
import sys
import tomllib
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

import libraries
from inputs import ROOT, WEB

WITHOUT_A_FILE = WEB / "licences"
"""For what is built into Pyodide, pdf.js and uharfbuzz, and npm packages with no licence file."""
LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice")
ONLY_FOR_NODE = {"@types/emscripten", "ws"}
Licensed = Iterator[tuple[str, list[Path]]]


def write_licences(out: Path) -> None:
    """Writes the file, or stops if anything has no licence to put in it."""
    parts = ["This site is made of the works below, each under its own licence.\n"]
    works = [*_ours(), *_python(), *_hyphenation(), *_npm()]
    used = {file for _, files in works for file in files}
    works += [(file.stem, [file]) for file in sorted({*WITHOUT_A_FILE.iterdir()} - used)]
    for title, files in works:
        if not files:
            sys.exit(f"{title} has no licence file. Put its licence in {WITHOUT_A_FILE}.")
        parts.append(f"{'=' * 78}\n{title}\n{'=' * 78}\n")
        parts += [_text_of(file).strip() + "\n" for file in files]
    # The mark tells a browser the encoding, which a static host may not.
    (out / "licences.txt").write_text("\n".join(parts), encoding="utf-8-sig")


def _text_of(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8")
    except UnicodeDecodeError:  # Some patterns' notices are older than UTF-8.
        return file.read_text(encoding="latin-1")


def _ours() -> Licensed:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for name in project["license-files"]:
        yield f"playaids: {name}", [ROOT / name]


def _python() -> Licensed:
    for name in [*libraries.needed(), "pillow"]:
        library = distribution(name)
        own = [file for file in library.files or [] if file.parts[0].endswith(".dist-info")]
        files = [Path(file.locate()) for file in own if LICENCE.match(file.name)]
        yield f"{name} {library.version}", files


def _hyphenation() -> Licensed:
    for file in libraries.hyphenation_files("README_hyph_*"):
        yield f"pyphen's hyphenation patterns: {file.stem.removeprefix('README_hyph_')}", [file]


def _npm() -> Licensed:
    for place, package in json.loads((WEB / "package-lock.json").read_bytes())["packages"].items():
        name = place.rpartition("node_modules/")[2]
        if name and name not in ONLY_FOR_NODE and not {"dev", "optional"} & package.keys():
            files = [file for file in sorted((WEB / place).iterdir()) if LICENCE.match(file.name)]
            spare = WITHOUT_A_FILE.glob(f"{name.rpartition('/')[2]}.txt")
            yield f"{name} {package['version']}", files or list(spare)
