import json
import re
import shutil
import struct
from pathlib import Path

import pytest

import wordduel_sdk
import wordduel_web
from wordduel_web import page_at, security_headers, site
from wordduel_web.preloads import imported_by

PACKAGE = Path(wordduel_web.__file__).parent
SDK = Path(wordduel_sdk.__file__).parent
SITE = site()
PAGE = SITE["index.html"].body.decode()
UNHASHED = {"index.html", *(path.name for path in (PACKAGE / "root").iterdir())}


def texts(suffix=""):
    return {
        path: asset.body.decode()
        for path, asset in SITE.items()
        if path.endswith(suffix) and not path.endswith(".png")
    }


def size_of(png):
    return "{}x{}".format(*struct.unpack(">II", SITE[png.removeprefix("/")].body[16:24]))


def test_only_files_under_the_releases_hash_are_kept_for_good():
    for path, asset in SITE.items():
        if path in ("index.html", "sw.js", "manifest.webmanifest"):
            assert asset.cache_control == "no-cache"
        elif path in UNHASHED:
            assert "immutable" not in asset.cache_control
        else:
            assert re.match(r"static/[0-9a-f]{12}/", path)
            assert "immutable" in asset.cache_control


def test_changing_one_file_moves_them_all(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "web")
    assert site(copy) == SITE
    with (copy / "static/core/texts/ko.json").open("a") as file:
        file.write("\n")
    assert site(copy).keys() & SITE.keys() == UNHASHED


def test_the_page_names_every_module_and_style_sheet_and_nothing_missing():
    named = set(re.findall(r'(?:href|src)="/([^"]+)"', PAGE))
    assert named <= SITE.keys()
    wanted = {path for path in SITE if path.endswith((".js", ".css", ".svg"))}
    assert wanted - named == {"card.js", "sw.js"}


def test_no_two_lazy_modules_have_one_name():
    names = re.findall(r'<template id="([^"]+)">', PAGE)
    assert len(set(names)) == len(names) > 0


def test_every_folders_styles_are_served_and_a_higher_layers_come_later():
    (joined,) = texts("/styles.css").values()
    sheets = {path: path.read_text("utf-8") for path in PACKAGE.glob("static/**/styles/*.css")}
    assert [path for path, sheet in sheets.items() if sheet not in joined] == []
    places = [joined.index(f"/* {layer}/") for layer in ("ui", "game", "features", "app")]
    assert places == sorted(places)


def test_the_site_serves_the_very_files_of_the_sdk_and_has_no_other_network_code():
    sources = {path.split("/", 2)[-1]: text for path, text in texts(".js").items()}
    sdk = {f"wordduel_sdk/{path.name}": path.read_text("utf-8") for path in SDK.glob("*.js")}
    assert sdk.items() <= sources.items()
    files = {path: text.encode() for path, text in sources.items()}
    users = ("app/main.js", "app/home-screen.js", "features/parties/party-screen.js")
    users += ("features/groups/group-screen.js", "features/classes/class-screen.js")
    users += ("features/slow-duels/duel-screen.js",)
    assert sdk.keys() <= set().union(*(imported_by(user, files) for user in users))
    network = re.compile(r"\bfetch\(|WebSocket|XMLHttpRequest|sendBeacon|EventSource|/api/")
    others = {path for path, text in sources.items() if path not in sdk and network.search(text)}
    assert others == {"core/i18n.js", "core/lazy.js", "sw.js"}  # for the site's own files


def test_the_manifests_icons_are_the_size_that_it_says():
    icons = json.loads(SITE["manifest.webmanifest"].body)["icons"]
    assert [size_of(icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}


def test_a_shared_link_has_a_picture_at_a_whole_address_which_stays_text():
    page = page_at('https://game.test/"><b>/', SITE["index.html"]).body.decode()
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page))
    assert tags["image"] == "https://game.test/&quot;&gt;&lt;b&gt;/preview.png"
    assert size_of("preview.png") == f"{tags['image:width']}x{tags['image:height']}"


def test_the_page_has_no_inline_script_or_style():
    assert not re.search(r"<style|<script(?![^>]* src=)| style=| on[a-z]+=", PAGE)


def test_no_file_names_another_site():
    addresses = {
        url for text in texts().values() for url in re.findall(r"https?://[^\s\"']+", text)
    }
    # A namespace and a link: neither is fetched.
    wiktionary = "https://${code}.wiktionary.org/wiki/${encodeURIComponent(word)}`;"
    assert addresses == {"http://www.w3.org/2000/svg", wiktionary}


def test_the_policy_allows_only_this_origin_and_its_socket():
    policy = security_headers("wss://sockets.example")["Content-Security-Policy"]
    sources = {source for directive in policy.split("; ") for source in directive.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "'self'", "'script'", "wss://sockets.example"}


@pytest.mark.parametrize("folder", ["sdk", "web"])
def test_the_lock_file_works_with_any_registry(folder):
    lock = json.loads((Path(__file__).parents[2] / folder / "package-lock.json").read_bytes())
    assert [name for name, package in lock["packages"].items() if "resolved" in package] == []
