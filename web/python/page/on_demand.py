"""Imports the modules that no first kit needs, from zips that are fetched when first wanted."""

import json
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

ZIPS = Path(__file__).with_suffix(".json")
"""The zip of each of those modules. The site's build writes it."""


class OnDemand:
    """An import finder. `fetch` puts a zip in place if it is not there, and returns its path."""

    def __init__(self, fetch: Callable[[str], str]) -> None:
        self.fetch = fetch
        self.zips: dict[str, str] = json.loads(ZIPS.read_bytes())

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name == "pyphen.dictionaries":
            from page.hyphenation import Patterns

            return ModuleSpec(name, Patterns(self.fetch), is_package=True)
        if name not in self.zips:
            return None
        folder = "/".join([self.fetch(self.zips[name]), *name.split(".")[:-1]])
        return PathFinder.find_spec(name, [folder])


def install(fetch: Callable[[str], str]) -> None:
    """Makes every later import able to find those modules."""
    sys.meta_path.append(OnDemand(fetch))
