"""Progress for long work, and bars for charts."""

import sys
from time import monotonic
from types import TracebackType

BAR_WIDTH = 30
QUIET_SECONDS = {"terminal": 0.5, "log": 1.0}
SECONDS_BETWEEN = {"terminal": 0.1, "log": 5.0}


def bar(share: float) -> str:
    return "#" * round(share * BAR_WIDTH)


class ProgressBar:
    """Shows slow work as a bar on a terminal, and if asked, as a rare line in a log."""

    def __init__(self, *, in_logs: bool = False) -> None:
        self._medium = "terminal" if sys.stderr.isatty() else "log"
        self._next = monotonic() + QUIET_SECONDS[self._medium]
        self._drawn = 0
        if self._medium == "log" and not in_logs:
            self._next = float("inf")

    def __call__(self, work: str, share: float) -> None:
        if monotonic() < self._next:
            return
        self._next = monotonic() + SECONDS_BETWEEN[self._medium]
        if self._medium == "log":
            print(f"{work}: {share:.0%} done", file=sys.stderr, flush=True)
            return
        line = f"[{bar(share):<{BAR_WIDTH}}] {share:4.0%} {work}"
        print(f"\r{line:<{self._drawn}}", end="", file=sys.stderr, flush=True)
        self._drawn = len(line)

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        if self._drawn:
            print(f"\r{'':<{self._drawn}}\r", end="", file=sys.stderr, flush=True)
