"""A link as a picture."""

import io
from functools import lru_cache

import segno

SVG = "image/svg+xml"


@lru_cache(maxsize=256)  # Everyone in a lobby asks for it, and it takes as long as ten guesses.
def qr_svg(link: str) -> str:
    svg = io.BytesIO()
    segno.make_qr(link).save(svg, kind="svg", scale=8, light="white")
    return svg.getvalue().decode()
