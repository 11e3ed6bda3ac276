"""Where the content, templates and fonts that ship with playaids are."""

from functools import lru_cache
from pathlib import Path

from playaids.shipped import ROOT

CONTENT = ROOT / "content"
TEMPLATES = ROOT / "templates"
FONTS = ROOT / "fonts"


@lru_cache(maxsize=64)
def is_ours(file: Path) -> bool:
    return file.is_relative_to(CONTENT)


def template_names() -> list[str]:
    files = [*sorted(TEMPLATES.rglob("*.xml")), *sorted(TEMPLATES.rglob("*.svg"))]
    return [file.relative_to(TEMPLATES).as_posix() for file in files]
