"""A JPEG's picture, without what a camera or an editor wrote beside it."""

import re

MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
"""Starts a segment or ends the picture. The other pairs are padding or part of a scan."""
END = b"\xff\xd9"
METADATA = frozenset((*range(0xE0, 0xF0), 0xFE))
FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
COLOUR_CODING = {0xE0: b"JFIF\0", 0xEE: b"Adobe"}
"""The two application segments that tell a decoder what the channels mean."""


def bare_jpeg(data: bytes) -> bytes:
    """The JPEG without its metadata, or the further frames and video that phones append."""
    kept, at = [], 0
    while marker := MARKER.search(data, at):
        start, body = marker.span()
        kept.append(data[at:start])
        if marker[0] == END:
            return b"".join(kept) + END
        at = body + max(2, int.from_bytes(data[body : body + 2]))
        kind = marker[0][1]
        if kind not in METADATA or data.startswith(COLOUR_CODING.get(kind, ()), body + 2):
            kept.append(data[start:at])
    return b"".join(kept) + data[at:]


def jpeg_size(data: bytes) -> tuple[int, int]:
    """The width and height in its frame's header, or zeros if it has none."""
    at = 0
    while marker := MARKER.search(data, at):
        body = marker.end()
        if marker[0][1] in FRAMES:
            height, width = (int.from_bytes(data[body + n : body + n + 2]) for n in (3, 5))
            return width, height
        at = body + max(2, int.from_bytes(data[body : body + 2]))
    return 0, 0
