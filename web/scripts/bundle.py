"""Writes the engine: Pyodide, and our code and its libraries compiled for Pyodide's Python."""

import io
import json
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path
from typing import Any

import libraries
from inputs import OURS, PYODIDE, ROOT, WEB, cached, files_in, fingerprint

Files = dict[str, bytes]
COMPILER = WEB / "scripts/compile.mjs"
READ_AS_TEXT = "playaids/press/template/sandbox.py"
"""The one source file that ships: compiled templates are good only for its text."""
UNUSED_STDLIB = re.compile(
    r"(_pyrepl|_pydecimal|_pydatetime|_pyio|dbm|doctest|ftplib|imaplib|mailbox|pdb|pickletools"
    r"|poplib|pydoc|smtplib|unittest|wsgiref|xmlrpc)\b"
)


def write_engine(out: Path) -> dict[str, Any]:
    """Writes the engine in a folder named for its contents. Returns what the worker must know."""
    recipe = [Path(__file__).resolve(), WEB / "scripts/libraries.py", COMPILER]
    key = fingerprint(*recipe, PYODIDE / "package.json", *libraries.versions())
    theirs = cached(f"compiled-{key}", _compile_theirs) / "all.zip"
    app = _compile_ours(theirs)
    imported = set(app.pop("page/imported.txt").decode().split())
    first: Files = {}
    rest: Files = {}
    for name, data in _unzipped(theirs).items():
        # A library's data goes with its package: chardet's would slow every first visit.
        module = _module(name) if name.endswith(".pyc") else name.partition("/")[0]
        is_needed = module in imported
        (first if is_needed else rest)[name] = data
    app["page/on_demand.txt"] = "\n".join(_module(n) for n in rest if n.endswith(".pyc")).encode()
    patterns = {path.name: path.read_bytes() for path in libraries.hyphenation_files("*.dic")}
    app["page/hyphenation.txt"] = "\n".join(patterns).encode()
    files = {
        # More hosts know the type of .js than of .mjs.
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "library.zip": _zipped(first),
        "app.zip": _zipped(app),
        "on-demand.zip": _zipped(rest),
        **{f"on-demand-{name}.zip": _zipped({name: data}) for name, data in patterns.items()},
    }
    folder = f"engine/{fingerprint(*files.values())}/"
    _write(out / folder, files)
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    sizes = {name: len(data) for name, data in files.items()}
    return {"folder": folder, "sizes": sizes, "lock": {"info": info, "packages": {}}}


def _compile_theirs(into: Path) -> None:
    """Writes the standard library and the others as one zip of bytecode."""
    stdlib = _unzipped(PYODIDE / "python_stdlib.zip")
    sources = {name: data for name, data in stdlib.items() if not UNUSED_STDLIB.match(name)}
    files = _compiled(sources | libraries.pure_files())
    kept = {name: data for name, data in files.items() if not name.endswith(".py")}
    (into / "all.zip").write_bytes(_zipped(kept))


def _compile_ours(theirs: Path) -> Files:
    """Returns what must be real files in the browser: ours, and the libraries with machine code."""
    files = libraries.compiled_files()
    for place, folder in OURS.items():
        files |= {f"{place}/{name}": data for name, data in _read(folder).items()}
    files = _compiled(files, theirs, WEB / "scripts/warm_up.py", ROOT / "scripts/compile.py")
    for name in list(files):
        module, is_bytecode = re.subn(r"__pycache__/(\w+)\.cpython-\d+\.pyc$", r"\1.py", name)
        if is_bytecode and module != READ_AS_TEXT:
            files[f"{module}c"] = files.pop(name)
            del files[module]
    return files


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
