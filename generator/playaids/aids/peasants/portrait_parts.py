"""The parts that a face is put together from: icons/face-<layer>-<part>.svg."""

from typing import NamedTuple

LAYERS = ("collar", "hair", "ears", "head", "eyes", "beard", "mouth", "nose", "hat", "mark")
"""The layers, back to front. Hair brings the brow and ears, and the head is the face below."""


def _parts(names: str) -> list[str]:
    """Splits a list of parts. A dash is going without, and a repeat makes a part more likely."""
    return ["" if name == "-" else name for name in names.split()]


def _shades(names: str) -> list[str]:
    return [f"{name}-{shade}" for name in names.split() for shade in ("dark", "fair")]


class Wardrobe(NamedTuple):
    features: dict[str, list[str]]
    hair: list[str]
    gray_hair: list[str]
    hats: list[str]
    beards: list[str]
    gray_beards: list[str]


def _features(collar: str, eyes: str, nose: str, mouth: str) -> dict[str, list[str]]:
    """Each feature's parts: seven for everybody, then more. Each keeps its place, by sevens."""
    return {
        "head": _parts("oval round square pointed long pear heart"),
        "collar": _parts("laced cowl dagged scarf cloak striped patched " + collar),
        "eyes": _parts("plain sly startled worried merry sleepy wink " + eyes),
        "nose": _parts("straight button bulb hook pointed broad snub " + nose),
        "mouth": _parts("smile frown smirk laugh gasp gappy flat " + mouth),
    }


HOODS = _parts("hood-dark hood-fair coif")
HATS = _parts("straw felt cap feather stocking bag roll tall")
UNDER_A_HAT = frozenset([*_shades("bowl crop bob long braids coils"), "plait", "wisps", "bald"])
FAIR_HAIR = ("-fair", "haystack", "wisps", "tufts")
MARKS = _parts("- - - - - - - - - freckles rosy mole")

MAN = Wardrobe(
    _features(
        "apron buttoned fleece quilted",
        "stern beady odd crossed bushy skyward squint",
        "drooping neat broken right ruddy",
        "grimace wobbly snaggle straw tongue",
    ),
    [*_shades("bowl crop crop curls"), *HOODS, *_parts("bald tonsure forelock bristles swept")],
    _parts("tufts tufts bald wisps coif hood-dark"),
    HATS,
    _parts(
        "- - - - - full-dark full-fair long-dark forked-dark whiskers-dark whiskers-fair"
        " goatee-dark chin-dark drooping-dark stubble"
    ),
    _parts("- long-fair long-fair full-fair whiskers-fair"),
)
WOMAN = Wardrobe(
    _features(
        "apron bodice fleece beads shawl",
        "lashes knowing fierce crossed serene skyward doe",
        "dainty neat small right",
        "pleased wobbly rosebud straw tongue lips",
    ),
    [*_shades("long braids coils bun curls"), *_parts("plait wimple veil kerchief")],
    _parts("bun-fair wisps wimple kerchief veil"),
    _parts("straw headscarf garland garland roll felt cap bag"),
    [""],
    [""],
)
ANYBODY = Wardrobe(
    _features("apron buttoned fleece quilted", "stern beady odd crossed", "", "grimace wobbly"),
    [*_shades("bob curls crop"), *HOODS],
    _parts("wisps hood-fair coif"),
    HATS,
    [""],
    [""],
)
