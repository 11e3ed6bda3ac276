"""Builds our kits in Pyodide, and lists the modules that this asked for. See bundle.py."""

import sys
from importlib import import_module
from pathlib import Path


class Recorder:
    """An import finder that only takes notes. An import that fails must still find its file."""

    def __init__(self) -> None:
        self.names = set(sys.modules)

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        self.names.add(name)


def build_the_kits() -> None:
    from page import calls, kit
    from playaids import registry
    from playaids.loading.adventure import game_of, our_adventures

    calls.start(lambda share: None)
    for name, folder in our_adventures().items():
        game = game_of(folder, list(registry.GAMES))
        kit.build(calls.Request({"adventure": name, "seed": "1"}, lambda *_: None), f"{game}-kit")
    kit.choices(calls.Request({}, lambda *_: None), "calibration")


sys.dont_write_bytecode = False  # The templates that are compiled now are kept.
sys.meta_path.insert(0, recorder := Recorder())
import_module("difflib")  # A traceback may want it, and reporting a crash must need no download.
build_the_kits()
Path("/app/page/imported.txt").write_text("\n".join(recorder.names), encoding="utf-8")
