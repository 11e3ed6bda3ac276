from pathlib import Path

import pytest
from PIL import Image

from playaids.loading import bundled
from playaids.loading.formats.text_file import read_bytes
from playaids.press.compose import Press
from playaids.press.model.sheets import Printer
from playaids.press.template.search_path import Folders
from tests.press.proofing import BLUE, RED

FONT = (
    '<font name="text" regular="SourceSerifPro-Regular.ttf" bold="SourceSerifPro-Bold.ttf"'
    ' italic="SourceSerifPro-Italic.ttf"/>'
)


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine/icons").mkdir(parents=True)
    Image.new("RGB", (1200, 600), RED).save("mine/wide.jpg")
    Image.new("RGB", (600, 3000), BLUE).save("mine/tall.jpg")


@pytest.fixture
def compose(tmp_path):
    def sheets(body, notes="", styles="", size=10, page="", **context):
        (tmp_path / "notes.md").write_text(notes, encoding="utf-8")
        page = f'<page pad="15" size="{size}" {page}>\n{body}</page>'
        xml = f'<document title="Test">{FONT}{styles}{page}</document>'
        (tmp_path / "aid.xml").write_text(xml, encoding="utf-8")
        folders = Folders(
            [tmp_path, bundled.TEMPLATES],
            lambda path: path.read_text(encoding="utf-8"),
            read_bytes,
        )
        return Press(folders, bundled.FONTS, [], Printer("a4")).compose("aid.xml", context).sheets

    return sheets
