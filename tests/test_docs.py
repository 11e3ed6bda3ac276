"""Runs the manual. A `file=` block writes that file, and Python and `console` blocks must work."""

import os
import re
import shlex
from pathlib import Path

import pytest

from playaids.cli.arguments import parser
from tests.support import ROOT, ok, published, text_of, variables, write

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def follow(page, playaids=lambda *arguments: ok(*arguments).out):
    commands = 0
    for kind, file, body in re.findall(r"(?ms)^```(\w*)(?: file=(\S+))?\n(.*?)^```", text(page)):
        if kind == "diff":
            old, new = (line[1:] for line in body.splitlines())
            write(file, Path(file).read_text(encoding="utf-8").replace(old, new))
        elif file:
            write(file, body)
        elif kind == "python":
            exec(body, {})
            commands += 1
        elif kind == "console":
            for line, *shown in (each.splitlines() for each in body.split("$ ")[1:]):
                program, *arguments = shlex.split(line)
                if program == "cd":
                    os.chdir(*arguments)
                    continue
                assert set(shown) <= set(playaids(*arguments).splitlines()), line
                commands += 1
    return commands


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "cards.md",
        "commands.md",
        "adventures.md",
        "games.md",
        "languages.md",
        "markdown.md",
        "own-aids.md",
        "printing.md",
        "python.md",
        "rules.md",
        "settings.md",
        "shops.md",
        "tables.md",
        "templates.md",
    ],
)
def test_the_examples_run(page):
    assert follow(page) > 0


def test_a_gm_gets_from_init_to_a_changed_card():
    follow("your-own.md")
    deck = text_of("output/peasants-deck.pdf")
    assert all(words in deck for words in ("Łucja Dvořák", "Mourn your Luck", "10 11 12"))


def test_a_new_aid_is_one_entry_and_one_template(content):
    follow("architecture.md")
    assert text_of("output/peasants-badge.pdf") == "+1 damage"


def test_every_aid_flag_variable_and_rules_key_is_documented():
    assert all(f"`{aid}`" in text("README.md") for aid in published().aids)
    commands = parser()._subparsers._group_actions[0].choices.values()
    flags = {flag for each in commands for flag in re.findall(r"--[\w-]+", each.format_usage())}
    assert [flag for flag in flags if flag not in text("commands.md")] == []
    names = {name for entry in published().aids.values() for name in variables(published(), entry)}
    assert [name for name in names if f"`{name}" not in text("templates.md")] == []
    for name, game in published().games.items():
        for topic, key, *_ in (key.split(".") for key in game.book.values):
            assert re.search(rf"`{name}/{topic}` \|.*`{key}`", text("rules.md"))


def test_links_and_make_targets_exist():
    targets = re.findall(r"(?m)^([a-z-]+):", (ROOT / "Makefile").read_text())
    for page, path in PAGES.items():
        prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", text(page))
        for link in re.findall(r"\]\((?!http)([^)#]+)", prose):
            assert (path.parent / link).exists(), (page, link)
        assert set(re.findall(r"(?m)(?:^|`)make ([a-z-]+)", text(page))) <= set(targets)
