"""Prints the pigeons' forecast."""

from playaids.api.answers import Answer


def show(answer: Answer) -> None:
    health, fights = answer["health"], answer["fights"]
    print(answer["adventure"])
    names = ", ".join(each["name"] for each in answer["party"])
    print(f"The flock: {names}. Health in all: {health}.")
    for fight in fights:
        foes = ", ".join(f"{name} x {count}" for name, count in fight["foes"].items())
        print(f"\n{fight['scene']}. {fight['title']}\n  {foes}: {fight['toughness']} toughness")
        if fight["rounds"] is None:
            print("  It never ends: under these rules the flock deals no damage.")
        else:
            cost = f"{fight['damage']:.0f} damage ({fight['damage'] / health:.0%} of its health)"
            print(f"  {fight['rounds']:.1f} rounds on average, and the flock takes {cost}")
    print(f"\n{len(fights)} fight{'s' * (len(fights) != 1)}, from the exact odds of the tiles.")
    print("Assumed:", *answer["assumptions"], sep="\n  ")
