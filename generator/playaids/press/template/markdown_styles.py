"""How Markdown looks. A document's style `md-<name>` is laid over the one of that name here."""

from typing import Any

from playaids.press.model.display_list import MM_PER_PT
from playaids.press.template.vocabulary import SMALLEST_TYPE


def default_styles(size: float) -> dict[str, dict[str, Any]]:
    em = size * MM_PER_PT
    small = max(min(size, SMALLEST_TYPE), round(size * 0.92, 1))

    def pad(*ems: float) -> tuple[float, ...]:
        return tuple(each * em for each in ems)

    def heading(times: float) -> dict[str, Any]:
        return {"size": round(size * times, 1), "bold": True, "leading": 1.12, "keep": True}

    minor = {**heading(1), "bold": False, "italic": True}
    return {
        "p": {},
        "h1": heading(1.8),
        "h2": heading(1.38),
        "h3": heading(1.14),
        "h4": heading(1),
        "h5": minor,
        "h6": {**heading(1), "size": small, "bold": False, "caps": True, "tracking": 0.4},
        "stats": {"border": 0.8, "radius": 0.3 * em, "pad": pad(0.55, 0.7, 0.6, 0.7)},
        "stat-row": {},
        "list": {"align": "left"},
        "item": {"gap": 0.45 * em},
        "marker": {"align": "right"},
        "quote": {"border": 1.4, "sides": ("left",), "pad": pad(0.15, 0.5, 0.15, 1)},
        "callout": {"border": 0.8, "radius": 0.3 * em, "pad": pad(0.5, 0.7, 0.55, 0.7)},
        "callout-title": {"bold": True, "keep": True},
        "secret": {"dash": 1.2},
        "secret-label": {"bold": True, "caps": True, "size": small},
        "footnotes": {"size": small, "border": 0.3, "sides": ("top",), "pad": pad(0.4, 0, 0, 0)},
        "code": {"border": 0.3, "pad": pad(0.45, 0.6, 0.45, 0.6), "size": small, "align": "left"},
        "rule": {"weight": 0.5, "pad": pad(0.4, 0, 0.4, 0)},
        "table": {
            "gutter": 0.9 * em,
            "lines": 0.25,
            "border": 0.8,
            "sides": ("top", "bottom"),
            "align": "left",
        },
        "table-head": {
            "bold": True,
            "keep": True,
            "border": 0.6,
            "sides": ("bottom",),
            "pad": pad(0.3, 0.3, 0.25, 0.3),
        },
        "table-row": {"pad": pad(0.2, 0.3, 0.2, 0.3)},
        "image": {"fit": "contain"},
        "caption": {"italic": True, "align": "center", "size": small},
    }
