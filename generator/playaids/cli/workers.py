"""Runs independent tasks on every core, in fresh processes, which every platform can start."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, as_completed, wait
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from playaids.problems import InputError, Problem

T = TypeVar("T")
MOST_ON_WINDOWS = 61


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_ON_WINDOWS)


def results(tasks: Iterable[Callable[[], T]], workers: int) -> Generator[T, None, None]:
    """As they finish. A task is taken only when a worker is about to need it."""
    pool = _pool(workers) if workers > 1 else None
    if pool is None:
        yield from (task() for task in tasks)
        return
    running: set[Future[T]] = set()
    try:
        for task in tasks:
            running.add(pool.submit(task))
            if len(running) > workers:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                while done:
                    yield done.pop().result()
        yield from (each.result() for each in as_completed(running))
    except BrokenProcessPool as error:
        fix = "It may have run out of memory. Close other programs, and build again."
        raise InputError(Problem(None, "a process that draws pictures stopped", fix)) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _pool(workers: int) -> ProcessPoolExecutor | None:
    """None on a system that has no locks to share between processes."""
    try:
        return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)
    except (OSError, NotImplementedError):
        return None


def _follow_parent() -> None:
    """Ctrl-C is the parent's to report, and a worker must not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_it, daemon=True).start()
