"""What the steps of hiding hand each other. A `number` is an index among the lines as typed."""

from typing import NamedTuple

SECRET_START, SECRET_END = "\ufde1", "\ufde2"
"""Noncharacters, which stand around a secret inside a paragraph of the GM's."""


class Line(NamedTuple):
    number: int
    text: str


class Cut(NamedTuple):
    number: int
    kind: str
    text: str


class Unclosed(NamedTuple):
    number: int
    message: str
    fix: str
