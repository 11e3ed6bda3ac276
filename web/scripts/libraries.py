"""Chooses the Python libraries that the browser gets, from pyproject.toml's dependencies."""

import json
import re
import subprocess
import sys
import tomllib
import zipfile
from functools import cache
from importlib.metadata import Distribution, distribution
from pathlib import Path

from inputs import PYODIDE, ROOT, cached

LEFT_OUT = {"charset-normalizer", "pillow", "pypdfium2", "resvg-py"}
"""The first serves a part of reportlab that we never use. The browser does the others' work."""
BUILT_FOR_THE_BROWSER = {"uharfbuzz"}
WORK_UNCOMPILED = {"chardet", "fonttools", "markupsafe", "pyyaml"}
UNUSED = re.compile(
    r"reportlab/(fonts|platypus|graphics/(barcode|charts|samples|widgets))/"
    r"|fontTools/(diff|merge|mtiLib|qu2cu|subset|t1Lib|ufoLib|voltLib)/"
    r"|fontTools/varLib/(instancer|interpolatable)"
    r"|pyphen/dictionaries/"
)
COMPILED = (".so", ".pyd")


@cache
def needed() -> dict[str, Distribution]:
    """Returns our dependencies and theirs, by name."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted, found = list(project["dependencies"]), {}
    for requirement in wanted:
        name = re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")
        # One with a marker is for an extra, another system or an older Python.
        if ";" not in requirement and name not in LEFT_OUT and name not in found:
            found[name] = distribution(name)
            wanted += found[name].requires or []
    return dict(sorted(found.items()))


def versions() -> list[str]:
    """Returns the name and version of each library that the browser gets any part of."""
    libraries = needed() | {"pillow": distribution("pillow")}
    return [f"{name}=={library.version}" for name, library in libraries.items()]


def pure_files() -> dict[str, bytes]:
    """Returns the files of the libraries that are plain Python."""
    # reportlab imports PIL.Image whatever it draws, and we look up colours' names in ImageColor.
    colours = Path(str(distribution("pillow").locate_file("PIL/ImageColor.py"))).read_bytes()
    files = {"PIL/__init__.py": b"", "PIL/Image.py": b"", "PIL/ImageColor.py": colours}
    for name, library in needed().items():
        if name in BUILT_FOR_THE_BROWSER:
            continue
        for file in library.files or []:
            if file.suffix in COMPILED and name not in WORK_UNCOMPILED:
                sys.exit(f"{name} has compiled parts. Say in {__file__} what the browser gets.")
            is_code = file.parts[0] != ".." and not file.parts[0].endswith(".dist-info")
            is_source = file.suffix not in (*COMPILED, ".pyc", ".pyi", ".c")
            if is_code and is_source and not UNUSED.match(file.as_posix()):
                files[file.as_posix()] = file.read_binary()
    return files


def hyphenation_files(pattern: str) -> list[Path]:
    """Returns some of pyphen's patterns or their licences. Each language is fetched alone."""
    return sorted(Path(str(needed()["pyphen"].locate_file("pyphen/dictionaries"))).glob(pattern))


def compiled_files() -> dict[str, bytes]:
    """Returns the files of the libraries that have a wheel for the browser, fetched once."""
    target = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    platform = f"pyemscripten_{target['abi_version']}_wasm32"
    pins = [f"{name}=={needed()[name].version}" for name in sorted(BUILT_FOR_THE_BROWSER)]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    pip += ["--no-deps", "--platform", platform, "--python-version", target["python"], *pins]
    folder = cached(
        "-".join([platform, *pins]), lambda into: subprocess.run([*pip, "-d", into], check=True)
    )
    files: dict[str, bytes] = {}
    for path in sorted(folder.glob("*.whl")):
        with zipfile.ZipFile(path) as wheel:
            files |= {n: wheel.read(n) for n in wheel.namelist() if ".dist-info/" not in n}
    return files
