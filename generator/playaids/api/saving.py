"""Replaces files whole and together, or not at all: write each aside, then rename them."""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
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


def save_all(
    folder: Path, files: Mapping[str, bytes], tidy: Callable[[list[Path]], None] | None = None
) -> list[Path]:
    """Writes the files under `folder`, and then gives `tidy` their paths while it is still locked.

    The folder may be a link, but no link inside it is followed.
    """
    placed, path = {folder / name: name for name in files}, folder
    try:
        with ExitStack() as hold, ExitStack() as undo:
            _make_folder(folder, undo)
            hold.enter_context(_locked(folder))
            _prepare(folder, placed, undo)
            for parent in {path.parent for path in placed}:
                _remove(parent.glob(f".*{ASIDE}"))  # A build that was killed left these.
            asides, earlier = {}, {}
            for path, name in placed.items():
                asides[path] = _write_aside(path, files[name], undo)
                earlier[path] = _keep_aside(path, undo)
            for path, aside in asides.items():
                undo.callback(_restore, path, earlier[path])
                aside.replace(path)
            undo.pop_all()
            _remove(filter(None, earlier.values()))
            if tidy:
                tidy(list(placed))
    except OSError as error:
        raise InputError(unwritable(path, error)) from error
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


def _prepare(folder: Path, paths: Iterable[Path], undo: ExitStack) -> None:
    """Makes the folders that are needed. Raises a problem for each path that may not be written."""
    problems, ready = [], {folder}
    for path in paths:
        inside = [path, *path.parents][: len(path.relative_to(folder).parts)]
        link = next(filter(Path.is_symlink, inside), None)
        try:
            if link:
                raise OSError(errno.ELOOP, "it is a link, which could lead out of the folder")
            if path.parent not in ready:
                _make_folder(path.parent, undo)
                ready.add(path.parent)
            _prove_replaceable(path)
        except OSError as error:
            problems.append(unwritable(link or path, error))
    if problems:
        raise InputError(*dict.fromkeys(problems))


def _prove_replaceable(path: Path) -> None:
    """Raises if a file is locked or read-only, both of which a rename would ignore."""
    if not path.exists():
        return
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


def _beside(path: Path, undo: ExitStack) -> Path:
    aside = path.with_name(f".{os.urandom(6).hex()}{ASIDE}")
    undo.callback(_remove, [aside])
    return aside


def _write_aside(path: Path, data: bytes, undo: ExitStack) -> Path:
    aside = _beside(path, undo)
    with aside.open("xb") as file:
        file.write(data)
        if path.suffix != ".png":  # Making thousands of pictures outlast a power cut is slow.
            file.flush()
            os.fsync(file.fileno())
    return aside


def _keep_aside(path: Path, undo: ExitStack) -> Path | None:
    """Gives an earlier file a second name, by which it can be put back."""
    if not path.exists():
        return None
    try:
        (kept := _beside(path, undo)).hardlink_to(path)
    except OSError:  # A memory stick has no hard links.
        shutil.copyfile(path, kept)
    return kept


def _restore(path: Path, kept: Path | None) -> None:
    with suppress(OSError):
        kept.replace(path) if kept else path.unlink()


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        with suppress(OSError):
            path.unlink()


def _remove_folder(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def unwritable(path: Path, error: OSError) -> Problem:
    """Says why a file could not be written, and what to do."""
    fix = FIXES.get(error.errno or 0, "Choose another place to write.")
    message = f"cannot be written: {error.strerror}. The earlier files are unchanged"
    return Problem(Place(path), message, fix)
