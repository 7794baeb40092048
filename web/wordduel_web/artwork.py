"""Which picture stands for the site in each place: Word Duel's own, the operator's logo, or blank
tiles in their colour where the logo will not do."""

import hashlib
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from wordduel_web.brand import Brand
from wordduel_web.drawing import tiles_png
from wordduel_web.logos import LogoFile

FOLDER = "brand"

_SMALLEST_APP_ICON = 192
_PREVIEW_SIZE = (1200, 630)
_WIDE_PREVIEW = {
    "og:image:width": str(_PREVIEW_SIZE[0]),
    "og:image:height": str(_PREVIEW_SIZE[1]),
    "twitter:card": "summary_large_image",
}


@dataclass(frozen=True)
class Artwork:
    """Each picture is an address."""

    logo: str | None
    tab_icon: str
    app_icons: list[dict[str, str]]  # as a manifest lists them, the smallest first
    preview: dict[str, str]  # the page's tags for a link's picture
    files: dict[str, bytes] = field(default_factory=dict)  # those that are the brand's own


def artwork(brand: Brand, fill: str, on_fill: str) -> Artwork:
    if not brand.is_own:
        alt = "Word Duel, spelled in green square and amber round tiles"
        preview = {"og:image": "/preview.png", "og:image:alt": alt, **_WIDE_PREVIEW}
        return Artwork(None, "/static/icon.svg", _icons("/icon-192.png", "/icon-512.png"), preview)
    files = {}

    def served(body: bytes, suffix: str = ".png") -> str:
        """By its content, so that no cache keeps an earlier one, and no upgrade moves it."""
        path = f"{FOLDER}/{hashlib.sha256(body).hexdigest()[:12]}{suffix}"
        files[path] = body
        return f"/{path}"

    def drawn_icon(side: int) -> str:
        # A launcher may crop an icon to the circle in its middle four fifths.
        return served(tiles_png(["GG", "G-"], side * 3 // 10, (side, side), fill, on_fill))

    own = brand.logo
    logo = served(own.body, own.suffix) if isinstance(own, LogoFile) else own
    suffix = PurePosixPath(urlsplit(logo or "").path).suffix.lower()
    if logo and suffix == ".png" and (sizes := _sizes_as_app_icon(own)):
        icons = [{"src": logo, "sizes": sizes, "type": "image/png"}]
    else:
        icons = _icons(drawn_icon(192), drawn_icon(512))
    if logo and suffix != ".svg":  # which chat apps do not show
        preview = {"og:image": logo, "og:image:alt": brand.name, "twitter:card": "summary"}
    else:
        board = served(tiles_png(["-A--A", "GA-G-", "GGGGG"], 150, _PREVIEW_SIZE, fill, on_fill))
        preview = {"og:image": board, "og:image:alt": "Rows of five tiles", **_WIDE_PREVIEW}
    return Artwork(logo, logo or icons[0]["src"], icons, preview, files)


def _sizes_as_app_icon(png: LogoFile | str | None) -> str | None:
    """None if it is unfit. One at an address cannot be measured, and is trusted."""
    if not isinstance(png, LogoFile):
        return "any"
    width, height = png.png_size or (0, 0)
    return f"{width}x{height}" if width == height >= _SMALLEST_APP_ICON else None


def _icons(small: str, large: str) -> list[dict[str, str]]:
    return [
        {"src": small, "sizes": "192x192", "type": "image/png"},
        {"src": large, "sizes": "512x512", "type": "image/png"},
        {"src": large, "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
    ]
