"""Putting a face together, so that it agrees with its card and is like no other in the deck."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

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
"""How many kinds each of the five features falls into. It must be a prime."""
RUN = KINDS**3
"""Among this many cards in a row, any two are of different kinds in three features or more."""
ONE_OLD_IN = 6


def portrait_of(deck_seed: str, who: Any) -> tuple[str, ...]:
    """The portrait of a dealt peasant or a character. One from no card goes by their name."""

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
        if word in given_names.WOMEN:
            return WOMAN
        if word in given_names.MEN:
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
