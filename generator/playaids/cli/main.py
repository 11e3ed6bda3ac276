"""The entry point: runs a command, shows its problems, and chooses the exit code."""

import errno
import gc
import io
import os
import stat
import sys
from collections.abc import Sequence
from importlib import import_module

from playaids.cli.arguments import parse
from playaids.cli.messages import show_problems
from playaids.problems import Report, UsageError

INTERRUPTED = 130


def launch() -> int:
    """Runs the command line as a program, and returns its exit code."""
    gc.disable()  # A run keeps nearly all that it makes, so looking for garbage only takes time.
    code = main()
    gc.freeze()
    return code


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, shows its problems, and returns its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = parse(sys.argv[1:] if argv is None else argv)
    report = Report()
    try:
        with report.collecting():
            import_module(arguments.runs).run(arguments, report)
        sys.stdout.flush()
    except UsageError as error:
        arguments.parser.error(str(error))
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            subject = error.filename or "the output"
            report.error(None, f"{subject}: {error.strerror}", "Check the path and the disk.")
        if error.filename is None:
            # Python flushes again on the way out, and would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    show_problems(report)
    return 0 if report.ok else 1


def _is_closed_pipe(error: OSError) -> bool:
    """Tells whether the reader has gone. Windows reports that as EINVAL, as it does for files."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)
