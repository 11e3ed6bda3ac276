"""Runs playaids and its peers as whole processes, interleaved, and prints the ratios.

python benchmarks/run.py [--rounds N] [--slow]
"""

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

PEERS = Path(__file__).resolve().parent / "peers"
PLAYAIDS = [sys.executable, "-m", "playaids"]
SEED = ["--seed", "1387"]
TARGETS = (
    ("Deck of 2,700: time against Typst", "playaids 2700", "Typst 2700", "seconds", 1),
    ("Deck of 2,700: memory against Typst", "playaids 2700", "Typst 2700", "memory", 0.25),
    ("Deck of 2,700: file size against Typst", "playaids 2700", "Typst 2700", "size", 0.25),
    ("The same, Typst untagged: time", "playaids 2700", "Typst untagged 2700", "seconds", 1),
    ("The same, Typst untagged: memory", "playaids 2700", "Typst untagged 2700", "memory", 0.25),
    ("The same, Typst untagged: file size", "playaids 2700", "Typst untagged 2700", "size", 0.25),
    ("Deck of 27 against the floor", "playaids 27", "floor 27", "seconds", 3),
    ("Every aid against WeasyPrint's 27", "playaids every aid", "WeasyPrint 27", "seconds", 1),
    ("roll against the floor's 27", "playaids roll", "floor 27", "seconds", 2),
    ("attack against the floor's 27", "playaids attack", "floor 27", "seconds", 2),
    ("--help against the floor's 27", "playaids --help", "floor 27", "seconds", 2),
    ("Deck of 10,000 against 1,000", "playaids 10000", "playaids 1000", "seconds", 11),
)


class Result(NamedTuple):
    seconds: float
    memory: float
    size: float


def write_deck(count: int, path: Path) -> None:
    """In other processes, because a child's peak memory starts from this one's."""
    roll = [*PLAYAIDS, "roll", str(count), *SEED, "--format", "json"]
    peasants = subprocess.check_output(roll, cwd=path.parent)
    add_text = [sys.executable, str(PEERS / "card_text.py")]
    path.write_bytes(subprocess.check_output(add_text, input=peasants))


def commands(scratch: Path, *, slow: bool) -> dict[str, list[str]]:
    build = [*PLAYAIDS, "build", *SEED, "--paper", "letter", "--out", "."]
    peers = {"floor": "floor.py", "Typst": "with_typst.py", "WeasyPrint": "with_weasyprint.py"}
    found = {}
    for count in (27, 2700):
        write_deck(count, deck := scratch / f"{count}.json")
        found[f"playaids {count}"] = [*build, "peasants-deck", "--count", str(count)]
        for peer, script in peers.items():
            if slow or (peer, count) != ("WeasyPrint", 2700):
                found[f"{peer} {count}"] = [sys.executable, str(PEERS / script), str(deck), "x.pdf"]
    found["Typst untagged 2700"] = [*found["Typst 2700"], "--untagged"]
    for count in (1000, 10000):
        found[f"playaids {count}"] = [*build, "peasants-deck", "--count", str(count)]
    return found | {
        "playaids every aid": build,
        "playaids roll": [*PLAYAIDS, "roll", *SEED],
        "playaids attack": [*PLAYAIDS, "attack", "ATC", "--grit", "3"],
        "playaids --help": [*PLAYAIDS, "--help"],
    }


def measure(command: list[str]) -> Result:
    """In a fresh folder. Memory and size are in MB."""
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"failed: {' '.join(command)}")
        size = sum(file.stat().st_size for file in Path(folder).glob("*.pdf"))
    unit = 1 if sys.platform == "darwin" else 1024
    return Result(seconds, usage.ru_maxrss * unit / 1e6, size / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--slow", action="store_true", help="add WeasyPrint's deck of 2,700")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = commands(Path(scratch), slow=arguments.slow)
        runs: dict[str, list[Result]] = {name: [] for name in work}
        for number in range(1, arguments.rounds + 1):
            print(f"round {number} of {arguments.rounds}", file=sys.stderr)
            for name, command in work.items():
                runs[name].append(measure(command))
    medians = {n: Result(*map(statistics.median, zip(*r, strict=True))) for n, r in runs.items()}
    packages = ", ".join(f"{name} {version(name)}" for name in ("reportlab", "typst", "weasyprint"))
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    print(f"{packages}; medians of {arguments.rounds} rounds\n")
    print("| Work | Seconds | Peak memory, MB | PDF, MB |\n| --- | --- | --- | --- |")
    for name, (seconds, memory, size) in medians.items():
        print(f"| {name} | {seconds:.2f} | {memory:.0f} | {f'{size:.2f}' if size else ''} |")
    print("\n| Ratio | Measured | Target | |\n| --- | --- | --- | --- |")
    for label, ours, theirs, quantity, target in TARGETS:
        ratio = getattr(medians[ours], quantity) / getattr(medians[theirs], quantity)
        print(f"| {label} | {ratio:.2f} | {target} | {'met' if ratio <= target else 'MISSED'} |")


if __name__ == "__main__":
    main()
