"""An operator's logo as a file: what kind of picture it is, and whether it is fit to serve."""

import re
import struct
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

LARGEST_LOGO_BYTES = 250_000  # Every first visit fetches it.

_SVG = "{http://www.w3.org/2000/svg}svg"


@dataclass(frozen=True)
class LogoFile:
    body: bytes = field(repr=False)
    suffix: str  # by what is in it, whatever the file was called

    @property
    def png_size(self) -> tuple[int, int] | None:
        return struct.unpack(">II", self.body[16:24]) if self.suffix == ".png" else None


def read_logo(path: str) -> LogoFile:
    """Raises ValueError with the cause."""
    if "://" in path:
        raise ValueError(f"{path!r} is an address: save the picture, and give its file")
    try:
        with Path(path).expanduser().open("rb") as file:
            body = file.read(LARGEST_LOGO_BYTES + 1)
    except OSError as error:
        raise ValueError(f"cannot read {path!r}: {error.strerror}") from None
    if len(body) > LARGEST_LOGO_BYTES:
        raise ValueError(f"{path!r} is over {LARGEST_LOGO_BYTES // 1000} KB")
    try:
        return LogoFile(body, _suffix_for(body))
    except ValueError as error:
        raise ValueError(f"{path!r} {error}") from None


def _suffix_for(body: bytes) -> str:
    if body.startswith(b"\x89PNG\r\n\x1a\n"):
        suffix, is_whole = ".png", b"IEND" in body[24:]
    elif body.startswith(b"\xff\xd8\xff"):  # It ends after its last scan. A thumbnail has its own.
        suffix, is_whole = ".jpg", body.rfind(b"\xff\xd9") > body.rfind(b"\xff\xda") > 0
    elif body.startswith(b"RIFF") and body[8:12] == b"WEBP":
        suffix, is_whole = ".webp", len(body) >= 8 + int.from_bytes(body[4:8], "little")
    else:
        _check_svg(body)
        return ".svg"
    if not is_whole:
        raise ValueError("is cut short")
    return suffix


def _check_svg(body: bytes) -> None:
    """It is also served in a sandbox, which stops any way of running script that this misses."""
    try:
        root = ElementTree.fromstring(body)
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # or an unknown encoding
        is_svg = b"<svg" in body
        cause = f"is a faulty SVG: {error}" if is_svg else "is not a PNG, JPEG, WebP or SVG picture"
        raise ValueError(cause) from None
    if root.tag == "svg":
        raise ValueError('lacks xmlns="http://www.w3.org/2000/svg", so no browser would draw it')
    if root.tag != _SVG:
        raise ValueError("is not a PNG, JPEG, WebP or SVG picture")
    for element in root.iter():
        has_handler = any(re.fullmatch("on[a-z]+", name.lower()) for name in element.attrib)
        if has_handler or element.tag.rpartition("}")[2].lower() == "script":
            raise ValueError("has a script in it: export it again as a plain SVG")
