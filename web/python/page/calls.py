"""Turns the worker's messages into calls, and their results into JSON."""

import gc
import json
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import playaids
from page.pictures import browser
from page.wording import plainly
from playaids.api.at_fault import with_settings
from playaids.press.images.decoder import decoding_with

SETTINGS = Path("playaids.yaml")


class Request(NamedTuple):
    """What every question gets first: the night's flags, and where to tell its progress."""

    flags: dict[str, Any]
    progress: Callable[[str, float], None]

    def load(self, **options: Any) -> playaids.Project:
        """Opens the GM's folder, as the command line would."""
        return playaids.load(SETTINGS if SETTINGS.exists() else None, **self.flags | options)


def listed(problems: Iterable[playaids.Problem]) -> list[dict[str, Any]]:
    """Returns problems as the page shows them."""
    keys = ("file", "line", "severity", "message", "fix", "setting")
    return [
        {key: getattr(each, key) for key in keys}
        | {"plain": plainly(each), "mends": [mend._asdict() for mend in each.mends]}
        | {key: getattr(each.fix, key, "") for key in ("table", "edit")}
        | {"choices": [choice._asdict() for choice in each.previews]}
        for each in with_settings(problems, SETTINGS)
    ]


def call(message: str, progress: Callable[[str, float], None]) -> tuple[str, bytes]:
    """Answers a question such as "kit.build". Returns JSON, and the answer's `pdf` apart."""
    asked = json.loads(message)
    module, function = asked["question"].split(".")
    try:
        ask = getattr(import_module(f"page.{module}"), function)
        with decoding_with(browser):
            value = ask(Request(asked["flags"], progress), **asked["details"])
    except playaids.InputError as error:
        return json.dumps({"ok": False, "problems": listed(error.problems)}), b""
    pdf = value.pop("pdf", b"")
    return json.dumps({"ok": True, "value": value}), pdf


def start(progress: Callable[[float], None]) -> None:
    """Imports what every question needs, and tells how much of that is done."""
    stages = ("yaml", "playaids.loading.project", "playaids.api.project")
    for done, module in enumerate(stages, 1):
        import_module(module)
        progress(done / len(stages))
    gc.freeze()  # Modules stay, so no collection need look at them.
