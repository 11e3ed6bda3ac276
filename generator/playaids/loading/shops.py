"""Print-on-demand shops as data: ours, and the settings' corrections and additions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from playaids.loading import bundled, limits
from playaids.loading.formats.nodes import place_of
from playaids.loading.game import load_file
from playaids.loading.manifest import AID_NAME
from playaids.problems import Report, quoted
from playaids.rules.values import Between


@dataclass(frozen=True)
class SoldSize:
    width: Annotated[float, Between(1, 1000), "Millimetres, as cut."]
    height: Annotated[float, Between(1, 1000), "Millimetres, as cut."]


@dataclass(frozen=True)
class ShopEntry:
    title: Annotated[str | None, "The shop's name, for the proof."] = None
    files: Annotated[Literal["png", "pdf"] | None, "RGB pictures, or one PDF/X-1a file."] = None
    bleed: Annotated[float | None, limits.BLEED_MM, "Millimetres beyond the cut."] = None
    safe: Annotated[float | None, limits.BLEED_MM, "Millimetres inside the cut."] = None
    dpi: Annotated[int | None, Between(72, 1200), "Pixels to an inch."] = None
    most_ink: Annotated[int | None, Between(100, 400), "In a PDF, as a percentage."] = None
    sizes: Annotated[Mapping[str, SoldSize] | None, "The cards that it sells, by name."] = None


@dataclass(frozen=True)
class Listing:
    shops: Mapping[str, ShopEntry] = field(default_factory=dict)


class Shop(NamedTuple):
    name: str
    title: str
    bleed: float
    safe: float
    files: str = "png"
    dpi: int = 300
    most_ink: int = 240
    sizes: Mapping[str, SoldSize] | None = None


def known_shops(own: Mapping[str, ShopEntry], report: Report) -> dict[str, Shop]:
    """Our shops and the user's, by name. What a correction leaves out stays as we have it."""
    ours = load_file(bundled.CONTENT / "shops.yaml", Listing, report) or Listing()
    shops: dict[str, Shop] = {}
    for key, entry in [*ours.shops.items(), *own.items()]:
        name, place = key.lower(), place_of(key)
        given = {part: value for part, value in vars(entry).items() if value is not None}
        if not AID_NAME.fullmatch(name):
            fix = "It names a folder, so use letters, digits and hyphens, as in corner-shop."
            report.error(place, f"a shop cannot be called {quoted(key)}", fix)
        elif name in shops:
            shops[name] = shops[name]._replace(**given)
        elif {"bleed", "safe"} <= given.keys():
            shops[name] = Shop(name, **{"title": key, **given})
        else:
            fix = f"Give both in millimetres, or correct one of {', '.join(shops)}."
            report.error(place, f"the new shop {quoted(key)} needs a bleed and a safe", fix)
    return shops
