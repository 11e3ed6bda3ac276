"""Finds what the site is made from, and keeps what is slow to make until that changes."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

WEB = Path(__file__).resolve().parent.parent
ROOT = WEB.parent
PYODIDE = WEB / "node_modules/pyodide"
CACHE = WEB / "node_modules/.cache/playaids"
OURS = {
    "playaids": ROOT / "generator/playaids",
    "page": WEB / "python/page",
    **{f"playaids/bundled/{name}": ROOT / name for name in ("content", "templates", "fonts")},
}
"""Our folders, by their place in the browser, which is their place in a wheel."""


def files_in(folder: Path) -> dict[str, Path]:
    """Returns a folder's files by their relative names, without Python's caches."""
    found = (path for path in sorted(folder.rglob("*")) if "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path for path in found if path.is_file()}


def fingerprint(*parts: Path | str | bytes) -> str:
    """Returns a short hash of these texts, and of these files' names and bytes."""
    digest = hashlib.sha256()
    for part in parts:
        if isinstance(part, Path):
            part = part.relative_to(ROOT).as_posix().encode() + part.read_bytes()
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:12]


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """Returns the cache's folder of this name. If there is none, `make` fills one."""
    kept = CACHE / name
    if not kept.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            (made := Path(scratch, name)).mkdir()
            make(made)
            if not kept.exists():  # Another run may have made it meanwhile.
                made.rename(kept)
    return kept
