import json
import re
import shutil
from pathlib import Path

import pytest
from pytest import approx

from playaids.aids.pigeons import maps
from playaids.loading.adventure import our_adventure
from playaids.loading.pigeons.adventure import read_map
from playaids.loading.pigeons.scenery import Scenery
from playaids.problems import Report
from tests.support import (
    PAPERS,
    build,
    house_rules,
    ok,
    page_texts,
    plumb,
    run,
    squeezed,
    straight_lines,
    text_of,
    write,
)

HEAD = """\
game: pigeons
title: Crumbs
monsters:
  - {name: Doorman, toughness: 44, tiles: 3, grit: 2, move: 4, habit: Fears umbrellas.}
items: [{name: Shoelace, text: Trips one foe.}]
tables: {Weather: [Rain, Sleet, Steam, Soot]}
handouts: [{title: A menu, text: Soup is off.}]
scenes:
  - title: The lobby
    text: The butler did it.
"""
AID = "pigeons-adventure"


def adventure(*rows, key="{d: Doorman}", more=""):
    """The key is on line 11, and the map's rows start on line 13."""
    drawn = "".join(f"      {row}\n" for row in rows)
    write("night/adventure.yaml", f"{HEAD}    key: {key}\n    map: |\n{drawn}{more}")
    return "--adventure", "night"


def forecast(*flags):
    return json.loads(ok("forecast", "--json", *flags).out)


@pytest.mark.parametrize(
    ("rows", "key", "line", "words"),
    [
        (["P.d"], "{d: Bodega kat}", 11, 'Did you mean "Bodega cat"'),
        (["P.d", "..x"], "{d: Doorman}", 14, '"x" is on the map but not in its key'),
        (["P.T"], "{T: Doorman}", 11, "it means a tool"),
        (["P.."], "{d: Doorman}", 11, "not on the map"),
        (["P.."], "{Doorman: d}", 11, "not one letter"),
        (["P.", "..d", "..."], "{d: Doorman}", 13, "this row has 2 squares, not 3"),
        (["P . d"], "{d: Doorman}", 13, "has a space"),
        (["Pd" + "." * 14], "{d: Doorman}", 13, "16 by 1 squares"),
        (["P", "d", *"." * 14], "{d: Doorman}", 28, "1 by 16 squares"),
        (["..d"], "{d: Doorman}", 12, "nowhere for the pigeons to start"),
        (["P#.", ".#.", ".#d"], "{d: Doorman}", 15, 'reach the foe "d" in column 3'),
    ],
)
def test_a_mistake_is_refused_with_its_line(rows, key, line, words):
    outcome = run("build", AID, *adventure(*rows, key=key))
    assert outcome.code == 1 and not Path("output").exists()
    assert f"adventure.yaml:{line}:" in outcome.err and words in outcome.err


def test_mistakes_are_reported_all_at_once():
    flags = adventure("P#d", "x#", ".#.", key="{d: Dorman}", more="    tables: [Wether]\n")
    err = run("forecast", *flags).err
    for words in ('mean "Doorman"', 'mean "Weather"', "ragged", "not in its key", "can reach"):
        assert words in err


def test_the_gm_has_the_numbers_and_nothing_secret_is_handed_out():
    flags = adventure("PP.d", "T.rr", key="{d: Doorman, r: pizza rat}")
    gm, *others = page_texts(build(AID, *flags))
    (fight,) = forecast(*flags)["fights"]
    assert fight["foes"] == {"Doorman": 1, "Pizza rat": 2} and fight["toughness"] == 64
    assert "3 tiles × 2, typically for 10" in gm and "d4 Weather" in gm
    street, menu, cards, tokens = others
    assert "Soup is off." in menu and "Trips one foe." in cards and "PIZZA RAT" in cards
    assert "D1" in street and "50 mm" in street and "50 mm" in cards and "50 mm" in tokens
    for secret in ("butler", "umbrellas", "Sleet", "LOBBY"):
        assert secret in gm and secret.lower() not in " ".join(others).lower()


@pytest.mark.parametrize("paper", PAPERS)
def test_a_scene_that_fits_on_a_sheet_is_on_one_and_a_longer_one_runs_on(paper):
    lengths = (60, 150, 20, 170, 90, 500, 120)
    more = "".join(
        f"  - {{title: Stop {n}x, text: '{'They walk a long way. ' * length}End {n}x.'}}\n"
        for n, length in enumerate(lengths)
    )
    write("night/adventure.yaml", HEAD + more)
    pages = [squeezed(text) for text in page_texts(build(AID, "--adventure", "night", paper=paper))]

    def page_of(words):
        (found,) = (at for at, text in enumerate(pages) if squeezed(words) in text)
        return found

    broken = [n for n in range(len(lengths)) if page_of(f"STOP {n}X") != page_of(f"End {n}x")]
    assert broken == [lengths.index(500)]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_gms_sheet_has_the_adventures_monsters_in_place_of_the_samples(paper):
    flags = adventure("Pdr", key="{d: Doorman, r: pizza rat}")
    text = text_of(build("pigeons-gm", *flags, paper=paper))
    assert "Doorman" in text and "44" in text and "Pizza rat" in text and "Bodega" not in text
    crowd = "".join(
        f"  - {{name: Night porter number {n}, toughness: 999, tiles: 9, grit: 9, move: 9}}\n"
        for n in range(14)
    )
    write("night/adventure.yaml", HEAD.replace("items:", f"{crowd}items:"))
    assert "have 3 more" in text_of(build("pigeons-gm", *flags, paper=paper))


def test_an_adventure_with_no_maps_gets_figures_of_its_own_monsters():
    write("night/adventure.yaml", HEAD)
    text = text_of(build("pigeons-figures", "--adventure", "night"))
    assert "DOORMAN" in text and "BODEGA" not in text and "our suggestion" not in text


def test_a_kit_whose_adventure_has_no_maps_prints_each_monsters_card_once():
    write("night/adventure.yaml", HEAD)
    text = text_of(build("pigeons-kit", "--adventure", "night"))
    assert text.count("It attacks with") == 1 and "fold under" in text


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_kits_cover_states_a_difficulty_other_than_normal(level):
    cover = page_texts(build("pigeons-kit", "--kit", "returning", "--difficulty", level))[0]
    assert (f"{level} night" in cover) == (level != "normal")


def test_a_long_stretch_of_talk_has_pages_of_its_own_with_no_turn_order():
    talk = f"  - {{title: The lift, text: {'Going up. ' * 250}}}\n"
    pages = page_texts(build(AID, *adventure("Pd", more=talk), "--players", "1"))
    (lift,) = (page for page in pages if "THE LIFT" in page)
    assert "Turn order" not in lift and "Notes" in lift and "Turn order" in pages[0]


def test_tokens_serve_again_in_later_scenes():
    more = "  - {title: The lift, key: {x: Doorman}, map: Pxxx}\n"
    tokens = page_texts(build(AID, *adventure("Pdd", more=more), "--players", "1"))[-1]
    assert re.findall(r"\bD\b", tokens) == ["D"] * 3 * 2


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("columns", "rows", "sheets"), [(9, 12, 1), (12, 9, 1), (15, 15, 4)])
def test_a_map_has_every_square_once_at_tile_size(paper, columns, rows, sheets):
    flags = adventure("Pd".ljust(columns, "."), *["." * columns] * (rows - 1))
    pdf = build(AID, *flags, paper=paper)
    texts = {at: text for at, text in enumerate(page_texts(pdf)) if "MAP 1" in text}
    assert len(texts) == sheets
    names = re.findall(r"[A-O]\d+", " ".join(texts.values()))
    assert sorted(names) == sorted(
        f"{chr(65 + x)}{y + 1}" for x in range(columns) for y in range(rows)
    )
    xs, _ = straight_lines(plumb(pdf).pages[min(texts)], 100)
    assert xs == approx([xs[0] + 20 * step for step in range(len(xs))], abs=0.01) and len(xs) > 8


def test_a_turned_map_keeps_its_squares_names():
    street = read_map("P...\n.#.T\n", [], None, Report())
    (panel,) = maps.panels(street, 2, 4)
    names = {(x, y): name for x, y, name in panel["names"]}
    assert panel["is_turned"] and "B2" not in names.values()
    assert [names[at] for at in (*panel["starts"], *panel["tools"])] == ["A1", "D2"]


def scenery(entries):
    """It is on the line after the map's last row."""
    shutil.copy(our_adventure("pigeons") / "cake.svg", write("night/cake.svg", ""))
    return f"    scenery: {{{entries}}}\n".replace("CAKE", "name: cake, picture: cake.svg")


@pytest.mark.parametrize(
    ("row", "entries", "line", "words"),
    [
        ("PKd", "K: {CAKE}", 13, "no pigeon can reach"),
        ("P.d", "K: {CAKE}", 14, "in the scenery but not on the map"),
        ("P.d", "d: {CAKE}", 14, "already means something"),
        ("PTd", "T: {CAKE}", 14, "already means something"),
        ("P.d", "Cake: {CAKE}", 14, "not one letter"),
        ("PdK", "K: {name: cake, picture: pie.svg}", 14, "pie.svg"),
    ],
)
def test_a_mistake_in_the_scenery_is_refused_with_its_line(row, entries, line, words):
    outcome = run("build", AID, *adventure(row, more=scenery(entries)))
    assert outcome.code == 1
    assert f"adventure.yaml:{line}:" in outcome.err and words in outcome.err


def test_open_scenery_is_a_square_to_walk_on():
    flags = adventure("PKdW", more=scenery("K: {CAKE, wall: false}, W: {CAKE}"))
    (street,) = (text for text in page_texts(build(AID, *flags)) if "MAP 1" in text)
    assert "B1" in street and "D1" not in street


def test_scenery_is_drawn_once_on_each_rectangle_of_each_sheet():
    def blocks(panel):
        return [(at["x"], at["y"], at["across"], at["down"]) for at in panel["scenery"]]

    street = read_map("PKK.\n.KKK\n", [], None, Report(), {"K": Scenery("cake", "cake.svg")})
    assert blocks(maps.drawing(street)) == [(1, 0, 2, 2), (3, 1, 1, 1)]
    halves = [[(1, 0, 1, 2)], [(0, 0, 1, 2), (1, 1, 1, 1)]]
    assert list(map(blocks, maps.panels(street, 2, 2))) == halves
    assert list(map(blocks, maps.panels(street, 2, 4))) == [[(0, 1, 2, 2), (0, 3, 1, 1)]]


def test_the_forecast_follows_the_party_and_the_house_rules():
    flags = adventure("PP.d", "PP..")
    usual, few = (forecast(*flags, "--players", n)["fights"][0] for n in (4, 2))
    house_rules("pigeons", {"multipliers.straight": 2})
    assert forecast(*flags)["fights"][0]["rounds"] < usual["rounds"] < few["rounds"]
    assert "Monsters go last" in ok("forecast", *flags).out


def test_house_rules_never_refuse_our_adventure():
    house_rules("pigeons", {"board.size": 8, "stats.min": 6, "stats.max": 7})
    assert "unofficial adventure of our own" in text_of(build(AID))


def test_our_adventure_passes_the_checks_that_a_gms_must():
    shutil.copytree(our_adventure("pigeons"), "copy")
    assert "warning" not in ok("forecast", "--adventure", "copy").err


def test_the_starter_builds_without_a_warning():
    ok("init", "night", "--adventure", "pigeons")
    assert "warning" not in ok("build", AID, "--adventure", "night").err


def test_a_title_alone_is_an_adventure():
    write("night/adventure.yaml", "game: pigeons\ntitle: Crumbs\n")
    assert len(page_texts(build(AID, "--adventure", "night"))) == 1
    assert forecast("--adventure", "night")["fights"] == []


def test_an_adventures_maps_take_the_boards_place_in_the_kit():
    with_maps = text_of(build("pigeons-kit", *adventure("P.d")))
    assert "MAP 1" in with_maps and "THE BOARD: 1" not in with_maps
    write("night/adventure.yaml", HEAD)
    without = text_of(build("pigeons-kit", "--adventure", "night"))
    assert "THE LOBBY" in without and "THE BOARD: 1" in without
