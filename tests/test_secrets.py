"""A secret prints on the GM's pages, in a box, and nowhere else. No other text is lost."""

import csv
import io
import json
import random
import re
from pathlib import Path

import pytest

from tests.support import build, ok, page_texts, plumb, run, settings, text_of, write

LETTER = """\
Good people, leave the bell alone.

> [!secret] For the GM
> The sexton sent this.

<details><summary>Over a flame</summary>A plan shows.</details>

It is dated ||next week|| and stamped. <span style="display:none">The stamp is false.</span>
"""
SHOWN = "Good people, leave the bell alone. It is dated and stamped."
MARKED = (
    "SECRET: For the GM The sexton sent this. SECRET: Over a flame A plan shows. "
    "It is dated SECRET: next week and stamped."
)
MONSTERS = {
    "peasants": {"toughness": 3, "die": "d8"},
    "pigeons": {"toughness": 9, "tiles": 2, "grit": 2, "move": 3},
}
NOTES = ["%% {} %%", "<!-- {} -->", "<span hidden>{}</span>", "<b style='display: none'>{}</b>"]
SECRETS = ["||{}||", "<details><summary>{0}</summary>{0}</details>"]
BLOCKS = [
    *(f"\n\n> [!{name}] {{0}}\n> {{0}}\n\n" for name in ("secret", "GM", "dm", "spoiler")),
    "\n\n<details>\n<summary>{0}</summary>\n\n- {0}\n\n</details>\n\n",
    "\n\n<div hidden>\n\n# {}\n\n</div>\n\n",
    "\n\n%%\n{}\n%%\n\n",
]
WAYS = NOTES + SECRETS + BLOCKS
WORD = "zugzwang"


def adventure(game="peasants", **keys):
    write("adv/adventure.yaml", json.dumps({"game": game, "title": "Bell", **keys}))
    return page_texts(build(f"{game}-adventure", "--adventure", "adv"))


def handout(text):
    write("adv/note.md", text)
    return " ".join(adventure(handouts=[{"title": "Note", "text": "note.md"}])[1:])


@pytest.mark.parametrize("game", MONSTERS)
@pytest.mark.parametrize("text", ["letter.md", "letter.txt", LETTER])
def test_a_scene_shows_its_secrets_and_a_handout_and_a_card_do_not(game, text):
    write("adv/letter.md", LETTER)
    write("adv/letter.txt", LETTER)
    gm, *handed = adventure(
        game,
        scenes=[{"title": "Belfry", "text": text}],
        monsters=[{"name": "Bat", "habit": text, **MONSTERS[game]}],
        items=[{"name": "Letter", "text": text}],
        handouts=[{"title": "Letter", "text": text}],
    )
    assert gm.count(MARKED) == 4 and "false" not in gm
    assert [SHOWN in page for page in handed] == [True, True]
    assert not re.search("sexton|flame|plan shows|next week|false|SECRET", " ".join(handed))


def test_check_lists_what_was_kept_off():
    handout(LETTER)
    listed = ok("check", "--json", "--adventure", "adv").json["kept_off"]
    assert [(each["from"], each["line"], each["kind"]) for each in listed] == [
        ("Note", 3, "secret"),
        ("Note", 6, "secret"),
        ("Note", 8, "note"),
        ("Note", 8, "secret"),
    ]
    line = f'kept off "Note": secret at {Path("adv/note.md")}:8, "next week"'
    assert line in ok("check", "--adventure", "adv").out


@pytest.mark.parametrize("game", MONSTERS)
def test_a_text_that_is_all_secret_still_reaches_the_gm(game):
    numbers = MONSTERS[game]
    rows = "".join(
        f"{name},||{name}s bite||,{','.join(map(str, numbers.values()))}\n" for name in "AB"
    )
    write("adv/foes.csv", f"name,habit,{','.join(numbers)}\n{rows}")
    scenes = [{"title": "Belfry", "text": "> [!gm]\n> It is empty."}]
    gm = adventure(game, scenes=scenes, monsters="foes.csv", tables={"T": ["Owl ||spy||", "Hen"]})[
        0
    ]
    for secret in ("SECRET It is empty.", "SECRET: As bite", "SECRET: Bs bite", "Owl SECRET: spy"):
        assert secret in gm


def own_aid(body, data="{}"):
    settings(f"aids: {{own: {{summary: T, template: t.xml, data: {data}}}}}")
    write("t.xml", f'<document title="T"><page reader="gm" pad="20">{body}</page></document>')
    return build("own")


def test_markdown_is_for_players_unless_it_says_otherwise():
    write("letter.md", LETTER)
    assert text_of(own_aid('<markdown src="letter.md"/>')) == SHOWN
    assert MARKED in text_of(own_aid('<markdown reader="gm" src="letter.md"/>'))


def test_a_cell_keeps_its_secret_for_the_gm_and_its_escaped_marks_for_all():
    body = (
        "<text>{{ t }}</text><markdown>{{ t }}</markdown><markdown reader='gm'>{{ t }}</markdown>"
    )
    data = r"{rows: [{text: '5\%% off ||a lie||'}]}"
    pdf = own_aid("{% set t = rows[0].text %}" + body, data)
    assert text_of(pdf) == "5%% off 5%% off 5%% off SECRET: a lie"
    with plumb(pdf) as document:
        assert len(document.pages[0].rects) == 1


def test_a_secret_in_indented_code_is_marked_for_the_gm_and_hidden_from_players():
    write("n.md", "Dial\n\n    12 ||34||")
    both = '<markdown src="n.md"/><markdown reader="gm" src="n.md"/>'
    assert text_of(own_aid(both)) == "Dial 12 Dial 12 [SECRET: 34]"


def test_a_sentence_between_rules_prints():
    text = handout("---\nBy the abbot's word, cell #7 is locked.\n---\n\nGo away.")
    assert "By the abbot's word, cell #7 is locked. Go away." in text


@pytest.mark.parametrize(
    "scenes",
    ["\n  - title: A\n    text: See room #3 first.", " [{title: A, text: See room #3 first.}]"],
)
def test_a_hash_before_a_number_is_text(scenes):
    write("adv/adventure.yaml", f"game: peasants\ntitle: T\nscenes:{scenes}")
    assert "See room #3 first." in text_of(build("peasants-adventure", "--adventure", "adv"))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("intro: note.docx", "Save a text as"),
        ("intro: #Wanted", "quote it"),
        ("intro: '- \\page'", "starts no page"),
        ("intro: '![[Other note]]'", "cannot be embedded"),
        ("intro: lost.txt", "cannot read"),
        ("intro: &c. and so on", "not valid YAML"),
        ("intro: &co were here", "YAML anchor"),
        ("items: [{name: Key, text: Opens it. ||Not really.}]", "never closed"),
        ("handouts: [{title: H, text: '||All of it||'}]", "nothing that the players may see"),
    ],
)
def test_what_would_lose_text_is_an_error(keys, words):
    write("adv/adventure.yaml", f"game: peasants\ntitle: T\n{keys}")
    code, _, err = run("build", "peasants-adventure", "--adventure", "adv")
    assert code == 1 and "adventure.yaml:3: error" in err and words in err


def test_block_ids_do_not_print_and_a_footnote_is_found_in_any_case():
    text = handout("Toll[^Bell] twice. ^the-long-id-2\n\nTake x ^2\n\n[^bell]: It is cracked.")
    assert "Toll¹ twice. Take x ^2 1. It is cracked." in text


class Hider:
    """Hides WORD in texts, each time in the next way, and notes the words that must stay."""

    def __init__(self, seed):
        self.random, self.turn, self.kept = random.Random(seed), seed, []

    def __call__(self, words=""):
        self.turn += 1
        self.kept.append(words or "".join(self.random.choices("bdghklmnprstvw", k=6)))
        way = WAYS[self.turn % len(WAYS)].format(WORD)
        return self.random.choice([f"{self.kept[-1]} {way}", f"{way} {self.kept[-1]}"]).strip()


def as_csv(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def assert_hidden(pdf, pages, hide):
    with plumb(pdf) as document:
        marks = (
            [title for _, title, *_ in document.doc.get_outlines()]
            if "Outlines" in document.doc.catalog
            else []
        )
        everything = " ".join([*pages, str(document.metadata), *marks]).lower()
    assert WORD not in everything
    assert [word for word in hide.kept if word.lower() not in everything] == []


@pytest.mark.parametrize("seed", range(len(WAYS)))
def test_no_way_of_hiding_reaches_what_an_adventure_hands_out(seed):
    hide, game = Hider(seed), list(MONSTERS)[seed % 2]
    write("adv/note.md", f"---\nwho: {WORD}\n---\n{hide()}")
    write("adv/key.md", hide())
    write("adv/items.csv", as_csv(["name", "text"], [hide(), hide()], [hide(), "key.md"]))
    monster = {"name": hide(), "habit": WORD, **MONSTERS[game]}
    monster |= {"looks": hide()} if game == "peasants" else {}
    handouts = [{"title": hide(), "text": hide()}, {"title": "B", "text": "note.md"}]
    pages = adventure(game, title=hide(), monsters=[monster], items="items.csv", handouts=handouts)
    handed = [page for page in pages if "eyes only" not in page.lower()]
    assert_hidden(f"output/{game}-adventure.pdf", handed, hide)


@pytest.mark.parametrize("seed", range(len(WAYS)))
def test_no_way_of_hiding_reaches_a_game_or_an_aid_of_ones_own(seed):
    hide = Hider(seed)
    write("g/trades.csv", as_csv(["trade", "tool", "vice"], [hide(), hide(), f"||{WORD}||"]))
    game = {
        "name": "bells",
        "title": hide(),
        "tables": {"names": [hide()], "trades": {"file": "trades.csv", "column": "trade"}},
        "character": {
            "name": {"table": "names"},
            "trade": {"table": "trades"},
            "tool": {"text": "{trade.tool} {trade.vice}"},
        },
        "reference": [{"title": hide(), "text": hide()}],
    }
    write("g/game.yaml", json.dumps(game))
    write("rows.csv", as_csv(["name", "text"], [hide(), hide()]))
    write("note.md", hide())
    row = '<text>{{ r.name }}</text><markdown>{{ r.text }}</markdown><markdown src="note.md"/>'
    page = f'<page pad="20">{{% for r in rows %}}{row}{{% endfor %}}</page>'
    write("t.xml", f'<document title="{{{{ rows[0].name }}}}">{page}</document>')
    aid = {"summary": "T", "template": "t.xml", "data": {"rows": "rows.csv"}}
    settings(json.dumps({"games": ["g"], "bells": {"count": 1}, "aids": {"own": aid}}))
    aids = ["bells-deck", "bells-reference", "own"]
    ok("build", *aids, "--seed", "1")
    pages = [text_of(f"output/{aid}.pdf") for aid in aids]
    assert_hidden(
        "output/own.pdf", [*pages, ok("roll", "--game", "g", "--format", "json").out], hide
    )


def test_pictures_and_their_names_are_the_same_as_with_nothing_hidden():
    def pictures(hidden, folder):
        items = [{"name": f"Key {hidden}", "text": f"Brass. {hidden}"}]
        write("adv/adventure.yaml", json.dumps({"game": "peasants", "title": "T", "items": items}))
        ok(
            "build",
            "peasants-adventure",
            "--adventure",
            "adv",
            "--seed",
            1,
            "--png",
            "--out",
            folder,
        )
        made = {each.name: each.read_bytes() for each in Path(folder).rglob("*.png")}
        del made["page-001.png"]  # The Elder's.
        return made

    plain = pictures("", "plain")
    assert plain and pictures(" ".join(way.format(WORD) for way in WAYS), "hidden") == plain
