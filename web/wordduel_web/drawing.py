"""Blank tiles in two colours, as a PNG. Drawn here because the stack's web layer is pure Python."""

import math
import struct
import zlib
from collections.abc import Sequence
from functools import cache

from wordduel_web.accents import channels

# For each mark: half its width and its corners' radius, as shares of a cell, and its opacity.
_SHAPES = {"G": (0.44, 0.16, 1.0), "A": (0.44, 0.44, 1.0), "-": (0.36, 0.13, 0.35)}


def tiles_png(
    rows: Sequence[str], cell: int, size: tuple[int, int], back: str, front: str
) -> bytes:
    """The rows of marks are centred, in cells of so many pixels."""
    width, height = size
    lines = [
        b"".join(_tile(mark, cell)[y] for mark in row).center(width, b"\0")
        for row in rows
        for y in range(cell)
    ]
    above = (height - len(lines)) // 2
    lines = [bytes(width)] * above + lines + [bytes(width)] * (height - above - len(lines))
    pairs = list(zip(channels(back), channels(front), strict=True))
    blends = bytes(round(255 * a + share * (b - a)) for share in range(256) for a, b in pairs)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),  # a palette of 8 bits
        b"PLTE": blends,
        b"IDAT": zlib.compress(b"".join(b"\0" + line for line in lines)),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


@cache
def _tile(mark: str, cell: int) -> list[bytes]:
    """How much of each pixel a rounded square covers, from 0 to 255."""
    half, radius, opacity = _SHAPES[mark]
    beyond = [max(abs(at + 0.5 - cell / 2) - (half - radius) * cell, 0) for at in range(cell)]

    def cover(x: float, y: float) -> int:
        return round(255 * opacity * min(max(radius * cell - math.hypot(x, y) + 0.5, 0), 1))

    return [bytes(cover(x, y) for x in beyond) for y in beyond]
