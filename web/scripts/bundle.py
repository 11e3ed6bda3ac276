"""Writes the engine: Pyodide, and our code and its libraries compiled for Pyodide's Python."""

import io
import json
import re
import subprocess
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path
from typing import Any

import libraries
from inputs import OURS, PYODIDE, ROOT, WEB, cached, files_in, fingerprint

Files = dict[str, bytes]
COMPILER = WEB / "scripts/compile.mjs"
READ_AS_TEXT = "playaids/press/template/sandbox.py"
"""The one source file that ships: compiled templates are good only for its text."""
ENGLISH = "hyph_en_GB.dic"
MORE = "on-demand-more.zip"
"""The rest of our code, and the libraries that cards and our other adventures need."""
MAY_WAIT = re.compile(
    r"/adventures/(?P<adventure>[^/]+)/.*\.svg$|^(?:playaids|page)/(?!.*__pycache__).*\.pyc$"
    r"|\.cache$|/templates/(?:cards/|plain/|folder/|icons/card-)"
)
"""Our files that are fetched when first opened, unless a first kit opens them."""
UNUSED_STDLIB = re.compile(
    r"(_pyrepl|_pydecimal|_pydatetime|_pyio|dbm|doctest|ftplib|imaplib|mailbox|pdb|pickletools"
    r"|poplib|pydoc|smtplib|unittest|wsgiref|xmlrpc)\b"
)


def write_engine(out: Path) -> dict[str, Any]:
    """Writes the engine in a folder named for its contents. Returns what the worker must know."""
    recipe = [Path(__file__).resolve(), WEB / "scripts/libraries.py", COMPILER]
    key = fingerprint(*recipe, PYODIDE / "package.json", *libraries.versions())
    theirs = cached(f"compiled-{key}", _compile_theirs) / "all.zip"
    patterns = {path.name: path.read_bytes() for path in libraries.hyphenation_files("*.dic")}
    zips = _parted(*_compile_ours(theirs, patterns), _unzipped(theirs))
    files = {
        # More hosts know the type of .js than of .mjs.
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        **{name: _zipped(held) for name, held in zips.items()},
        **{f"on-demand-{name}.zip": _zipped({name: data}) for name, data in patterns.items()},
    }
    folder = f"engine/{fingerprint(*files.values())}/"
    _write(out / folder, files)
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    sizes = {name: len(data) for name, data in files.items()}
    return {"folder": folder, "sizes": sizes, "lock": {"info": info, "packages": {}}}


def _parted(ours: Files, asked: dict[str, set[str]], theirs: Files) -> dict[str, Files]:
    """Parts the files among zips, so that a first kit fetches only what it needs."""
    zips: dict[str, Files] = defaultdict(dict)
    modules, waiting = {}, {}
    for name, data in theirs.items():
        # A library's data goes with its package: chardet's would slow every first visit.
        module = _module(name) if name.endswith(".pyc") else name.partition("/")[0]
        later = MORE if module in asked["soon"] else "on-demand.zip"
        home = "library.zip" if module in asked["first"] else later
        zips[home][name] = data
        if home == later and name.endswith(".pyc"):
            modules[module] = home
    for name, data in ours.items():
        is_needed = name in asked["opened"] or _module(name) in asked["first"]
        if not is_needed and (found := MAY_WAIT.search(name)):
            waiting[name] = f"on-demand-{found['adventure']}.zip" if found["adventure"] else MORE
        zips[waiting.get(name, "app.zip")][name] = data
    zips["app.zip"]["page/on_demand.json"] = json.dumps(modules, sort_keys=True).encode()
    zips["app.zip"]["waiting.json"] = json.dumps(waiting, sort_keys=True).encode()
    return zips


def _compile_theirs(into: Path) -> None:
    """Writes the standard library and the others as one zip of bytecode."""
    stdlib = _unzipped(PYODIDE / "python_stdlib.zip")
    sources = {name: data for name, data in stdlib.items() if not UNUSED_STDLIB.match(name)}
    files = _compiled(sources | libraries.pure_files())
    kept = {name: data for name, data in files.items() if not name.endswith(".py")}
    (into / "all.zip").write_bytes(_zipped(kept))


def _compile_ours(theirs: Path, patterns: Files) -> tuple[Files, dict[str, set[str]]]:
    """Returns our files and the libraries with machine code, and what warm_up.py asked for."""
    files = libraries.compiled_files()
    for place, folder in OURS.items():
        files |= {f"{place}/{name}": data for name, data in _read(folder).items()}
    files |= {
        "page/on_demand.json": b"{}",
        "page/hyphenation.txt": "\n".join(patterns).encode(),
        f"warm-up/on-demand-{ENGLISH}.zip": _zipped({ENGLISH: patterns[ENGLISH]}),
        "warm-up/sample.tsv": (WEB / "scripts/sample-cards.tsv").read_bytes(),
        "warm-up/playaids.yaml": b"aids: {sample: {cards: sample.tsv}}",
    }
    files = _compiled(files, theirs, WEB / "scripts/warm_up.py", ROOT / "scripts/compile.py")
    asked = {key: set(names) for key, names in json.loads(files["warm-up/asked.json"]).items()}
    files = {name: data for name, data in files.items() if not name.startswith("warm-up/")}
    for name in list(files):
        module, is_bytecode = re.subn(r"__pycache__/(\w+)\.cpython-\d+\.pyc$", r"\1.py", name)
        if is_bytecode and module != READ_AS_TEXT:
            files[f"{module}c"] = files.pop(name)
            del files[module]
    return files, asked


def _compiled(files: Files, *more: Path) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch), files)
        subprocess.run(["node", COMPILER, scratch, *more], check=True)
        found = (path for path in Path(scratch).rglob("*") if path.is_file())
        return {path.relative_to(scratch).as_posix(): path.read_bytes() for path in found}


def _module(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _read(folder: Path) -> Files:
    return {name: path.read_bytes() for name, path in files_in(folder).items()}


def _write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _zipped(files: Files) -> bytes:
    """Returns a zip with no dates in it, so that the same files give the same bytes."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()
