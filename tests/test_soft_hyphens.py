"""A soft hyphen in a name or a row breaks a line, and changes nothing else."""

import pytest
from pypdf import PdfReader

from tests.support import ok, write

WORD = "Mühl\xadrad\xadwäch\xadter"


@pytest.mark.parametrize("tag", ["text", "markdown"])
def test_a_row_is_compared_without_them_and_breaks_at_them(tag):
    write("rows.csv", f"name,kind\n{WORD},guard\n")
    write("playaids.yaml", "aids: {tags: {summary: T, template: t.xml, data: {rows: rows.csv}}}")
    write(
        "t.xml",
        '<document title="T"><page pad="20" size="10">'
        '{% for row in rows if row.name == "Mühlradwächter" %}'
        f'<{tag} width="17">{{{{ row.name }}}}</{tag}>'
        "{% endfor %}</page></document>",
    )
    ok("build", "tags")
    assert PdfReader("output/tags.pdf").pages[0].extract_text().split() == ["Mühlrad-", "wächter"]


def test_a_name_is_dealt_without_them():
    def dealt(name):
        write("playaids.yaml", f"peasants: {{tables: {{names: [{name}, Ann, Tom]}}}}")
        return ok("roll", "3", "--seed", "1", "--format", "json")

    assert dealt(WORD) == dealt("Mühlradwächter")
