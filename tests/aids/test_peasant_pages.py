"""The peasants' quick-start, Elder's sheet and cover, read back from their PDFs."""

import pytest

from tests.support import PAPERS, build, house_rules, page_texts, squeezed, text_of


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
        "Hazards kill only if they do damage",
        "passes: 5 damage, and her Luck is now 4",
        "Agnes lives, with Luck 0",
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
