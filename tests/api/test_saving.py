"""Whatever goes wrong, the earlier PDFs stay whole and nothing is left lying about."""

import errno
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import playaids
from playaids.api import saving
from tests.support import ok, page_texts, run, settings, write

fcntl = pytest.importorskip("fcntl")
resource = pytest.importorskip("resource")

BUILD = ["build", "peasants-deck", "peasants-elder", "--seed"]
PLAYAIDS = [sys.executable, "-m", "playaids"]
ELDER = Path("output/peasants-elder.pdf")


def output():
    return {
        str(path.relative_to("output")): path.is_file() and path.read_bytes()
        for path in Path("output").rglob("*")
    }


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


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_a_rename_that_fails_puts_back_those_before_it(earlier, monkeypatch, has_hard_links):
    replace = Path.replace
    if not has_hard_links:
        monkeypatch.setattr(Path, "hardlink_to", lambda *_: os.link("", ""))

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
        saving.save_all(old.parent, {path.name: b"changed" for path in (old, new, last)})
    assert output() == {"old": b"old"}


def test_a_file_or_folder_that_the_user_names_may_be_a_link():
    target = write("elsewhere/card.pdf", "old")
    Path("card.pdf").symlink_to(target)
    Path("output").symlink_to("elsewhere")
    ok("roll", "--pdf", "card.pdf")
    ok(*BUILD, "new")
    assert Path("card.pdf").is_symlink() and target.read_bytes().startswith(b"%PDF")
    assert Path("elsewhere", ELDER.name).is_file()


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("peasants-elder.pdf", "peasants-elder/page-009.png"),
        ("peasants-elder.pdf", "nothing-yet"),
        ("png", "."),
        ("png/peasants-elder", "peasants-elder"),
    ],
)
def test_no_link_inside_the_folder_is_followed(link, target):
    precious = write("home/peasants-elder/page-009.png", "precious")
    Path("output", link).parent.mkdir(parents=True)
    Path("output", link).symlink_to(Path("home", target).resolve())
    outcome = run("build", "peasants-elder", "--png")
    assert outcome.code == 1 and f"output/{link}: error: cannot be written: it is a" in outcome.err
    assert [path for path in Path("home").rglob("*") if path.is_file()] == [precious]
    assert precious.read_text() == "precious"


def test_a_disk_that_fills_among_the_pictures_changes_nothing(monkeypatch):
    ok("build", "peasants-deck", "--count", 4, "--png")
    before, write_aside = output(), saving._write_aside

    def full(path, *rest):
        if path.name == "tabletop.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_aside(path, *rest)

    monkeypatch.setattr(saving, "_write_aside", full)
    assert run("build", "peasants-deck", "peasants-sheet", "--count", 2, "--png").code == 1
    assert output() == before


def test_a_saved_object_names_the_folder_that_it_is_saved_in():
    playaids.load(count=1, png=True).build("peasants-deck").save("elsewhere")
    assert "/elsewhere/png/" in Path("elsewhere/png/peasants-deck/tabletop.json").read_text()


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


def test_a_second_save_waits_until_the_first_is_whole(monkeypatch):
    def save(data):
        saving.save_all(Path("output"), {"a": data, "b": data})

    second, replace = threading.Thread(target=save, args=[b"second"]), Path.replace

    def start_another(self, target):
        if target.name == "b" and not second.ident:
            second.start()
            second.join(0.3)
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", start_another)
    save(b"first")
    second.join()
    assert output() == {"a": b"second", "b": b"second"}


def test_builds_at_once_leave_the_files_of_one():
    builds = [
        subprocess.Popen([*PLAYAIDS, *BUILD, seed], stdout=subprocess.DEVNULL) for seed in "abc"
    ]
    assert [each.wait() for each in builds] == [0, 0, 0]
    together, whole = output(), []
    for seed in "abc":
        ok(*BUILD, seed)
        whole.append(output())
    assert together in whole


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
