"""Writes what the page shows before Python has loaded: its choices, fonts and the first kit."""

import json
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

import pypdfium2
from fontTools import subset

import playaids
from designs import write_designs
from page import kit
from page.calls import Request
from playaids import registry
from playaids.common.shipped import ROOT
from playaids.loading import limits
from playaids.loading.adventure import game_of, our_adventures
from playaids.loading.decoding.scalars import CARD_SIZES, PAPERS
from playaids.loading.locale_paper import LETTER_COUNTRIES

SEED = "1387"
PICTURE_WIDTH = 480
LATIN = [*range(0x20, 0x180), *range(0x2010, 0x2030), 0x2212]
FONTS = ("Anton-Regular", "GrenzeGotisch-Bold", "SourceSansPro-Regular", "SourceSansPro-Bold")
ICONS = ("village", "skyline", "pitchfork", "pigeon", "clover", "scissors", "skull", "pencil", "d8")


def write_opening(out: Path) -> None:
    """Writes opening.json, and the pictures and fonts that go with it."""
    for folder in ("opening", "fonts", "icons"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    games = [_game(name, title) for name, title in registry.GAMES.items()]
    flags = {"seed": SEED, "adventure": games[0]["adventures"][0]["name"]}
    opening = {
        "version": playaids.__version__,
        "games": games,
        "papers": PAPERS,
        "letterCountries": sorted(LETTER_COUNTRIES),
        "cardSizes": CARD_SIZES,
        "mostPlayers": limits.PLAYERS,
        "mostNights": limits.NIGHTS,
        "mostGroups": limits.GROUPS,
        "flags": flags,
        "cards": write_designs(out),
        "kits": {paper: _kit(out, games[0]["name"], flags, paper) for paper in ("letter", "a4")},
    }
    (out / "opening.json").write_text(json.dumps(opening), encoding="utf-8")
    for name in FONTS:
        _write_font(ROOT / "fonts" / f"{name}.ttf", out / "fonts" / f"{name}.woff")
    for name in ICONS:
        shutil.copy(ROOT / "templates/icons" / f"{name}.svg", out / "icons")


def _game(name: str, title: str) -> dict[str, Any]:
    """Describes a game: its adventures, and the settings that it has with their defaults."""
    adventures = [
        {"name": key, "title": playaids.load(adventure=key).build(f"{name}-kit").aids[0].adventure}
        for key, folder in our_adventures().items()
        if game_of(folder, list(registry.GAMES)) == name
    ]
    settings = playaids.load().understood()["settings"][name]
    usual = {key: str(settings[key]) for key in ("players", "difficulty") if key in settings}
    about = {"name": name, "title": title, "adventures": adventures, "usual": usual}
    return about | {"forecastNeedsAdventure": "adventure" in playaids.load(game=name).forecast()}


def _kit(out: Path, game: str, flags: dict[str, str], paper: str) -> dict[str, Any]:
    """Builds the first kit as the page would, and draws its pages."""
    request = Request(flags | {"paper": paper}, lambda work, share: None)
    with tempfile.TemporaryDirectory() as empty, chdir(empty):
        built = kit.build(request, f"{game}-kit") | kit.forecast(request, game)
        built["choices"] = kit.choices(request, f"{game}-kit")
    pictures = []
    (out / f"opening/{paper}.pdf").write_bytes(pdf := built.pop("pdf"))
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        picture = page.render(PICTURE_WIDTH / page.get_width(), grayscale=True).to_pil()
        pictures.append(f"opening/{paper}-{number}.png")
        picture.quantize(8).save(out / pictures[-1], optimize=True)
    return built | {"pictures": pictures, "address": f"opening/{paper}.pdf"}


def _write_font(source: Path, target: Path) -> None:
    options = subset.Options(flavor="woff", hinting=False, layout_features=["kern", "lnum", "tnum"])
    font, subsetter = subset.load_font(source, options), subset.Subsetter(options)
    subsetter.populate(unicodes=LATIN)
    subsetter.subset(font)
    subset.save_font(font, target, options)
