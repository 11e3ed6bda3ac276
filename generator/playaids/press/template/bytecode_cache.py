"""Keeps our own templates compiled on disk, beside Python's bytecode and on the same terms."""

import sys
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from types import CodeType

import jinja2
from jinja2.bccache import Bucket

from playaids.common.shipped import ROOT

OURS = ROOT / "templates"
COMPILER = Path(__file__).with_name("sandbox.py")


def compile_through_disk(jinja: jinja2.Environment, name: str, file: str, text: str) -> CodeType:
    """Compiles one of our templates, unless an earlier run kept this text's code."""
    folder = Path(cache_from_source(__file__)).parent
    disk = jinja2.FileSystemBytecodeCache(str(folder), "template-%s.cache")
    inputs = jinja2.__version__ + COMPILER.read_text(encoding="utf-8") + text
    bucket = Bucket(jinja, disk.get_cache_key(name, file), disk.get_source_checksum(inputs))
    with suppress(Exception):  # A damaged file can raise anything. It is then written afresh.
        disk.load_bytecode(bucket)
    if bucket.code is None:
        bucket.code = jinja.compile(text, name, file)
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                folder.mkdir(exist_ok=True)
                disk.dump_bytecode(bucket)
    return bucket.code
