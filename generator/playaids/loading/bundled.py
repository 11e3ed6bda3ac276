"""Where the content, templates and fonts that ship with playaids are."""

from functools import lru_cache
from pathlib import Path

from playaids.common.shipped import ROOT

CONTENT = ROOT / "content"
TEMPLATES = ROOT / "templates"
ADVENTURES = "adventures"
FONTS = ROOT / "fonts"


@lru_cache(maxsize=64)
def is_ours(file: Path) -> bool:
    """Whether a file is in our content. Our adventures are not: they are read as a GM's are."""
    return file.is_relative_to(CONTENT) and ADVENTURES not in file.relative_to(CONTENT).parts


def template_names() -> list[str]:
    files = [*sorted(TEMPLATES.rglob("*.xml")), *sorted(TEMPLATES.rglob("*.svg"))]
    return [file.relative_to(TEMPLATES).as_posix() for file in files]
