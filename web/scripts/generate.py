"""Writes web/generated: the Python that the page runs, and what it shows while that loads."""

import shutil
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path

from playaids.shipped import ROOT

WEB = ROOT / "web"
OUT = WEB / "generated"
sys.path.insert(0, str(WEB / "python"))
LIBRARIES = "reportlab jinja2 markupsafe yaml markdown_it mdurl fontTools charset_normalizer openpyxl et_xmlfile"


def bundle() -> None:
    wheels = OUT.parent / "node_modules/.wheels"
    if not list(wheels.glob("*.whl")):
        subprocess.run(
            [
                sys.executable,
                "-m",
                "pip",
                "download",
                "-q",
                "--no-deps",
                "--only-binary",
                ":all:",
                "--platform",
                "pyemscripten_2026_0_wasm32",
                "--python-version",
                "3.14",
                "-c",
                ROOT / "constraints.txt",
                "-d",
                wheels,
                "uharfbuzz",
            ],
            check=True,
        )
    trees = {
        name: Path(import_module(name).__path__[0])
        for name in [*LIBRARIES.split(), "playaids", "page"]
    }
    trees |= {f"playaids/bundled/{name}": ROOT / name for name in ("content", "templates", "fonts")}
    with zipfile.ZipFile(OUT / "engine/python.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, tree in trees.items():
            for path in sorted(tree.rglob("*")):
                if path.is_file() and path.suffix not in (".so", ".pyc", ".c"):
                    archive.write(path, f"{name}/{path.relative_to(tree)}")
        with zipfile.ZipFile(next(wheels.glob("*.whl"))) as wheel:
            for name in wheel.namelist():
                archive.writestr(name, wheel.read(name))
        archive.writestr("PIL/__init__.py", "")
        archive.writestr("PIL/Image.py", "")
        archive.write(str(import_module("PIL.ImageColor").__file__), "PIL/ImageColor.py")
    for name in (
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide.mjs",
        "python_stdlib.zip",
        "pyodide-lock.json",
    ):
        shutil.copy(WEB / "node_modules/pyodide" / name, OUT / "engine")


if __name__ == "__main__":
    (OUT / "engine").mkdir(parents=True, exist_ok=True)
    bundle()
    from opening import write_opening

    write_opening(OUT)
