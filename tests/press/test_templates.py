"""A GM's own templates: the vocabulary, the preflight and the sandbox."""

import re
import shutil
from pathlib import Path

import pytest

from playaids.loading import bundled
from playaids.press.template import vocabulary
from tests.support import (
    MM,
    ROOT,
    build,
    in_mm,
    ok,
    page_texts,
    plumb,
    run,
    settings,
    text_of,
    write,
)

PDF = Path("output/peasants-deck.pdf")
START = '<document title="Test">{% include "peasants/styles.xml" %}\n'


def attempt(body):
    write("mine/peasants/deck.xml", f"{START}{body}</document>")
    return run("build", "peasants-deck", "--templates", "mine", "--seed", "1", "--paper", "a4")


def page(content):
    return f'<page pad="20">{content}</page>'


def card(content):
    return f'<cut stock="poker"><card name="card 7">{content}</card></cut>'


def words(content):
    assert (outcome := attempt(page(content))).code == 0, outcome.err
    found = plumb(PDF).pages[0].extract_words()
    return {word["text"]: (round(word["x0"] / MM, 1), round(word["top"] / MM, 1)) for word in found}


def test_the_documented_vocabulary_is_the_accepted_one():
    manual = (ROOT / "docs/templates.md").read_text(encoding="utf-8")
    sections = {part.split("\n")[0]: part for part in manual.split("\n## ")}

    def rows(heading):
        return [line.split("|")[1:3] for line in sections[heading].split("\n") if line[:3] == "| `"]

    def names(cell):
        return set(re.findall(r"`([\w-]+)`", cell))

    shared = {
        kind.lower(): {name for first, _ in rows(f"{kind} attributes") for name in names(first)}
        for kind in ("Box", "Type")
    }
    documented = {
        tag.strip(" `"): (
            names(cell).union(*(shared[kind] for kind in shared if kind in cell.split())),
            set(re.findall(r"\*\*`([\w-]+)`", cell)),
        )
        for tag, cell in rows("Elements")
    }
    assert documented == {
        tag: ({*element.own, *element.shared}, set(element.required))
        for tag, element in vocabulary.ELEMENTS.items()
    }


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<page pad="0"><text>Edge</text></page>', 'page 1: "Edge" is outside the printable area'),
        ('<page pad="3"><rule/></page>', "the drawing at 3 mm across and 3 mm down is outside"),
        (
            card('<stack height="9"><text x="10" y="95">Lost</text></stack>'),
            'card 7: "Lost" leaves its card',
        ),
        (card('<text pad="2">Close</text>'), '"Close" is within 3 mm of a cut'),
        (page("<stack><text>Under</text><text>Over</text></stack>"), '"Over" overlaps "Under"'),
        (page('<text size="6.5">Tiny</text>'), '"Tiny" is set at 6.5 pt, under the floor of 7'),
        (page('<text size="5" fine="yes">Tiny</text>'), "under the floor of 6 pt"),
        (page('<text fill="black">Dark</text>'), '"Dark" is black on black'),
        ("<page/>", "the page is blank"),
        (page("<text>Hob 🐓</text>"), "U+1F413 ROOSTER"),
        (page("<text>שלום</text>"), "right-to-left"),
        (page('<text width="9" height="9">Far too many words to fit here</text>'), "does not fit"),
        (page('<text width="9">Unbreakableword</text>'), '"Unbreakableword" does not fit'),
    ],
)
def test_each_preflight_check_can_fail(body, message):
    outcome = attempt(body)
    assert outcome.code == 1 and not PDF.exists()
    assert "mine/peasants/deck.xml" in outcome.err and "peasants-deck, page 1" in outcome.err
    assert message in outcome.err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<txet>a</txet>", 'Did you mean "text"'),
        ('<text colour="red">a</text>', 'unknown attribute "colour"'),
        ('<text size="9pt">a</text>', "with no unit"),
        ('<text style="nope">a</text>', 'no style "nope"'),
        ('<text font="nope">a</text>', 'no font "nope"'),
        ('<icon name="nope"/>', 'no icon "nope"'),
        ("<box>bare</box>", "stands bare"),
        ("<card/>", "cannot stand in <page>"),
        ("<text>a</box>", "mismatched tag"),
        ('<table columns="* *"><row><space/></row></table>', "1 cells for 2 columns"),
        ("<text>{{ nobody }}</text>", "'nobody' is undefined"),
        ('<text>{{ rule("luck.kap") }}</text>', "not a key of the rules"),
        ("<text size=12>a</text>", "the XML is broken"),
        ("<text>{{ rule }}</text>", "a function cannot be printed"),
        ('<text>{{ rule("damage.weapons") }}</text>', "holds several values"),
        ("{% for %}", "the template fails"),
        ("<text>{{ 1 / 0 }}</text>", "division by zero"),
    ],
)
def test_a_mistake_names_the_templates_line(content, message):
    outcome = attempt(page(f"\n{content}"))
    assert outcome.code == 1
    assert "mine/peasants/deck.xml:3: error" in outcome.err and message in outcome.err


@pytest.mark.parametrize(
    "content",
    [
        '{% include "../secret.xml" %}',
        '{% include "HERE/secret.xml" %}',
        '{% include "link.xml" %}',
        '<icon name="../../secret"/>',
        "<text>{{ rule.__globals__ }}</text>",
        "<text>{{ ''.__class__.__mro__ }}</text>",
        "<text>{{ (once | attr('__closure__'))[0] }}</text>",
        "<text>{{ '{0.__globals__}'.format(rule) }}</text>",
        "<text>{{ once(''.format) }}</text>",
        "<text>{{ peasants.clear() }}</text>",
        "<text>{{ 9 ** 99999999 }}</text>",
        "<text>{{ 'a' * 999999999 }}</text>",
        "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
    ],
)
def test_a_template_cannot_read_other_files_or_run_code(content):
    secret = write("secret.xml", "<text>TOPSECRET</text>").resolve()
    Path("mine").mkdir()
    Path("mine/link.xml").symlink_to(secret)
    outcome = attempt(page(content.replace("HERE", str(secret.parent))))
    assert outcome.code == 1 and "TOPSECRET" not in outcome.err and not PDF.exists()


def test_a_doctype_is_refused():
    write("mine/calibration.xml", '<!DOCTYPE d [<!ENTITY e SYSTEM "secret.txt">]><document/>')
    assert "DOCTYPE" in run("build", "calibration", "--templates", "mine").err


def test_rows_boxes_and_stacks_put_things_where_they_say():
    at = words(
        '<row gap="5"><text width="30">a</text><text grow="1">b</text><text grow="2">c</text></row>'
        '<stack><text x="7" y="40">d</text></stack>'
        '<grid columns="2"><text>e</text><text>f</text><text>g</text></grid>'
        '<table columns="25 *"><row><text>h</text><text>i</text></row></table>'
    )
    assert [at[word][0] for word in "abcdefghi"] == [20, 55, 103.3, 27, 20, 105, 20, 20, 45]
    assert at["d"][1] - at["a"][1] == pytest.approx(40 + 9 * 1.2 / MM, abs=0.1)


def test_text_wraps_before_it_shrinks():
    for height, sizes in ((8, {9}), (6.5, {7.3})):
        words(
            f'<text width="20" height="{height}">several short words in a row</text>'.replace(
                " in a row", ""
            )
        )
        assert {round(char["size"], 1) for char in plumb(PDF).pages[0].chars} == sizes


def test_a_flow_runs_onto_more_pages_and_loses_nothing():
    lines = "{% for n in range(300) %}<text>item{{ n }}</text>{% endfor %}"
    attempt(page(f'<text>Heading</text><flow columns="2">{lines}</flow>'))
    pages = page_texts(PDF)
    assert len(pages) == 3 and all(text.startswith("Heading") for text in pages)
    assert re.findall(r"item(\d+)", " ".join(pages)) == [str(n) for n in range(300)]


def test_ampersands_and_entities_can_be_typed_plainly():
    attempt(page("<text>P&P &amp; caf&eacute; 1 < 2</text>"))
    assert text_of(PDF) == "P&P & café 1 < 2"


def test_a_copied_template_prints_the_same_and_is_never_overwritten():
    ok("build", "peasants-deck", "--seed", "1")
    before = PDF.read_bytes()
    ok("template", "peasants-deck")
    assert run("template", "peasants-deck").code == 1
    ok("build", "peasants-deck", "--seed", "1", "--templates", "my-templates")
    assert PDF.read_bytes() == before


def test_a_misplaced_template_gets_a_warning():
    write("mine/deck.xml", "")
    assert "overrides none of ours" in ok("build", "calibration", "--templates", "mine").err


def test_an_own_font_supplies_missing_characters():
    shutil.copy(bundled.FONTS / "Anton-Regular.ttf", "Extra.ttf")
    write("mine/peasants/styles.xml", '<font name="last-spare" regular="SourceSansPro-Bold.ttf"/>')
    table = "templates: mine\npeasants: {count: 1, tables: {bynames: [], names: [Wat Ƙ]}}\n"
    settings(table)
    assert "fonts: [" in run("build", "peasants-deck").err
    settings(table + "fonts: [Extra.ttf]")
    ok("build", "peasants-deck")
    assert "Wat Ƙ" in text_of(PDF)
    write("Broken.ttf", "not a font")
    settings(table + "fonts: [Broken.ttf]")
    assert "Broken.ttf: error" in run("build", "peasants-deck").err


def test_a_turned_box_is_upside_down_and_still_preflighted():
    template = '<document title="T"><page pad="%d"><box turn="180" height="50"><text>Far</text>'
    write("t/calibration.xml", template % 20 + "</box></page></document>")
    first = plumb(build("calibration", "--templates", "t")).pages[0].chars[0]
    assert first["text"] == "F" and first["matrix"][0] == -1
    assert in_mm(first)[2:] == pytest.approx((215.9 - 20, 70), abs=1)
    write("t/calibration.xml", template % 2 + "</box></page></document>")
    assert '"Far" is outside' in run("build", "calibration", "--templates", "t").err
