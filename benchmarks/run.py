"""Runs playaids and its peers as whole processes, interleaved, and prints the ratios.

python benchmarks/run.py [--rounds N] [--slow] [--pictures PYTHON]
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
COMPILE = PEERS.parents[1] / "scripts" / "compile.py"
SEED = ["--seed", "1387"]
RULE = "| --- " * 5 + "|"
COMPARED = (
    ("playaids 27", "floor 27"),
    ("playaids 27", "Typst 27"),
    ("playaids 27", "WeasyPrint 27"),
    ("playaids 2700", "floor 2700"),
    ("playaids 2700", "Typst 2700"),
    ("playaids 2700", "WeasyPrint 2700"),
)


class Result(NamedTuple):
    seconds: float
    cpu: float
    memory: float
    size: float


def write_deck(count: int, path: Path) -> None:
    """In another process, because a child's peak memory starts from this one's."""
    deal = [sys.executable, str(PEERS / "deal.py"), str(count), SEED[1]]
    path.write_bytes(subprocess.check_output(deal))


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
    if slow:
        found["playaids 10000"] = [*build, "peasants-deck", "--count", "10000"]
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
    return Result(
        seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6, size / 1e6
    )


def family_memory(pid: int) -> float:
    """The resident MB of a process and all that it started, from Linux's /proc. Elsewhere, 0."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(family_memory(int(c)) for c in children)


def measure_pictures(command: list[str]) -> Result:
    """Memory is sampled, and is the sum over all the processes."""
    plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment = None if command[0] == sys.executable else plain
    with tempfile.TemporaryDirectory() as folder:
        started, before, memory = time.perf_counter(), os.times(), 0.0
        child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, env=environment)
        while child.poll() is None:
            memory = max(memory, family_memory(child.pid))
            time.sleep(0.05)
        seconds, after = time.perf_counter() - started, os.times()
        if child.returncode:
            sys.exit(f"failed: {' '.join(command)}")
        size = sum(file.stat().st_size for file in Path(folder).rglob("*.png"))
    return Result(seconds, sum(after[2:4]) - sum(before[2:4]), memory, size / 1e6)


def compare_pictures(other_python: Path, cards: int, rounds: int) -> None:
    flags = ["--count", str(cards), "--duplex", "long-edge", "--png", "--paper", "letter", *SEED]
    build = ["-m", "playaids", "build", "peasants-deck", *flags]
    pythons = {"this version": sys.executable, "the other": str(other_python)}
    runs = [[measure_pictures([each, *build]) for each in pythons.values()] for _ in range(rounds)]
    print(f"{cards} two-sided cards, {os.cpu_count()} cores; medians of {rounds} rounds\n")
    print("| Version | Seconds | CPU seconds | Peak memory, MB | Pictures, MB |", RULE, sep="\n")
    for name, results in zip(pythons, zip(*runs, strict=True), strict=True):
        medians = (f"{statistics.median(column):.1f}" for column in zip(*results, strict=True))
        print(f"| {name} | {' | '.join(medians)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument(
        "--slow", action="store_true", help="add WeasyPrint 2700 and playaids 10000"
    )
    parser.add_argument(
        "--pictures",
        metavar="PYTHON",
        type=Path,
        help="only time --png, against the playaids that this Python has installed",
    )
    parser.add_argument("--cards", type=int, default=2000, help="how many, with --pictures")
    arguments = parser.parse_args()
    subprocess.run([sys.executable, str(COMPILE)], check=True)
    if arguments.pictures:
        compare_pictures(arguments.pictures.absolute(), arguments.cards, arguments.rounds)
        return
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
    print("| Work | Seconds | CPU seconds | Peak memory, MB | PDF, MB |", RULE, sep="\n")
    for name, (seconds, cpu, memory, size) in medians.items():
        megabytes = f"{size:.2f}" if size else ""
        print(f"| {name} | {seconds:.2f} | {cpu:.2f} | {memory:.0f} | {megabytes} |")
    print("\n| Ours, as a share of | Time | CPU time | Peak memory | PDF |", RULE, sep="\n")
    for ours, theirs in COMPARED:
        if theirs in medians:
            ratios = [f"{a / b:.2f}" for a, b in zip(medians[ours], medians[theirs], strict=True)]
            print(f"| {theirs} | {' | '.join(ratios)} |")


if __name__ == "__main__":
    main()
