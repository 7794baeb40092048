"""The site's files, addressed so that a page can never mix two releases."""

import hashlib
import html
import json
import re
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from string import Template

import wordduel_sdk
from wordduel_web.accents import LIGHT, accent_styles, colours_of
from wordduel_web.artwork import Artwork, artwork
from wordduel_web.brand import DEFAULT_BRAND, Brand
from wordduel_web.layers import Texts, is_joined, joined_styles, joined_texts
from wordduel_web.preloads import preloads

PAGE = "index.html"

_PACKAGE = Path(__file__).parent
_SDK = Path(wordduel_sdk.__file__).parent
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
}
_IMMUTABLE = "public, max-age=31536000, immutable"
_FOR_A_DAY = "public, max-age=86400"
_BRAND, _GUARD = "core/brand.js", "guard.js"
_WORKER, _MANIFEST = "sw.js", "manifest.webmanifest"
# What the scripts say that run when no other file can be had.
_GUARD_TEXTS = ("error.not_loaded", "error.old_browser", "nav.retry")
_WORKER_TEXTS = ("error.offline", "nav.retry")


@dataclass(frozen=True)
class Asset:
    body: bytes
    content_type: str
    cache_control: str


def site(source: Path = _PACKAGE, brand: Brand = DEFAULT_BRAND) -> dict[str, Asset]:
    """Every file by its path. The page and what outsiders link to keep theirs, and a brand's
    pictures go by their own hashes; the rest are under "static/<hash of them all>/"."""
    static = _read_files(source / "static") | _read_files(_SDK, under=_SDK.name)
    root = _read_files(source / "root")
    texts, styles = joined_texts(static), joined_styles(static).decode()
    styles += accent_styles(brand.accent, styles) if brand.accent else ""
    colours = colours_of(LIGHT, styles)
    art = artwork(brand, colours["accent-fill"], colours["on-accent"])
    if brand.is_own:
        root = {path: body for path, body in root.items() if not path.endswith(".png")}

    for_scripts = {"name": brand.name_in_a_sentence, "isOwn": brand.is_own}
    look = {"icon": art.app_icons[0]["src"], "fill": colours["accent-fill"]}
    look["onFill"] = colours["on-accent"]
    static[_BRAND] = _filled(static[_BRAND], BRAND=for_scripts | {"logo": art.logo})
    static[_GUARD] = _filled(static[_GUARD], TEXTS=_chosen(texts, _GUARD_TEXTS, brand))
    root[_WORKER] = _filled(
        root[_WORKER], BRAND=for_scripts | look, TEXTS=_chosen(texts, _WORKER_TEXTS, brand)
    )
    named = {"name": brand.name, "short_name": brand.name, "icons": art.app_icons}
    root[_MANIFEST] = _as_json(json.loads(root[_MANIFEST]) | named).encode()

    joined = {f"texts/{code}.json": _as_json(own).encode() for code, own in texts.items()}
    joined["styles.css"] = styles.encode()
    folder = f"static/{_release_hash(static | joined)}"
    static = {path: body for path, body in static.items() if not is_joined(path)} | joined
    page = _page((source / PAGE).read_text(encoding="utf-8"), brand, art, preloads(static))
    page = re.sub(r'\b(href|src)="/static/', rf'\1="/{folder}/', page)
    assets = {PAGE: Asset(page.encode(), "text/html; charset=utf-8", "no-cache")}
    for path, body in root.items():
        caching = "no-cache" if path in (_WORKER, _MANIFEST) else _FOR_A_DAY
        assets[path] = Asset(body, _type_of(path), caching)
    for path, body in (art.files | {f"{folder}/{p}": body for p, body in static.items()}).items():
        assets[path] = Asset(body, _type_of(path), _IMMUTABLE)
    return assets


def page_at(site_url: str, page: Asset) -> Asset:
    """Chat apps show a link's picture only if the page gives its whole address."""
    tag = '<meta property="og:image" content="'
    whole = f"{tag}{html.escape(site_url.rstrip('/'))}/"
    return replace(page, body=page.body.replace(f"{tag}/".encode(), whole.encode()))


def _page(template: str, brand: Brand, art: Artwork, preload_links: str) -> str:
    """Filled in one pass, so that no value is taken for a placeholder."""
    preview = (
        f'<meta {"property" if key.startswith("og:") else "name"}="{key}" '
        f'content="{html.escape(value)}">'
        for key, value in art.preview.items()
    )
    return Template(template).substitute(
        name=html.escape(brand.name),
        tab_icon=html.escape(art.tab_icon),
        app_icon=html.escape(art.app_icons[0]["src"]),
        preview="\n".join(preview),
        preloads=preload_links,
    )


def _type_of(path: str) -> str:
    return _CONTENT_TYPES[PurePosixPath(path).suffix]


def _read_files(folder: Path, under: str = "") -> dict[str, bytes]:
    return {
        (under / path.relative_to(folder)).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.suffix in _CONTENT_TYPES
    }


def _chosen(texts: dict[str, Texts], keys: tuple[str, ...], brand: Brand) -> dict[str, Texts]:
    """For a script that shows them as they are."""
    return {
        code: {key: str(own[key]).replace("{siteName}", brand.name_in_a_sentence) for key in keys}
        for code, own in texts.items()
    }


def _filled(script: bytes, **values: object) -> bytes:
    """Gives a value to each `NAME = {};`."""

    def declared(found: re.Match[str]) -> str:
        return f"{found[1]} = {_as_json(values[found[1]])};"

    return re.sub(rf"\b({'|'.join(values)}) = {{}};", declared, script.decode()).encode()


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _release_hash(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for path, body in files.items():
        digest.update(f"{path}\0{len(body)}\0".encode() + body)
    return digest.hexdigest()[:12]
