"""Where the content, templates and fonts that ship with playaids are."""

from functools import lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_IN_WHEEL = _PACKAGE / "bundled"
_ROOT = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent.parent

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"


@lru_cache(maxsize=64)
def is_ours(file: Path) -> bool:
    return file.is_relative_to(CONTENT)


def template_names() -> list[str]:
    files = [*sorted(TEMPLATES.rglob("*.xml")), *sorted(TEMPLATES.rglob("*.svg"))]
    return [file.relative_to(TEMPLATES).as_posix() for file in files]
