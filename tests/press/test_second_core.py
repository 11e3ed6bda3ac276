"""A build on two cores is the build on one."""

import os
import sys
from pathlib import Path

import pytest

from playaids.cli import second_core
from playaids.cli.main import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
PAGE = '<document title="T"><page pad="20"><text>{}</text></page></document>'


def test_the_work_is_done_in_another_process():
    with second_core.meanwhile(os.getpid) as result:
        assert result() not in (None, os.getpid())


def test_work_that_fails_has_no_result():
    with second_core.meanwhile(lambda: 1 / 0) as result:
        assert result() is None


@pytest.mark.parametrize(("text", "code"), [("Coo", 0), ("{{ nothing }}", 1)])
def test_the_files_and_messages_are_the_same(text, code, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("mine/pigeons").mkdir(parents=True)
    Path("mine/pigeons/words.xml").write_text('{% include "extra.xml" %}')
    Path("mine/extra.xml").write_text(PAGE.format(text))
    command = ["build", "peasants-sheet", "pigeons-words", "--seed", "1", "--templates", "mine"]
    runs = []
    for available in (True, False):
        monkeypatch.setattr(second_core, "is_available", lambda answer=available: answer)
        assert main(command) == code
        files = {path.name: path.read_bytes() for path in tmp_path.rglob("*.pdf")}
        runs.append((files, capsys.readouterr()))
    assert runs[0] == runs[1]
    assert len(runs[0][0]) == (0 if code else 2)
