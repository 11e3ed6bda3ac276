"""Running the command line in this process, and reading its PDFs back."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pdfplumber
import pypdfium2

from playaids import registry
from playaids.aids.catalog import Catalog
from playaids.cli.main import main
from playaids.loading import bundled
from playaids.loading.project import load_project
from playaids.problems import Report

ROOT = Path(__file__).resolve().parent.parent
MM = 72 / 25.4
PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297)}
CARD = (63.5, 88.9)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            code = main([str(each) for each in arguments])
        except SystemExit as stop:
            code = stop.code
    return Outcome(code, out.getvalue(), err.getvalue())


def ok(*arguments):
    outcome = run(*arguments)
    assert outcome.code == 0, outcome.err
    return outcome


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def settings(content):
    return write("playaids.yaml", content)


def house_rules(game, changes):
    """Settings that override these dotted keys."""
    tree = {}
    for key, value in changes.items():
        *path, leaf = key.split(".")
        branch = tree
        for step in path:
            branch = branch.setdefault(step, {})
        branch[leaf] = value
    return settings(json.dumps({"house_rules": {game: tree}}, default=str))


def build(aid, *flags, paper="letter"):
    ok("build", aid, "--seed", "1387", "--paper", paper, *flags)
    return Path("output", f"{aid}.pdf")


def load(config=None, report=None):
    return load_project(registry.kinds(), bundled.CONTENT, config, report or Report(), {}, "1387")


@cache
def published():
    return load()


def variables(project, aid):
    return Catalog(project, registry.computations).variables(aid)


def page_texts(pdf):
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def text_within(pdf, page_index, left, top, width, height):
    page = pypdfium2.PdfDocument(Path(pdf).read_bytes())[page_index]
    upper = page.get_height() - top * MM
    box = (left * MM, upper - height * MM, (left + width) * MM, upper)
    return " ".join(page.get_textpage().get_text_bounded(*box).split())


def squeezed(text):
    """Readers only guess at the spaces between separately placed texts."""
    return "".join(text.split())


def card_text(pdf, index, paper="letter"):
    """The text in one cell of the usual grid of nine."""
    page, cell = divmod(index, 9)
    left, top = ((side - 3 * card) / 2 for side, card in zip(PAPERS[paper], CARD, strict=True))
    return text_within(pdf, page, left + cell % 3 * CARD[0], top + cell // 3 * CARD[1], *CARD)


def plumb(pdf):
    return pdfplumber.open(io.BytesIO(Path(pdf).read_bytes()))


def in_mm(shape):
    return tuple(shape[side] / MM for side in ("x0", "top", "x1", "bottom"))


def rectangles(page, width, height):
    boxes = map(in_mm, page.rects)
    return [b for b in boxes if abs(b[2] - b[0] - width) + abs(b[3] - b[1] - height) < 0.1]


def straight_lines(page, at_least):
    """The x of each long upright line, and the y of each long level one."""
    boxes = [in_mm(line) for line in page.lines]
    xs = sorted(b[0] for b in boxes if b[3] - b[1] >= at_least)
    ys = sorted(b[1] for b in boxes if b[2] - b[0] >= at_least)
    return xs, ys
