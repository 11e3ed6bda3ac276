"""Compiles our code and our templates ahead, so that the first build is as quick as the rest."""

import compileall
import sys
from functools import partial
from pathlib import Path

import playaids
from playaids.loading import bundled
from playaids.loading.files import read_bytes, read_text
from playaids.press.folders import Folders
from playaids.press.templating import Templates
from playaids.problems import Report

compileall.compile_dir(Path(playaids.__file__).parent, quiet=1)
sys.dont_write_bytecode = False
templates = Templates(Folders([bundled.TEMPLATES], partial(read_text, report=Report()), read_bytes))
for name in bundled.template_names():
    if name.endswith(".xml"):
        templates.compile(name)
