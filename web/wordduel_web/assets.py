"""The site's files, addressed so that a page can never mix two releases."""

import hashlib
import html
import json
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

import wordduel_sdk
from wordduel_web.layers import Texts, is_joined, joined_styles, joined_texts
from wordduel_web.preloads import preloads

PAGE = "index.html"

_PACKAGE = Path(__file__).parent
_SDK = Path(wordduel_sdk.__file__).parent
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_IMMUTABLE = "public, max-age=31536000, immutable"
_FOR_A_DAY = "public, max-age=86400"
_PRELOADS_MARKER = "<!-- preloads -->"
_TEXTS_MARKER = b"TEXTS = {};"
# What the scripts say that run when no other file can be had.
_GUARD_TEXTS = ("error.not_loaded", "error.old_browser", "nav.retry")
_WORKER_TEXTS = ("error.offline", "nav.retry")


@dataclass(frozen=True)
class Asset:
    body: bytes
    content_type: str
    cache_control: str


def site(source: Path = _PACKAGE) -> dict[str, Asset]:
    """Every file by its path. The page and what outsiders link to keep theirs; the rest are under
    "static/<hash of them all>/"."""
    static = _read_files(source / "static") | _read_files(_SDK, under=_SDK.name)
    root = _read_files(source / "root")
    texts = joined_texts(static)
    static["guard.js"] = _with_texts(static["guard.js"], _GUARD_TEXTS, texts)
    root["sw.js"] = _with_texts(root["sw.js"], _WORKER_TEXTS, texts)
    joined = {f"texts/{code}.json": _as_json(own).encode() for code, own in texts.items()}
    joined["styles.css"] = joined_styles(static)
    folder = f"static/{_release_hash(static | joined)}"
    static = {path: body for path, body in static.items() if not is_joined(path)} | joined
    page = (source / PAGE).read_text(encoding="utf-8")
    page = page.replace(_PRELOADS_MARKER, preloads(static)).replace('"/static/', f'"/{folder}/')
    assets = {PAGE: Asset(page.encode(), "text/html; charset=utf-8", "no-cache")}
    for path, body in root.items():
        assets[path] = Asset(body, _type_of(path), "no-cache" if path == "sw.js" else _FOR_A_DAY)
    for path, body in static.items():
        assets[f"{folder}/{path}"] = Asset(body, _type_of(path), _IMMUTABLE)
    return assets


def page_at(site_url: str, page: Asset) -> Asset:
    """Chat apps show a link's picture only if the page gives its whole address."""
    picture = f'"{html.escape(site_url.rstrip("/"))}/preview.png"'
    return replace(page, body=page.body.replace(b'"/preview.png"', picture.encode()))


def _type_of(path: str) -> str:
    return _CONTENT_TYPES[PurePosixPath(path).suffix]


def _read_files(folder: Path, under: str = "") -> dict[str, bytes]:
    return {
        (under / path.relative_to(folder)).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.suffix in _CONTENT_TYPES
    }


def _with_texts(script: bytes, keys: tuple[str, ...], texts: dict[str, Texts]) -> bytes:
    wanted = {code: {key: own[key] for key in keys} for code, own in texts.items()}
    return script.replace(_TEXTS_MARKER, f"TEXTS = {_as_json(wanted)};".encode())


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _release_hash(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for path, body in files.items():
        digest.update(f"{path}\0{len(body)}\0".encode() + body)
    return digest.hexdigest()[:12]
