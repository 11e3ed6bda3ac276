"""A GM's file of styles or macros is laid over ours."""

import pytest

from tests.support import build, plumb, run, text_of, write

MINE = ("--seed", 1, "--count", 1, "--templates", "mine")


def test_their_style_wins_and_the_rest_are_ours():
    write("mine/peasants/styles.xml", '<style name="title" font="display" size="20" ink="red"/>')
    letters = plumb(build("peasants-rulings", *MINE)).pages[0].chars
    red = [each["text"] for each in letters if each["non_stroking_color"] == (1, 0, 0)]
    assert "".join(red) == "Rules and Rulings"


def test_our_macros_call_theirs_which_may_call_the_one_that_it_replaces():
    write(
        "mine/shared/footers.xml",
        '{% import "shared/footers.xml" as ours with context %}'
        "{% macro credit() %}Club night · {{ ours.credit() }}{% endmacro %}",
    )
    text = text_of(build("peasants-rulings", *MINE))
    assert "Club night · " in text and "unofficial play aid" in text


def test_our_values_are_worked_out_with_their_macros():
    write("mine/pigeons/phrases.xml", "{% macro either(key, on, off) %}Ask Sal{% endmacro %}")
    assert "Ask Sal" in text_of(build("pigeons-reference", *MINE))


def test_a_file_of_macros_is_laid_over_an_aid():
    write(
        "mine/peasants/rulings.xml", "{% macro heading(t) %}<text>On {{ t }}</text>{% endmacro %}"
    )
    assert "On luck" in text_of(build("peasants-rulings", *MINE))


@pytest.mark.parametrize("fault", ["{{ nothing }}", "<txet/>", "{% if %}", "{{ 1 | nothing }}"])
def test_a_fault_in_their_file_has_its_own_line(fault):
    macro = "\n{% macro page_footer(note) %}\n" + fault + "{% endmacro %}"
    write("mine/shared/footers.xml", macro)
    outcome = run("build", "peasants-rulings", *MINE)
    assert outcome.code == 1 and "mine/shared/footers.xml:3: error" in outcome.err
