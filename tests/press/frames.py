"""Finds the peasants' cards on a page by their frames."""

from tests.support import CARD, in_mm

FRAME_TO_CUT = 3.5
FRAME = (CARD[0] - 2 * FRAME_TO_CUT, CARD[1] - 2 * FRAME_TO_CUT)


def frames_on(page):
    boxes = map(in_mm, page.curves)
    return [b for b in boxes if abs(b[2] - b[0] - FRAME[0]) + abs(b[3] - b[1] - FRAME[1]) < 0.1]
