"""The command keeps its pictures on disk until all can be saved."""

import errno
import io
import tempfile
import tracemalloc
from pathlib import Path

import pytest

import playaids
from playaids.api.saving import save_all
from playaids.api.spool import spool
from tests.support import ok, run


def saved():
    files = filter(Path.is_file, Path("output").rglob("*"))
    return {path.relative_to("output").as_posix(): path.read_bytes() for path in files}


def test_pictures_are_kept_and_saved_without_being_held():
    tracemalloc.start()
    try:
        with spool(Path("output")) as pictures:
            for number in range(40):
                pictures[f"{number}.png"] = bytes([number]) * 500_000
            save_all(Path("output"), pictures)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 3_000_000
    assert saved() == {f"{number}.png": bytes([number]) * 500_000 for number in range(40)}
    assert list(Path().iterdir()) == [Path("output")]


@pytest.mark.parametrize(
    ("flags", "option"),
    [(["--png"], {"png": True}), (["--shop=gamecrafter"], {"shop": "gamecrafter"})],
)
def test_the_command_spools_what_python_holds_and_a_full_disk_changes_nothing(
    flags, option, monkeypatch
):
    class Full(io.BytesIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, "No space left on device")

    command = ["build", "peasants-deck", "--count", 2, *flags, "--seed"]
    ok(*command, 1)
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **_: Full())
    outcome = run(*command, 2)
    assert outcome.code == 1 and "Free some disk space" in outcome.err
    assert saved() == playaids.load(seed=1, count=2, **option).build("peasants-deck").files
