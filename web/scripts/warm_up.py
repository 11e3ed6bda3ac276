"""Builds our kits in Pyodide, and lists the modules that this took. See bundle.py."""

import sys
from importlib import import_module

from page import calls, kit, on_demand
from playaids import registry
from playaids.loading.adventure import game_of, our_adventures

calls.start(lambda share: None)
import_module("difflib")  # A traceback may want it, and reporting a crash must need no download.
for name, folder in our_adventures().items():
    game = game_of(folder, list(registry.GAMES))
    kit.build(calls.Request({"adventure": name, "seed": "1"}, lambda *_: None), f"{game}-kit")
on_demand.NAMES.with_name("imported.txt").write_text("\n".join(sys.modules), encoding="utf-8")
