"""What `playaids template` copies out keeps working.

The zip holds the .xml files of release 1.2.0. Never renew it: a failure means a broken promise.
"""

import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from playaids.loading import bundled
from playaids.press.template.moved import MOVED
from tests.support import ROOT, build, ok, run, text_of, write

with ZipFile(Path(__file__).with_name("templates-1.2.0.zip")) as archive:
    OLD = {name: archive.read(name).decode() for name in archive.namelist() if "." in name}
OURS = {
    name: (bundled.TEMPLATES / name).read_text("utf-8")
    for name in bundled.template_names()
    if name.endswith(".xml")
}
FRAMED = [name for name in OLD if re.search("kit|cover|more-contents|adventure|handouts", name)]
NEVER_USED = ["peasants/card-parts.xml", "shared/rulings.xml"]
SMALL = ["--seed", 1, "--count", 1, "--players", 1, "--templates", "mine"]
SLOW_POST = ["--game", ROOT / "examples" / "slow-post"]
UNNAMED = {
    "shared/booklet-notes.xml": ["peasants-elder", "--booklet"],
    "shared/more-contents.xml": ["peasants-kit"],
    "shared/plain-back.xml": ["pigeons-reference", "--png"],
    "shared/shop-proof.xml": ["peasants-reference", "--shop", "gamecrafter"],
    "shared/sizes.xml": ["peasants-reference", "--paper", "legal"],
    "shared/stationery.xml": ["peasants-reference", "--paper", "legal"],
    "shared/defaults.xml": ["pigeons-tiles"],
}
"""What to build for the files that the press reads of itself."""


def arguments_that_use(name):
    """Returns what to build for a file: its aid, or else a quick aid that names it."""
    if name in UNNAMED:
        return UNNAMED[name]
    if "<document" not in OLD[name] and "<screens" not in OLD[name]:
        users = [each for each in OLD if f'"{name}"' in OLD[each]]
        users.sort(key=lambda each: (each in FRAMED, "screens" in each, "reference" not in each))
        return arguments_that_use(users[0]) + ["--large-print"] * ("large" in name)
    aid = name.removesuffix(".xml").replace("/", "-").replace("folder", "slow-post")
    flags = ["--png"] if aid.endswith("-screens") else SLOW_POST if "slow-post" in aid else []
    return [aid.removesuffix("-screens"), *flags]


@pytest.mark.parametrize("name", [name for name in OLD if name not in NEVER_USED])
def test_any_one_old_copy_builds_or_if_framed_gives_the_upgrade_step(name):
    write(f"mine/{name}", OLD[name])
    outcome = run("build", *arguments_that_use(name), *SMALL)
    if name in FRAMED and outcome.code:
        assert "`playaids template" in outcome.err
    else:
        assert outcome.code == 0 and "overrides none" not in outcome.err, outcome.err


def test_all_the_old_copies_build_together():
    for name in OLD.keys() - FRAMED:
        write(f"mine/{name}", OLD[name])
    ok("build", *SMALL, "--duplex", "long-edge")


@pytest.mark.parametrize("with_its_aid", [False, True])
def test_a_change_under_an_old_name_still_prints(with_its_aid):
    name = "peasants/elder-trackers.xml"
    write(f"mine/{name}", OLD[name].replace("The Mob", "The Rabble"))
    if with_its_aid:
        write("mine/peasants/elder.xml", OLD["peasants/elder.xml"])
    assert "The Rabble" in text_of(build("peasants-elder", "--templates", "mine"))


def test_an_old_name_is_copied_out_under_its_new_one():
    assert set(MOVED.values()) <= OURS.keys() and not MOVED.keys() & OURS.keys()
    assert "stationery.xml" in ok("template", "shared/sizes.xml").out


def listed():
    """Returns the manual's macros and values, and its styles, for each file."""
    section = (ROOT / "docs/templates.md").read_text("utf-8").split("## Names to rely on")[1]
    rows = re.findall(r"(?m)^\| `(\S+\.xml)` \|(.*)\|(.*)\|$", section.split("\n## ")[0])
    return {name: [re.findall("`(.*?)`", cell) for cell in cells] for name, *cells in rows}


def test_the_manuals_names_are_there_with_their_arguments():
    assert len(listed()) > 10
    for file, (names, styles) in listed().items():
        macros = re.findall(r"{% macro (\w+)\((.*?)\) -?%}", OURS[file])
        arguments = {name: re.findall(r"(?:^|, )(\w+)", typed) for name, typed in macros}
        values = ", ".join(re.findall(r"(?m)^{% set ([\w, ]+?) [=%-]", OURS[file])).split(", ")
        for name, bracket, promised in (each.partition("(") for each in names):
            promised = re.findall(r"\w+", promised)
            assert arguments[name][: len(promised)] == promised if bracket else name in values
        assert set(styles) <= set(re.findall(r'<style name="(.*?)"', OURS[file])), file


def test_our_templates_use_only_those_files_listed_names():
    known = {file: {n.split("(")[0] for n in names} for file, (names, _) in listed().items()}
    for name, text in OURS.items():
        for file, alias in re.findall(r'import "(.*?)" as (\w+)', text):
            used = set(re.findall(rf"(?<![\w/.-]){alias}\.(?!xml)(\w+)", text))
            assert used <= known.get(file, used), name
        for file, names in re.findall(r'from "(.*?)" import (.*?)(?: with context)? %}', text):
            used = set(names.split(", "))
            assert used <= known.get(file, used), name


def test_our_templates_use_no_old_name():
    assert [name for name, text in OURS.items() if any(old in text for old in MOVED)] == []
