"""Writes an adventure as they are published, with no thought of playaids: `long_adventure.py 60`.

The same number of rooms always gives the same text.
"""

import sys
from random import Random

PLACES = [
    "Causeway",
    "Cistern",
    "Chapel",
    "Kitchen",
    "Belfry",
    "Ossuary",
    "Library",
    "Cloister",
    "Well",
    "Dormitory",
]
STATES = [
    "Flooded",
    "Burnt",
    "Silent",
    "Leaning",
    "Locked",
    "Painted",
    "Forgotten",
    "Lower",
    "Smoky",
]
BEASTS = ["Eel", "Heron", "Sexton", "Leech", "Novice", "Hound", "Moth", "Toad", "Warden"]
THINGS = [
    "lantern",
    "ledger",
    "bell",
    "censer",
    "punt",
    "reliquary",
    "ladder",
    "key",
    "tapestry",
    "barrel",
    "mirror",
]
SUBJECTS = [
    "A row of tallow candles",
    "The last abbot's chair",
    "Something under the water",
    "A drowned bell rope",
    "The smell of smoked fish",
    "A novice's chalk tally",
    "Whoever came here last",
]
ENDINGS = [
    "has been here far longer than the damp, and is in better repair.",
    "moves a little whenever nobody is counting.",
    "is worth **40 silver** to the ferryman, who will not say why.",
    "marks the height that the tide reached on the night of the tithe.",
    "hides a gap just wide enough for someone who has left their armour behind.",
    "can be heard from the next room, *and from nowhere closer*.",
]
ROOMS_IN_A_PART, ROOMS_ON_A_FLOOR = 15, 5


def long_adventure(rooms: int, picture: str = "") -> str:
    """Returns Markdown with so many rooms. Some show the `picture`, if one is named."""
    dice = Random(rooms)
    names = [f"{dice.choice(STATES)} {dice.choice(PLACES).lower()}" for _ in range(rooms)]

    def prose(least: int, most: int) -> str:
        count = dice.randint(least, most)
        return " ".join(f"{dice.choice(SUBJECTS)} {dice.choice(ENDINGS)}" for _ in range(count))

    def link() -> str:
        name = names[number := dice.randrange(rooms)].lower()
        return f"[the {name}](#{number + 1}-{name.replace(' ', '-')})"

    def room(number: int) -> list[str]:
        blocks = [f"#### {number}. {names[number - 1]}"]
        blocks += [f"> {prose(1, 3)}"] * (number % 2)
        blocks += [f"{prose(2, 6)} A passage leads to {link()}."]
        blocks += [f"![]({picture})"] * bool(picture and number % 17 == 4)
        things = dice.sample(THINGS, dice.randint(0, 3))
        blocks += ["\n".join(f"* **{each.title()}**: {prose(1, 2)}" for each in things)]
        if number % 7 == 3:
            rows = [f"| {roll} | {prose(1, 1)} |" for roll in range(1, 7)]
            blocks += ["\n".join(["| d6 | What they find |", "| -: | --- |", *rows])]
        return blocks + [f"> [!secret]\n> {prose(1, 2)}"] * (number % 11 == 6)

    blocks = ["---\nlayout: page\ntags: [marsh]\nauthor: A. Writer\n---", "# The Drowned Abbey"]
    blocks += [prose(4, 6), prose(3, 5), "## Background", "## Running the night", prose(6, 9)]
    for at in range(rooms):
        if at % ROOMS_IN_A_PART == 0:
            blocks += [
                f"## Part {at // ROOMS_IN_A_PART + 1}: Beyond the {dice.choice(PLACES).lower()}"
            ]
        if at % ROOMS_ON_A_FLOOR == 0:
            blocks += [f"### Floor {at // ROOMS_ON_A_FLOOR + 1}", *[prose(1, 3)] * (at % 2)]
        blocks += room(at + 1)
    blocks += ["## People and creatures"]
    for number in range(1 + rooms // 8):
        blocks += [f"### {STATES[number // 9 % 9]} {BEASTS[number % 9]}"]
        blocks += [f"**{dice.randint(2, 14)} HP, 1 Armor, {dice.randint(6, 16)} STR, bite (d8)**"]
        blocks += [f"* {prose(1, 2)}\n* It nests in {link()}."]
    return "\n\n".join(filter(None, blocks)) + "\n"


if __name__ == "__main__":
    print(long_adventure(int(sys.argv[1])), end="")
