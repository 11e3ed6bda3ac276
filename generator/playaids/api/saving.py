"""Replaces files whole and together, or not at all: write each aside, then rename them."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from playaids.problems import InputError, Place, Problem

ASIDE = ".playaids-aside"
CLOSE_IT = "Close it in any program that has it open, or write somewhere else."
FIXES = {
    errno.ENOSPC: "Free some disk space, or write somewhere else.",
    errno.EFBIG: "Free some disk space, or write somewhere else.",
    errno.EAGAIN: CLOSE_IT,
    errno.EACCES: f"Make it writable. {CLOSE_IT}",
    errno.ELOOP: "Delete the link, or write somewhere else.",
}


def save_all(folder: Path, files: Mapping[str, bytes], replaces: Iterable[str] = ()) -> list[Path]:
    """Writes the files under `folder`, and then deletes other files that match `replaces`.

    The folder may be a link, but no link inside it is followed.
    """
    placed, path = {folder / name: data for name, data in files.items()}, folder
    try:
        with ExitStack() as hold, ExitStack() as undo:
            _make_folder(folder, undo)
            hold.enter_context(_locked(folder))
            earlier = _earlier_files(folder, placed, undo)
            for parent in {path.parent for path in placed}:
                _remove(parent.glob(f".*{ASIDE}"))  # A build that was killed left these.
            asides = {}
            for path, data in placed.items():
                asides[path] = _write_aside(path, data, undo)
            for path, aside in asides.items():
                undo.callback(_restore, path, earlier[path])
                aside.replace(path)
            undo.pop_all()
            _remove(
                old for pattern in replaces for old in folder.glob(pattern) if old not in placed
            )
    except OSError as error:
        raise InputError(_problem(path, error)) from error
    return list(placed)


def save_file(path: Path, data: bytes) -> None:
    """Writes one file that the user named, which may therefore be a link."""
    target = path.resolve() if path.is_symlink() else path
    save_all(target.parent, {target.name: data})


def save_new(folder: Path, files: Mapping[str, bytes], fix: str) -> list[Path]:
    """Writes the files unless any of them exists."""
    taken = [folder / name for name in files if os.path.lexists(folder / name)]
    if taken:
        message = "this is already here, and is never overwritten"
        raise InputError(*(Problem(Place(path), message, fix) for path in taken))
    return save_all(folder, files)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Makes other builds wait, so that the folder never holds a mix of two."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # Some network drives have no locks.
                held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in reversed([folder, *folder.parents]):
        if not os.path.lexists(each):
            each.mkdir(exist_ok=True)
            undo.callback(_remove_folder, each)
    if not folder.is_dir():
        raise OSError(errno.ENOTDIR, f"{folder} is not a folder")
    if sys.platform != "win32" and not folder.stat().st_mode & 0o222:
        raise OSError(errno.EACCES, "its folder is read-only")


def _earlier_files(
    folder: Path, paths: Iterable[Path], undo: ExitStack
) -> dict[Path, bytes | None]:
    """Returns what each path holds now. Raises a problem for each that may not be replaced."""
    earlier, problems, ready = {}, [], {folder}
    for path in paths:
        inside = [path, *path.parents][: len(path.relative_to(folder).parts)]
        link = next(filter(Path.is_symlink, inside), None)
        try:
            if link:
                raise OSError(errno.ELOOP, "it is a link, which could lead out of the folder")
            if path.parent not in ready:
                _make_folder(path.parent, undo)
                ready.add(path.parent)
            earlier[path] = _earlier_bytes(path)
        except OSError as error:
            problems.append(_problem(link or path, error))
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return earlier


def _earlier_bytes(path: Path) -> bytes | None:
    """Reads a file, and proves that it may be replaced: a rename ignores locks and read-only."""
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


def _write_aside(path: Path, data: bytes, undo: ExitStack) -> Path:
    aside = path.with_name(f".{os.urandom(6).hex()}{ASIDE}")
    undo.callback(_remove, [aside])
    with aside.open("xb") as file:
        file.write(data)
        if path.suffix != ".png":  # Making thousands of pictures outlast a power cut is slow.
            file.flush()
            os.fsync(file.fileno())
    return aside


def _restore(path: Path, data: bytes | None) -> None:
    with suppress(OSError), ExitStack() as tidy:
        if data is None:
            path.unlink()
        else:
            _write_aside(path, data, tidy).replace(path)


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        with suppress(OSError):
            path.unlink()


def _remove_folder(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _problem(path: Path, error: OSError) -> Problem:
    fix = FIXES.get(error.errno or 0, "Choose another place to write.")
    message = f"cannot be written: {error.strerror}. The earlier files are unchanged"
    return Problem(Place(path), message, fix)
