"""Builds our kits and a deck in Pyodide, and lists what each asked for. See bundle.py."""

import codecs
import json
import sys
from importlib import import_module
from pathlib import Path

PATTERN_ENCODINGS = ("iso8859-1", "iso8859-2")


class Recorder:
    """An import finder that only takes notes. An import that fails must still find its file."""

    def __init__(self) -> None:
        self.names = set(sys.modules)
        self.files: set[str] = set()

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        self.names.add(name)

    def hear(self, event: str, details: tuple[object, ...]) -> None:
        if event == "open":
            self.files.add(str(details[0]).removeprefix("/app/"))


def build_kits(*, are_first: bool) -> None:
    """Builds each game's kit with its first adventure, or else with each of the others."""
    from page import calls, kit
    from playaids import registry
    from playaids.loading.adventure import game_of, our_adventures

    calls.start(lambda share: None)
    for game in registry.GAMES:
        names = [x for x, at in our_adventures().items() if game_of(at, [*registry.GAMES]) == game]
        for name in names[:1] if are_first else names[1:]:
            request = calls.Request({"adventure": name, "seed": "1"}, lambda *_: None)
            kit.build(request, f"{game}-kit")
            if are_first:
                kit.forecast(request, game)
    kit.choices(calls.Request({}, lambda *_: None), "calibration")


def build_a_deck() -> None:
    """Makes cards as the page does of pasted cells, and gets ready to hyphenate a word."""
    from contextlib import chdir

    from page import calls, cards, kit, on_demand

    on_demand.install(lambda name: f"/app/warm-up/{name}")
    import_module("pyphen").Pyphen(lang="en_GB")
    import_module("PIL.ImageColor")  # For a colour that is given by its name.
    for name in PATTERN_ENCODINGS:
        codecs.lookup(name)
    request = calls.Request({}, lambda *_: None)
    with chdir("/app/warm-up"):
        cards.read(request, "sample")
        kit.build(request, "sample")


sys.dont_write_bytecode = False  # The templates that are compiled now are kept.
sys.meta_path.insert(0, recorder := Recorder())
sys.addaudithook(recorder.hear)
import_module("difflib")  # A traceback may want it, and reporting a crash must need no download.
import_module("page.on_demand")
build_kits(are_first=True)
asked = {"first": [*recorder.names], "opened": [*recorder.files]}
build_kits(are_first=False)
build_a_deck()
asked["soon"] = [*recorder.names]
Path("/app/warm-up/asked.json").write_text(json.dumps(asked), encoding="utf-8")
