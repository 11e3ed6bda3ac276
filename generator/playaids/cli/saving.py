"""Replaces files whole and together, or not at all."""

import errno
import os
import signal
import stat
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from playaids.problems import InputError, Place, Problem

ASIDE = ".playaids-aside"
ABANDONED_SECONDS = 60
CLOSE_IT = "Close it in any program that has it open, or write somewhere else."
FIXES = {
    errno.ENOSPC: "Free some disk space, or write somewhere else.",
    errno.EFBIG: "Free some disk space, or write somewhere else.",
    errno.EAGAIN: CLOSE_IT,
    errno.EACCES: f"Make it writable. {CLOSE_IT}",
}


def save_all(files: Mapping[Path, bytes]) -> None:
    earlier, problems = {}, []
    for path in files:
        try:
            earlier[path] = _earlier_bytes(path)
        except OSError as error:
            problems.append(_problem(path, error))
    if problems:
        raise InputError(*problems)
    replaced: list[Path] = []
    with _uninterrupted(), ExitStack() as cleanup:
        try:
            written = {}
            for path, data in files.items():
                written[path] = cleanup.enter_context(_Aside(path, data))
            for path, aside in written.items():
                aside.swap_in()
                replaced.append(path)
        except OSError as error:
            _restore({each: earlier[each] for each in replaced})
            raise InputError(_problem(path, error)) from error


def save_new(files: Mapping[Path, bytes], fix: str) -> None:
    message = "this is already here, and is never overwritten"
    if taken := [Problem(Place(path), message, fix) for path in files if os.path.lexists(path)]:
        raise InputError(*taken)
    save_all(files)


def sweep(folder: Path) -> None:
    """Removes what a build that was killed outright left, on a system without unnamed files."""
    for path in folder.glob(f".*{ASIDE}"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > ABANDONED_SECONDS:
                path.unlink()


def _problem(path: Path, error: OSError) -> Problem:
    fix = FIXES.get(error.errno or 0, "Choose another place to write.")
    message = f"cannot be written: {error.strerror}. The earlier files are unchanged"
    return Problem(Place(path), message, fix)


def _earlier_bytes(path: Path) -> bytes | None:
    """Also proves that the file may be replaced: a rename would ignore locks and read-only."""
    with suppress(FileExistsError):
        path.parent.mkdir(parents=True)
    if not path.parent.is_dir():
        raise OSError(errno.ENOTDIR, f"{path.parent} is not a folder")
    if sys.platform != "win32" and not path.parent.stat().st_mode & 0o222:
        raise OSError(errno.EACCES, "its folder is read-only")
    if not path.exists():
        return None
    if not stat.S_ISREG(mode := path.stat().st_mode):
        raise OSError(errno.EISDIR, "something other than a file has that name")
    if not mode & 0o222:
        raise OSError(errno.EACCES, "it is read-only")
    with path.open("r+b") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
                fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except OSError as error:
                if error.errno in (errno.EAGAIN, errno.EACCES):
                    raise OSError(errno.EAGAIN, "another program has locked it") from error
        return file.read()


def _restore(earlier: Mapping[Path, bytes | None]) -> None:
    for path, data in earlier.items():
        with suppress(OSError):
            if data is None:
                path.unlink()
            else:
                with _Aside(path, data) as aside:
                    aside.swap_in()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C and `kill` back for the moment that saving takes."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Aside:
    """The new bytes, beside their target. On Linux they have no name until they are whole."""

    def __init__(self, target: Path, data: bytes) -> None:
        self._target, self._data = target.resolve(), data
        self._name = self._target.with_name(f".{os.urandom(6).hex()}{ASIDE}")
        self._unnamed: int | None = None

    def __enter__(self) -> "_Aside":
        try:
            if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
                with suppress(OSError):
                    self._unnamed = os.open(self._target.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)
            self._write(None if self._unnamed is None else os.dup(self._unnamed))
        except OSError:
            self.__exit__()
            raise
        return self

    def _write(self, unnamed: int | None) -> None:
        with self._name.open("xb") if unnamed is None else os.fdopen(unnamed, "wb") as file:
            file.write(self._data)
            file.flush()
            os.fsync(file.fileno())

    def swap_in(self) -> None:
        if self._unnamed is not None:
            try:
                # Any src_dir_fd makes Python call linkat, which can follow the /proc link.
                os.link(f"/proc/self/fd/{self._unnamed}", self._name, src_dir_fd=self._unnamed)
            except OSError:
                self._write(None)
        self._name.replace(self._target)

    def __exit__(self, *_: object) -> None:
        if self._unnamed is not None:
            os.close(self._unnamed)
        self._name.unlink(missing_ok=True)
