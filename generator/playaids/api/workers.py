"""The one process pool, which spreads PDFs and pictures over several cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, as_completed, wait
from contextlib import contextmanager
from typing import TypeVar

from playaids.problems import InputError, Problem

T = TypeVar("T")
MOST_ON_WINDOWS = 61


def cores() -> int:
    """Returns how many workers this machine can keep busy."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_ON_WINDOWS)


def can_fork() -> bool:
    """Tells whether a worker can start as a copy, which is unsafe on macOS and beside threads."""
    return sys.platform == "linux" and threading.active_count() == 1


@contextmanager
def pool(size: int) -> Iterator[Executor | None]:
    """Gives so many workers. Gives None for none, and on a system that cannot start them."""
    if not size:
        yield None
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        workers = ProcessPoolExecutor(size, get_context("fork" if can_fork() else "spawn"), _follow)
    except (OSError, NotImplementedError):
        yield None
        return
    try:
        yield workers
    finally:
        workers.shutdown(cancel_futures=True)


def results(tasks: Iterable[Callable[[], T]], size: int) -> Generator[T, None, None]:
    """Yields results as they finish. A task is taken only when a worker is about to need it."""
    running: set[Future[T]] = set()
    try:
        with pool(size if size > 1 else 0) as workers:
            for task in tasks:
                if workers is None:
                    yield task()
                    continue
                running.add(workers.submit(task))
                if len(running) > size:
                    done, running = wait(running, return_when=FIRST_COMPLETED)
                    yield from (each.result() for each in done)
            yield from (each.result() for each in as_completed(running))
    except BrokenExecutor as error:
        fix = "It may have run out of memory. Close other programs, and build again."
        raise InputError(Problem(None, "a process that draws pictures stopped", fix)) from error


def _follow() -> None:
    """Makes a worker end with its parent, and without a word on Ctrl-C."""
    from multiprocessing import parent_process

    signal.signal(signal.SIGINT, signal.SIG_DFL)

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_it, daemon=True).start()
