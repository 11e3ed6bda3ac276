"""Whatever goes wrong, the earlier PDFs stay whole and nothing is left lying about."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from playaids.cli import saving
from tests.support import ok, page_texts, run, settings, write

fcntl = pytest.importorskip("fcntl")
resource = pytest.importorskip("resource")

BUILD = ["build", "peasants-deck", "peasants-elder", "--seed"]
PLAYAIDS = [sys.executable, "-m", "playaids"]
ELDER = Path("output/peasants-elder.pdf")


def output():
    return {path.name: path.read_bytes() for path in Path("output").iterdir()}


@pytest.fixture
def earlier():
    ok(*BUILD, "old", "--players", 2)
    return output()


def refused(message):
    outcome = run(*BUILD, "new")
    return outcome.code == 1 and message in outcome.err


def test_a_read_only_file(earlier):
    ELDER.chmod(0o444)
    assert refused("peasants-elder.pdf: error: cannot be written: it is read-only")
    assert output() == earlier


def test_a_locked_file(earlier):
    with ELDER.open("rb") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        assert refused("another program has locked it")
    assert output() == earlier


def test_something_else_in_the_way():
    write("output", "a file")
    assert refused("output is not a folder")
    Path("output").unlink()
    ELDER.mkdir(parents=True)
    assert refused("something other than a file")


def test_a_rename_that_fails_puts_back_those_before_it(earlier, monkeypatch):
    replace = Path.replace

    def in_use(self, target):
        if target.name == ELDER.name:
            raise PermissionError(errno.EACCES, "in use")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", in_use)
    assert refused("Close it in any program")
    assert output() == earlier


def test_ctrl_c_between_renames_puts_back_the_old_and_removes_the_new(monkeypatch):
    old, new, last = write("output/old", "old"), Path("output/new"), Path("output/last")
    replace = Path.replace

    def interrupted(self, target):
        if target.name == last.name:
            raise KeyboardInterrupt
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        saving.save_all(dict.fromkeys((old, new, last), b"changed"))
    assert output() == {"old": b"old"}


def test_a_link_is_written_through():
    target, link = write("elsewhere/deck.pdf", "old"), Path("deck.pdf")
    link.symlink_to(target)
    saving.save_all({link: b"new"})
    assert link.is_symlink() and target.read_bytes() == b"new"


def test_a_full_disk(earlier, monkeypatch):
    room = iter([None])

    def fsync(descriptor):
        if next(room, "full"):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    assert refused("Free some disk space")
    assert output() == earlier


def test_a_real_limit_on_file_size(earlier):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    command = [sys.executable, "-B", *PLAYAIDS[1:], *BUILD, "new"]
    done = subprocess.run(command, preexec_fn=limit, capture_output=True, text=True)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert output() == earlier


def test_a_killed_build_harms_nothing_and_the_next_sweeps_up(earlier):
    dies_at_first_write = (
        "import os, sys; from playaids.cli.main import main; "
        "os.fsync = lambda _: os.kill(os.getpid(), 9); main(sys.argv[1:])"
    )
    done = subprocess.run([sys.executable, "-c", dies_at_first_write, *BUILD, "new"])
    assert done.returncode == -signal.SIGKILL
    assert output().items() > earlier.items()
    ok(*BUILD, "new")
    assert output().keys() == earlier.keys()


def test_old_litter_is_swept_and_a_running_builds_file_is_not():
    old, new = (write(f"output/.{os.getpid()}.{name}{saving.ASIDE}", "half") for name in "ab")
    os.utime(old, (0, 0))
    ok(*BUILD, "new")
    assert (old.exists(), new.exists()) == (False, True)


def test_builds_at_once_corrupt_nothing():
    builds = [
        subprocess.Popen([*PLAYAIDS, *BUILD, seed], stdout=subprocess.DEVNULL) for seed in "abc"
    ]
    assert [each.wait() for each in builds] == [0, 0, 0]
    together, whole = output(), []
    for seed in "abc":
        ok(*BUILD, seed)
        whole += output().items()
    assert len(together) == 2 and all(file in whole for file in together.items())


def test_watch_holds_its_seed_and_survives_a_mistake():
    deck = Path("output/peasants-deck.pdf")
    command = [*PLAYAIDS, "build", "peasants-deck", "--watch"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}

    def interruptible():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.alarm(120)

    with subprocess.Popen(command, preexec_fn=interruptible, **pipes) as watcher:

        def next_build():
            said = ""
            for line in watcher.stdout:
                if line.startswith("Watching"):
                    return said
                said += line
            raise AssertionError(said)

        try:
            seed = next_build().split("Seed: ")[1]
            first = deck.read_bytes()
            settings("peasants: {tables: {names: names.txt}}")
            assert "cannot read names.txt" in next_build()
            assert deck.read_bytes() == first
            write("names.txt", "Zebedee")
            assert f"Seed: {seed}" in next_build()
            assert "Zebedee" in page_texts(deck)[0]
        finally:
            watcher.send_signal(signal.SIGINT)
        assert watcher.wait() == 0
