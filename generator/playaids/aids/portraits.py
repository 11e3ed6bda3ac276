"""Puts a portrait together from icons/face-<layer>-<part>.svg.

It agrees with its card, and is like no other in the deck.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from playaids.aids import portrait_cues
from playaids.aids.keywords import meanings, words
from playaids.rules.chance import digest, shuffled

LAYERS = ("collar", "hair", "ears", "head", "eyes", "beard", "mouth", "nose", "hat", "mark")
"""The layers, back to front. Hair brings the brow and ears, and the head is the face below."""
KINDS = 7
"""How many kinds each of the five features falls into. It must be a prime."""
RUN = KINDS**3
"""Among this many cards in a row, any two are of different kinds in three features or more."""
ONE_OLD_IN = 6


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


def portrait_of(deck_seed: str, who: Any) -> tuple[str, ...]:
    """The portrait of a character. One from no card goes by their name."""

    def part(key: str) -> Any:
        return who.get(key) if isinstance(who, Mapping) else getattr(who, key, None)

    name, look, occupation = (part(key) or "" for key in ("name", "look", "occupation"))
    card, seed = part("card"), part("seed")
    if card is None:
        card, seed = digest(name), ""
    return portrait(str(deck_seed if seed is None else seed), card, name, look, occupation)


def portrait(seed: str, card: int, name: str, look: str, occupation: str) -> tuple[str, ...]:
    """The names of a portrait's icons, from back to front."""
    wardrobe, asked = _wardrobe(name), _asked(look, occupation)
    chance = digest(seed, "face", card)

    def pick(options: Sequence[str]) -> str:
        nonlocal chance
        chance, place = divmod(chance, len(options))
        return options[place]

    is_old = pick(["old", *[""] * (ONE_OLD_IN - 1)]) == "old" or "wisps" in asked.get("hair", ())
    parts = {
        layer: pick(options[kind::KINDS])
        for (layer, options), kind in zip(
            wardrobe.features.items(), _kinds(seed, card), strict=True
        )
    }
    hair = wardrobe.gray_hair if is_old else wardrobe.hair
    if any(asked.get("hat", ())):
        hair = [each for each in hair if each in UNDER_A_HAT]
    parts["hair"] = pick(asked.get("hair", hair))
    parts["hat"] = pick([pick(wardrobe.hats), ""]) if parts["hair"] in UNDER_A_HAT else ""
    beards = wardrobe.gray_beards if is_old else wardrobe.beards
    clash = "dark" if parts["hair"].endswith(FAIR_HAIR) else "fair"
    parts["beard"] = pick([each for each in beards if is_old or not each.endswith(clash)])
    parts["mark"] = "" if parts["beard"] else "wrinkles" if is_old else pick(MARKS)
    parts |= {layer: pick(options) for layer, options in asked.items() if layer != "hair"}
    return tuple(f"face-{layer}-{parts[layer]}" for layer in LAYERS if parts.get(layer))


def _kinds(seed: str, card: int) -> list[int]:
    """Each feature's kind: a point on the card's own parabola, which meets no other thrice."""
    curve = _curves(seed)[card % RUN]
    a, b, c = curve // KINDS**2, curve // KINDS, curve
    return [(a * x * x + b * x + c) % KINDS for x in range(len(ANYBODY.features))]


@lru_cache(maxsize=8)
def _curves(seed: str) -> tuple[int, ...]:
    return tuple(shuffled(RUN, seed, "faces"))


def _wardrobe(name: str) -> Wardrobe:
    """The parts that suit a given name. A byname does not count, as it may be a parent's."""
    for word in words(name):
        if word in portrait_cues.WOMEN:
            return WOMAN
        if word in portrait_cues.MEN:
            return MAN
        if word not in ("old", "young", "little", "big"):
            break
    return ANYBODY


def _asked(look: str, occupation: str) -> Mapping[str, Sequence[str]]:
    """The parts that a card's words ask for. A look's hair or hat outranks an occupation's."""
    by_look, by_work = _cued(look, is_look=True), _cued(occupation, is_look=False)
    if by_look.keys() & {"hair", "hat"}:
        by_work = {layer: parts for layer, parts in by_work.items() if layer == "mark"}
    return {**by_work, **by_look}


@lru_cache(maxsize=1024)
def _cued(text: str, *, is_look: bool) -> Mapping[str, Sequence[str]]:
    asked: dict[str, list[str]] = {}
    for meaning in meanings(portrait_cues.LOOKS if is_look else portrait_cues.OCCUPATIONS, text):
        for layer, _, parts in (each.partition("=") for each in meaning.split()):
            # A part that is named outranks a wish to leave its layer off.
            if not any(asked.get(layer, ())):
                asked[layer] = parts.split("|")
    if "beard" in words(text):
        asked.setdefault("beard", [""])  # The beard was denied.
    return asked
