"""A link as a picture."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from segno import QRCode

SVG = "image/svg+xml"


@lru_cache(maxsize=256)  # Everyone in a lobby asks for it, and it takes as long as ten guesses.
def qr_svg(link: str) -> str:
    svg = io.BytesIO()
    _code_for(link).save(svg, kind="svg", scale=8, light="white")
    return svg.getvalue().decode()


def qr_rows(link: str) -> list[str]:
    """Of `1` for dark and `0` for light, with the margin."""
    return ["".join(map(str, row)) for row in _code_for(link).matrix_iter()]


def _code_for(link: str) -> "QRCode":
    # Imported late, as it would slow every cold start.
    from segno import make_qr

    return make_qr(link)
