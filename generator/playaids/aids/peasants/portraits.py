"""Putting a face together, so that it agrees with its card and is like no other in the deck."""

from functools import cache, lru_cache

from playaids.aids.peasants import given_names, portrait_cues
from playaids.aids.peasants.keywords import meanings, words
from playaids.aids.peasants.portrait_parts import (
    ANYBODY,
    FAIR_HAIR,
    LAYERS,
    MAN,
    MARKS,
    UNDER_A_HAT,
    WOMAN,
    Wardrobe,
)
from playaids.rules.chance import digest, shuffled

KINDS = 7
"""A prime. Each of the five features falls into this many kinds."""
RUN = KINDS**3
"""Among this many cards in a row, any two are of different kinds in three features or more."""
ONE_OLD_IN = 6


def portrait(seed: str, card: int, name: str, look: str, occupation: str) -> tuple[str, ...]:
    """The names of its icons, from back to front."""
    wardrobe, asked = _wardrobe(name), _asked(look, occupation)
    chance = digest(seed, "face", card)

    def pick(options: list[str]) -> str:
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
    """Five points on the card's own parabola: two parabolas meet at two points at most."""
    curve = _curves(seed)[card % RUN]
    a, b, c = curve // KINDS**2, curve // KINDS, curve
    return [(a * x * x + b * x + c) % KINDS for x in range(len(ANYBODY.features))]


@lru_cache(maxsize=8)
def _curves(seed: str) -> list[int]:
    return shuffled(RUN, seed, "faces")


def _wardrobe(name: str) -> Wardrobe:
    """Only the given name counts, because a byname may be a parent's."""
    for word in words(name):
        if word in given_names.WOMEN:
            return WOMAN
        if word in given_names.MEN:
            return MAN
        if word not in ("old", "young", "little", "big"):
            break
    return ANYBODY


def _asked(look: str, occupation: str) -> dict[str, list[str]]:
    """An occupation's headgear gives way to a look that speaks of the hair or a hat."""
    by_look, by_work = _cued(look, is_look=True), _cued(occupation, is_look=False)
    if by_look.keys() & {"hair", "hat"}:
        by_work = {layer: parts for layer, parts in by_work.items() if layer == "mark"}
    return by_work | by_look


@cache
def _cued(text: str, *, is_look: bool) -> dict[str, list[str]]:
    asked: dict[str, list[str]] = {}
    for meaning in meanings(portrait_cues.LOOKS if is_look else portrait_cues.OCCUPATIONS, text):
        for layer, _, parts in (each.partition("=") for each in meaning.split()):
            # A part that is named outranks a wish to leave its layer off.
            if not any(asked.get(layer, ())):
                asked[layer] = parts.split("|")
    if "beard" in words(text):
        asked.setdefault("beard", [""])  # The beard was denied.
    return asked
