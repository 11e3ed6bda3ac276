"""What a player's link holds of a game in a folder: their card, the rules cards, and no more."""

import io
import shutil
from contextlib import chdir
from pathlib import Path

import pdfplumber
import pytest

import playaids
from page import calls, table

SLOW_POST = Path(__file__).parents[2] / "examples/slow-post"
HAMLET = """
name: hamlet
title: Hamlet
rules: {saves: {bonus: 1, motto: Duck}, villain: zugzwang}
formulas:
  save(score): d20 <= score + saves.bonus
  lucky: luck >= 7
  zugzwang_plot: d6
character:
  name: {table: names}
  luck: 2d6 + saves.bonus
  luck_mod: {formula: saves.bonus - 3, signed: yes, beside: luck}
  trade: {table: trades}
  purse: trade.wage + d6
  quirks: {table: quirks, count: 2}
  omen: {table: omens, fill: no}
  doom: {table: dooms, hidden: yes}
  curse: {formula: d6, hidden: yes}
tables:
  names: ["No", Zoë]
  trades: [{trade: Miner, wage: 2d4}, {trade: Cook, wage: 3}]
  quirks: [Hums, Squints]
  omens: ["A {curly} crow"]
  dooms: [zugzwang]
reference:
  - {title: Saves, text: "{saves.motto}!", odds: save(luck)}
  - {title: Lucky, odds: lucky, for: {luck: 6-7}}
  - {title: Fate, odds: 2d6 - 5, outcomes: {-1 or less: Bad, 0-3: Mixed, 4+: Good}}
"""


def request(**flags):
    return calls.Request(flags, lambda *_: None)


def words(cut):
    """Returns the words on each piece, whatever the layout."""
    with pdfplumber.open(io.BytesIO(cut["pdf"])) as pdf:
        return [
            sorted(
                pdf.pages[piece["page"] - 1]
                .within_bbox([side * 72 / 25.4 for side in piece["box"]])
                .extract_text()
                .split()
            )
            for piece in cut["pieces"]
        ]


def opened(game, who, aid):
    """Returns the link's files and notes, and the player's own pages and rules."""
    link = table.own_game(request(), game, who)
    Path("../phone").mkdir()
    with chdir("../phone"):
        for path, text in link["files"].items():
            Path(path).write_text(text, encoding="utf-8")
        theirs = request(from_=who.get("card"))
        return link, table.player(theirs, game, f"{game}-{aid}"), table.rules(theirs, game)


@pytest.fixture(autouse=True)
def night(tmp_path, monkeypatch):
    (tmp_path / "gm").mkdir()
    monkeypatch.chdir(tmp_path / "gm")


def hamlet(settings="", game=HAMLET):
    Path("game.yaml").write_text(game, encoding="utf-8")
    Path("playaids.yaml").write_text(f"games: [.]\nseed: 7\n{settings}", encoding="utf-8")
    return "hamlet"


def slow_post():
    shutil.copytree(SLOW_POST, ".", dirs_exist_ok=True)
    Path("playaids.yaml").write_text("games: [.]\nseed: 7\n")
    return "slow-post"


@pytest.mark.parametrize(
    "start", [slow_post, hamlet, lambda: hamlet("house_rules: {hamlet: {saves: {bonus: 2}}}")]
)
def test_a_player_sees_the_card_and_rules_that_the_gm_would_print(start):
    game = start()
    last = table.party(request(), game, {})["deck"]["last"]
    who = table.next_card(request(), game, last)["who"]
    assert who["card"] == last + 1
    link, card, rules = opened(game, who, "deck")
    assert card["who"]["name"] == who["name"]
    assert words(card) == words(table.card(request(), game, "7", who["card"]))
    assert words(rules) == words(table.rules(request(), game))
    assert len(card["pieces"]) == 1
    assert not link["notes"]
    held = "".join(link["files"].values())
    other = table.next_card(request(), game, who["card"])["who"]["name"]
    assert not any(secret in held for secret in ("zugzwang", "curse", "letters", "wage"))
    assert other == who["name"] or other not in held


@pytest.mark.parametrize("odds", ["purse", "curse + 1"])
def test_odds_that_rest_on_a_table_or_a_hidden_field_stay_with_the_gm(odds):
    game = hamlet(game=f"{HAMLET}  - {{title: Riches, text: Count it., odds: {odds}}}\n")
    link, _, rules = opened(game, table.next_card(request(), game, 0)["who"], "deck")
    assert link["notes"] == ['The odds of "Riches" rest on a table or a hidden field.']
    assert f"odds: {odds}" not in link["files"]["game.yaml"]
    assert any("Riches" in word.title() for piece in words(rules) for word in piece)


def test_a_survivor_gets_their_sheet_in_a_game_with_no_rules_cards():
    survivor = "hamlet: {characters: [{name: Old Meg, luck: 11, doom: zugzwang}]}"
    game = hamlet(survivor, HAMLET.partition("reference:")[0])
    (who,) = table.party(request(), game, {})["sheets"]
    link, sheet, rules = opened(game, who, "sheet")
    assert {"Meg", "11"} <= {*words(sheet)[0]}
    assert "zugzwang" not in "".join(link["files"].values())
    assert rules == {"pieces": []}


def test_our_games_need_no_cutting_down():
    with pytest.raises(playaids.InputError, match="comes with playaids"):
        playaids.load().players_game("peasants", {})
