"""Does a piece of work in a copy of this process, while this one does something else."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TypeVar

T = TypeVar("T")


def is_available() -> bool:
    """Forking is unsafe on macOS and beside threads, and Windows has none."""
    if sys.platform != "linux":
        return False
    return len(os.sched_getaffinity(0)) > 1 and threading.active_count() == 1


@contextmanager
def meanwhile(work: Callable[[], T]) -> Iterator[Callable[[], T | None]]:
    """Gives a function that waits for the result. That is None if the work failed in any way."""
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as inbox, os.fdopen(writing, "wb") as outbox:
        try:
            child = os.fork()
        except OSError:
            yield lambda: None
            return
        if child == 0:
            try:
                inbox.close()
                pickle.dump(work(), outbox)
                outbox.flush()
            finally:
                os._exit(0)
        outbox.close()

        @cache
        def result() -> T | None:
            try:
                made: T = pickle.load(inbox)
            except (EOFError, pickle.UnpicklingError):
                return None
            return made

        try:
            yield result
        finally:
            # Where SIGCHLD is ignored, a child that has ended is already gone.
            with suppress(ProcessLookupError, ChildProcessError):
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
