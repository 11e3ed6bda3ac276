"""Turns the worker's messages into calls, and their results into JSON."""

from __future__ import annotations

import gc
import json
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import playaids
from page.wording import for_writers, plainly

SETTINGS = Path("playaids.yaml")
browser = playaids.PictureRelay()
"""src/engine/pictures.ts decodes what this wants, and asks its question again."""


class Request(NamedTuple):
    """What every question gets first: the night's flags, and where to tell its progress."""

    flags: dict[str, Any]
    progress: Callable[[str, float], None]

    def load(self, **options: Any) -> playaids.Project:
        """Opens the GM's folder, as the command line would."""
        return playaids.load(SETTINGS if SETTINGS.exists() else None, **self.flags | options)

    def draft(self) -> playaids.Draft:
        """Opens it despite its mistakes."""
        return playaids.Draft(SETTINGS if SETTINGS.exists() else None, **self.flags)


def listed(problems: Iterable[playaids.Problem]) -> list[dict[str, Any]]:
    """Returns problems as the page shows them."""
    keys = ("file", "line", "severity", "message", "fix", "setting")
    return [
        {key: getattr(each, key) for key in keys}
        | {"plain": plainly(each), "written": for_writers(each)}
        | {"mends": [mend._asdict() for mend in each.mends]}
        | {"table": each.advice.table, "edit": each.advice.edit}
        | {"choices": [choice._asdict() for choice in each.previews]}
        for each in playaids.with_settings(problems, SETTINGS)
    ]


def call(message: str, progress: Callable[[str, float], None]) -> tuple[str, bytes]:
    """Answers a question such as "kit.build". Returns JSON, and the answer's `pdf` apart."""
    asked = json.loads(message)
    module, function = asked["question"].split(".")
    try:
        ask = getattr(import_module(f"page.{module}"), function)
        with browser.decoding():
            value = ask(Request(asked["flags"], progress), **asked["details"])
    except playaids.InputError as error:
        return json.dumps({"ok": False, "problems": listed(error.problems)}), b""
    pdf = value.pop("pdf", b"")
    return json.dumps({"ok": True, "value": value}), pdf


def start(progress: Callable[[float], None]) -> None:
    """Imports what every question needs, and tells how much of that is done."""
    names = ("with_settings", "starter", "Project")
    for done, name in enumerate(names, 1):
        getattr(playaids, name)
        progress(done / len(names))
    gc.freeze()  # Modules stay, so no collection need look at them.
