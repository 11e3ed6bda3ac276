"""Replaces files whole and together, or not at all: write each aside, then rename them."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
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


def save_all(files: Mapping[Path, bytes], *, durable: bool = True) -> None:
    """Only `durable` files are sure to outlast a power cut, which is slow for thousands."""
    earlier, problems = {}, []
    for path in files:
        try:
            earlier[path] = _earlier_bytes(path)
        except OSError as error:
            problems.append(_problem(path, error))
    if problems:
        raise InputError(*problems)
    try:
        with ExitStack() as tidy, ExitStack() as undo:
            asides = {}
            for path, data in files.items():
                asides[path] = _write_aside(path, data, tidy, durable=durable)
            for path, aside in asides.items():
                undo.callback(_restore, path, earlier[path])
                aside.replace(path.resolve())
            undo.pop_all()
    except OSError as error:
        raise InputError(_problem(path, error)) from error


def save_each(
    folder: Path, files: Callable[[], Iterable[tuple[str, bytes]]]
) -> tuple[Path, list[str], list[Problem]]:
    """One by one, as they are made. It returns its problems, so that a worker can run it."""
    names = []
    try:
        for name, data in files():
            save_all({folder / name: data}, durable=False)
            names.append(name)
    except InputError as error:
        return folder, names, list(error.problems)
    return folder, names, []


def save_new(files: Mapping[Path, bytes], fix: str) -> None:
    message = "this is already here, and is never overwritten"
    if taken := [Problem(Place(path), message, fix) for path in files if os.path.lexists(path)]:
        raise InputError(*taken)
    save_all(files)


def sweep(folder: Path) -> None:
    """Removes what a killed build left, but not what a running one is writing."""
    for path in folder.glob(f".*{ASIDE}"):
        with suppress(OSError, ValueError, OverflowError):
            if time.time() - path.stat().st_mtime > ABANDONED_SECONDS or _writer_is_gone(path):
                path.unlink()


def _writer_is_gone(aside: Path) -> bool:
    try:
        if sys.platform != "win32":  # There, signal 0 is Ctrl-C.
            os.kill(int(aside.name.split(".")[1]), 0)
    except ProcessLookupError:
        return True
    return False


def _write_aside(path: Path, data: bytes, tidy: ExitStack, *, durable: bool = True) -> Path:
    aside = path.resolve().with_name(f".{os.getpid()}.{os.urandom(6).hex()}{ASIDE}")
    tidy.callback(aside.unlink, missing_ok=True)
    with aside.open("xb") as file:
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())
    return aside


def _restore(path: Path, data: bytes | None) -> None:
    with suppress(OSError), ExitStack() as tidy:
        if data is None:
            path.resolve().unlink()
        else:
            _write_aside(path, data, tidy).replace(path.resolve())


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
    if not path.is_file():
        raise OSError(errno.EISDIR, "something other than a file has that name")
    if not path.stat().st_mode & 0o222:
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


def _problem(path: Path, error: OSError) -> Problem:
    fix = FIXES.get(error.errno or 0, "Choose another place to write.")
    message = f"cannot be written: {error.strerror}. The earlier files are unchanged"
    return Problem(Place(path), message, fix)
