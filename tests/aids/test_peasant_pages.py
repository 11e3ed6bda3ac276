"""The peasants' quick-start, Elder's sheet and cover, read back from their PDFs."""

import pytest

from tests.support import (
    PAPERS,
    build,
    house_rules,
    page_texts,
    plumb,
    rectangles,
    squeezed,
    text_of,
)


def says(text, *sentences):
    assert [each for each in sentences if squeezed(each) not in squeezed(text)] == []


@pytest.mark.parametrize("paper", PAPERS)
def test_the_quickstart_teaches_in_few_words(paper):
    (text,) = page_texts(build("peasants-quickstart", "--paper", paper))
    assert len(text.split()) <= 480
    assert "*" not in text and "†" not in text and text.count("Lucky") == 1
    says(
        text,
        "any action that you describe well",
        "If you have at least 1 Luck",
        "running is usually better",
        "Hazards, like falls, kill only if they do damage",
        "passes: 5 damage, and her Luck is now 4",
        "Agnes lives, with Luck 0",
    )


@pytest.mark.parametrize("flags", [[], ["--large-print"]])
def test_the_quickstart_tells_of_deadly_weapons_and_cover(flags):
    says(
        text_of(build("peasants-quickstart", *flags)),
        "A deadly weapon deals 2 damage if small, or 3 if big. Anything else does 1.",
        "Partial cover can give you advantage. Full cover usually prevents an attack.",
    )


@pytest.mark.parametrize(
    ("changes", "said", "unsaid"),
    [
        ({"luck.last_chance_minimum": 5}, "too little Luck for a last chance", "Agnes lives"),
        ({"armor.body.light": 3}, "which saves her", "She spends"),
        ({"armor.body.light": 0, "armor.helmet": 0}, "and armor 0†", "Her armor roll"),
        ({"rolls.elder_dice": [4]}, "not over her Luck", "Her armor roll"),
        ({"rolls.extra_dice": 2}, "up to 2,† and keep the lowest", "keep the lower"),
        ({"armor.wrecked_on": 5, "armor.shield": 0}, "Rolling 5 or 6†", "or more"),
    ],
)
def test_the_quickstart_follows_house_rules(changes, said, unsaid):
    house_rules("peasants", changes)
    text = text_of(build("peasants-quickstart"))
    says(text, said, "† house rule")
    assert unsaid not in text


@pytest.mark.parametrize("paper", PAPERS)
def test_the_elder_has_the_rules_on_one_side_and_trackers_on_the_other(paper):
    rules, trackers = page_texts(build("peasants-elder", "--paper", paper))
    says(
        rules,
        "rolls a d8",
        "On a roll of 6, the hit lands and wrecks",
        "a player may ask for it",
        "Improvised armor counts",
        "ahead of a roll",
        "first to find an amazing place, claiming a valuable treasure",
        "a clever escape",
        "at a disadvantage earns nothing*",
    )
    says(trackers, "the mob obeys", "counting their last chance", "The Graveyard")
    assert "or more" not in rules + trackers and "Lucky" not in rules + trackers


def test_the_elder_shows_the_odds_for_every_score():
    house_rules("peasants", {"stats.max": 8, "luck.surviving_earns": True})
    says(
        text_of(build("peasants-elder")),
        "Plain 13% 25% 38% 50% 63% 75% 88% 100%",
        "at a disadvantage earns 1 Luck†",
    )


@pytest.mark.parametrize("paper", PAPERS)
def test_the_elder_builds_at_the_extremes(paper):
    dice = [4, 6, 8, 10, 12, 20, 100]
    house_rules("peasants", {"luck.cap": 30, "rolls.elder_dice": dice, "mob.per_player.normal": 10})
    pdf = build("peasants-elder", "--players", 30, "--paper", paper)
    assert len(rectangles(plumb(pdf).pages[-1], 3.8, 3.8)) == 300
    says(text_of(pdf), "70% 49%", "Pick Your Die†")


def test_the_cover_promises_black_ink_only_without_color():
    cover, *_ = page_texts(build("peasants-kit", "--players", 1, "--color"))
    says(cover, "Use a color printer", "It teaches the game on one side")
    assert "Black ink" not in cover and "Also in this kit" not in cover
