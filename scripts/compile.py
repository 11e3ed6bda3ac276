"""Compiles our code and our templates ahead, so that the first build is as quick as the rest."""

import compileall
import sys
from functools import partial
from pathlib import Path

from jinja2 import Environment

import playaids
from playaids.loading import bundled
from playaids.loading.formats.text_file import read_bytes, read_text
from playaids.press.template.sandbox import Templates
from playaids.press.template.search_path import Folders
from playaids.problems import Report

compileall.compile_dir(Path(playaids.__file__).parent, quiet=1)
sys.dont_write_bytecode = False
templates = Templates(Folders([bundled.TEMPLATES], partial(read_text, report=Report()), read_bytes))
for name in bundled.template_names():
    if name.endswith(".xml"):
        templates.load(Environment(), name)
