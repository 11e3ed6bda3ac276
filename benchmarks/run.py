"""Runs playaids and its peers, interleaved, and prints their medians and ratios."""

import argparse
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from long_adventure import long_adventure

HERE = Path(__file__).resolve().parent
PEERS = {"floor": "floor.py", "Typst": "with_typst.py", "WeasyPrint": "with_weasyprint.py"}
SECOND_BUILD = [sys.executable, str(HERE / "second_build.py")]
PLAYAIDS = [sys.executable, "-m", "playaids"]
SEED = ["--seed", "1387"]
BUILD = [*PLAYAIDS, "build", *SEED, "--paper", "letter", "--out", "."]
PICTURES = [*BUILD, "peasants-deck", "--count", "2000", "--duplex", "long-edge", "--png"]
RULE = "| --- " * 5 + "|"
COMPARED = [(f"playaids {count}", f"{peer} {count}") for count in (27, 2700) for peer in PEERS]
COMPARED.append(("playaids 27, second build", "Typst 27"))
ROOMS = 80
"""As many as make an adventure of twenty pages."""
KIT, ADVENTURE, LONGER = "playaids peasants' kit", "playaids adventure", "playaids adventure × 10"
COMPARED += [(ADVENTURE, KIT), (LONGER, ADVENTURE)]
SPELLS, MORE_SPELLS = "playaids 2000 spells", "playaids 20000 spells"
SPELL_PEERS = {
    "Typst 2000 spells": ["with_typst.py"],
    "Typst 2000 spells, shrunk to fit": ["with_typst.py", "fit"],
    "WeasyPrint 2000 spells": ["with_weasyprint.py"],
}
COMPARED += [*[(SPELLS, peer) for peer in SPELL_PEERS], (MORE_SPELLS, SPELLS)]
RUN_ONCE = (MORE_SPELLS, "WeasyPrint 2000 spells")


class Result(NamedTuple):
    seconds: float
    cpu: float
    memory: float
    size: float


def commands(scratch: Path, *, slow: bool) -> dict[str, list[str]]:
    """Returns each row's command by its name, after dealing the peers' decks into `scratch`."""
    found = {"playaids 27, second build": SECOND_BUILD}
    for count in ("27", "2700"):
        # Another process deals, because a child's peak memory starts from this one's.
        deal = [sys.executable, str(HERE / "peers/deal.py"), count, SEED[1]]
        (deck := scratch / f"{count}.json").write_bytes(subprocess.check_output(deal))
        found[f"playaids {count}"] = [*BUILD, "peasants-deck", "--count", count]
        for peer, script in PEERS.items():
            if slow or (peer, count) != ("WeasyPrint", "2700"):
                peer_script = str(HERE / "peers" / script)
                found[f"{peer} {count}"] = [sys.executable, peer_script, str(deck), "x.pdf"]
    if slow:
        found["playaids 10000"] = [*BUILD, "peasants-deck", "--count", "10000"]
    return (
        found
        | adventures(scratch)
        | spells(scratch)
        | {
            "playaids every aid": BUILD,
            "playaids roll": [*PLAYAIDS, "roll", *SEED],
            "playaids attack": [*PLAYAIDS, "attack", "ATC", "--grit", "3"],
            "playaids --help": [*PLAYAIDS, "--help"],
        }
    )


def adventures(scratch: Path) -> dict[str, list[str]]:
    """Returns the rows for an adventure for no game, after writing its text into `scratch`."""
    found = {KIT: [*BUILD, "peasants-kit"]}
    for name, rooms in ((ADVENTURE, ROOMS), (LONGER, 10 * ROOMS)):
        (file := scratch / f"rooms-{rooms}.md").write_text(long_adventure(rooms), encoding="utf-8")
        found[name] = [*BUILD, str(file)]
    return found


def spells(scratch: Path) -> dict[str, list[str]]:
    """Returns the rows for cards from a spreadsheet, after writing the sheets into `scratch`."""
    found, deck = {}, str(scratch / "spells.json")
    for name, count, *for_peers in ((SPELLS, "2000", deck), (MORE_SPELLS, "20000")):
        (sheet := scratch / count / "spells.csv").parent.mkdir()
        write = [sys.executable, str(HERE / "spells.py"), count, str(sheet), *for_peers]
        subprocess.run(write, check=True)
        found[name] = [*BUILD, str(sheet)]
    for name, (script, *flags) in SPELL_PEERS.items():
        found[name] = [sys.executable, str(HERE / "peers" / script), deck, "x.pdf", *flags]
    return found


def measure(command: list[str]) -> Result:
    """Runs a command in a fresh folder. Memory and size are in MB."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as printed:
        started, sampled = time.perf_counter(), 0.0
        child = subprocess.Popen(command, cwd=folder, stdout=printed)
        while not (ended := os.wait4(child.pid, os.WNOHANG if command is PICTURES else 0))[0]:
            sampled = max(sampled, family_memory(child.pid))
            time.sleep(0.05)
        _, status, usage = ended
        seconds, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"failed: {' '.join(command)}")
        if command is SECOND_BUILD:
            printed.seek(0)
            seconds, cpu = map(float, printed.read().split())
        files = Path(folder).rglob("*.png" if command is PICTURES else "*.pdf")
        size = sum(file.stat().st_size for file in files)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Result(seconds, cpu, max(peak, sampled), size / 1e6)


def family_memory(pid: int) -> float:
    """Returns the resident MB of a process and all that it started on Linux, and elsewhere 0."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(family_memory(int(c)) for c in children)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--slow", action="store_true", help="add WeasyPrint 2700 and our 10000")
    parser.add_argument("--pictures", action="store_true", help="time only --png, on 2000 cards")
    parser.add_argument("--adventures", action="store_true", help="time only long adventures")
    parser.add_argument("--cards", action="store_true", help="time only cards from a spreadsheet")
    flags = parser.parse_args()
    subprocess.run([sys.executable, str(HERE.parent / "scripts/compile.py")], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        if flags.cards:
            work = spells(Path(scratch))
        elif flags.pictures or flags.adventures:
            work = {"--png": PICTURES} if flags.pictures else adventures(Path(scratch))
        else:
            work = commands(Path(scratch), slow=flags.slow)
        runs: dict[str, list[Result]] = {name: [] for name in work}
        for number in range(1, flags.rounds + 1):
            print(f"round {number} of {flags.rounds}", file=sys.stderr)
            for name, command in work.items():
                if number == 1 or name not in RUN_ONCE:
                    runs[name].append(measure(command))
    medians = {n: Result(*map(statistics.median, zip(*r, strict=True))) for n, r in runs.items()}
    timed = ["reportlab", "typst", "weasyprint"] if SPELLS in work else ["reportlab"]
    packages = ", ".join(f"{name} {version(name)}" for name in timed)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    print(f"{packages}; medians of {flags.rounds} rounds\n")
    print("| Work | Seconds | CPU seconds | Peak memory, MB | Output, MB |", RULE, sep="\n")
    for name, (seconds, cpu, memory, size) in medians.items():
        megabytes = f"{size:.2f}" if size else ""
        print(f"| {name} | {seconds:.2f} | {cpu:.2f} | {memory:.0f} | {megabytes} |")
    print("\n| Ratio | Time | CPU time | Peak memory | Output |", RULE, sep="\n")
    for ours, theirs in COMPARED:
        if theirs in medians:
            ratios = [f"{a / b:.2f}" for a, b in zip(medians[ours], medians[theirs], strict=True)]
            print(f"| {ours} / {theirs} | {' | '.join(ratios)} |")


if __name__ == "__main__":
    main()
