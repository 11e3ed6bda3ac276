from pathlib import Path

import pytest
from PIL import Image

from tests.press.proofing import BLUE, RED


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine/icons").mkdir(parents=True)
    Image.new("RGB", (1200, 600), RED).save("mine/wide.jpg")
    Image.new("RGB", (600, 3000), BLUE).save("mine/tall.jpg")
