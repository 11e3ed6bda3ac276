"""Keeps our own templates compiled, beside Python's bytecode and on the same terms.

A build is the same without it.
"""

import sys
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from playaids.shipped import ROOT

OURS = ROOT / "templates"
COMPILER = Path(__file__).with_name("sandbox.py")


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Jinja writes each file atomically, and ignores one made from other text."""

    def __init__(self) -> None:
        super().__init__(str(Path(cache_from_source(__file__)).parent), "template-%s.cache")

    def get_bucket(
        self, environment: jinja2.Environment, name: str, filename: str | None, source: str
    ) -> Bucket:
        if filename and Path(filename) == OURS / name:
            with suppress(OSError):
                return super().get_bucket(environment, name, filename, _compiler() + source)
        return Bucket(environment, "", "")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # A damaged file can raise anything. It is then written afresh.
            super().load_bytecode(bucket)

    def set_bucket(self, bucket: Bucket) -> None:
        if bucket.key and not sys.dont_write_bytecode:
            with suppress(OSError):
                Path(self.directory).mkdir(exist_ok=True)
                self.dump_bytecode(bucket)


@cache
def _compiler() -> str:
    return jinja2.__version__ + COMPILER.read_text(encoding="utf-8")
