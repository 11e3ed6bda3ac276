"""The frames print with no dress, and a copy of what they replaced is never passed over."""

import re

import pytest

from playaids.aids.retired import RETIRED
from tests.support import ROOT, build, page_texts, run, settings, text_of, write

FRAMES = ("cover", "quickstart", "adventure")
IN_EVERY_FRAME = ("title", "language", "styles", "page_style", "masthead", "footer")
ADVENTURE = """title: The Well
game: %s
intro: Somebody is in it. ||It is the mayor.||
scenes: [{title: The Rope, text: It is frayed.}]
items: [{name: Bucket, text: "It leaks. ||The mayor did it.||"}]
handouts: [{title: A Note, text: Send down cheese.}]
"""
NO_GAME = """{% extends "shared/adventure-frame.xml" %}
{% set adventure = {"title": "The Well", "author": "", "picture": "", "intro": "It is deep."} %}
{% set scenes = [{"number": 1, "title": "The Rope", "picture": "", "text": "", "tables": []}] %}
{% set items = [{"name": "Bucket", "picture": "", "text": "It leaks."}] %}
{% set handouts = [{"title": "A Note", "picture": "", "text": "Send cheese.", "lines": 1}] %}
{% set small_handouts = handouts %}
{% set monsters, other_tables, big_handouts = [], [], [] %}
"""


def extend(template, frame, blocks=""):
    write(f"mine/{template}.xml", f'{{% extends "shared/{frame}-frame.xml" %}}{blocks}')


@pytest.mark.parametrize("flags", [[], ["--large-print"]], ids=str)
def test_a_quick_start_needs_only_its_rules_and_runs_on_as_they_need(flags):
    rules = "{% for n in range(150) %}<text>Rule {{ n }}.</text>{% endfor %}"
    extend("pigeons/quickstart", "quickstart", f"{{% block rules %}}{rules}{{% endblock %}}")
    pages = page_texts(build("pigeons-quickstart", "--templates", "mine", *flags))
    assert len(pages) > 1 and "Pigeons of New York" in pages[0]
    assert len(re.findall(r"Rule \d+", " ".join(pages))) == 150


@pytest.mark.parametrize("game", ["peasants", "pigeons"])
def test_an_undressed_adventure_shows_its_secret_only_to_the_gm(game):
    write("well/adventure.yaml", ADVENTURE % game)
    extend(f"{game}/adventure", "adventure")
    pdf = build(f"{game}-adventure", "--templates", "mine", "--adventure", "well")
    gm, card, handout = page_texts(pdf)
    assert all(words in gm for words in ("eyes only", "the mayor", "1. The Rope", "frayed"))
    assert "Send down cheese" in handout and "It leaks" in card and "mayor" not in card + handout


@pytest.mark.parametrize("flags", [[], ["--large-print"]], ids=str)
def test_an_adventure_needs_no_game(flags):
    write("well.xml", NO_GAME)
    settings("aids: {well: {template: well.xml}}")
    text = text_of(build("well", *flags))
    assert all(words in text for words in ("It is deep", "The Rope", "It leaks", "Send cheese"))


@pytest.mark.parametrize("template", RETIRED)
def test_a_copy_of_a_retired_part_stops_with_the_upgrade_step(template):
    part = f"{RETIRED[template][-1]}.xml"
    write(f"mine/{part}", "{% macro mine() %}{% endmacro %}")
    aid = template.removesuffix(".xml").replace("/", "-")
    outcome = run("build", aid, "--templates", "mine", "--players", 1)
    assert outcome.code and part in outcome.err and f"playaids template {template}" in outcome.err


@pytest.mark.parametrize("frame", FRAMES)
def test_the_manual_lists_a_frames_blocks(frame):
    name, manual = f"shared/{frame}-frame.xml", (ROOT / "docs/templates.md").read_text("utf-8")
    (row,) = re.findall(rf"^\| `{name}` \| (.*?) \|", manual, re.MULTILINE)
    blocks = re.findall(r"{% block (\w+)", (ROOT / "templates" / name).read_text("utf-8"))
    listed = re.findall(r"`(\w+)`", re.sub(r"\(.*?\)", "", row))
    assert sorted([*listed, *IN_EVERY_FRAME]) == sorted(blocks)


def test_a_copy_of_the_quick_starts_topics_still_prints():
    write(
        "mine/peasants/quickstart-blocks.xml",
        '{% from "peasants/page-parts.xml" import topic with context %}'
        '{% macro leader() %}{% call topic("crown", "The Boss") %}{% endcall %}{% endmacro %}',
    )
    text = text_of(build("peasants-quickstart", "--templates", "mine"))
    assert "The Boss" in text and "On Your Turn" in text
