"""An operator's name, colour, logo and framers: what is accepted, and where each is written."""

import argparse
import json
import re
import struct
from html.parser import HTMLParser
from itertools import product

import pytest

from tests.web import logos
from wordduel.platform.routes import DEFAULT_SITE_NAME
from wordduel_local.cli import brand_flags
from wordduel_web import Brand, page_at, security_headers, site
from wordduel_web.accents import CONTRAST, DARK, LIGHT, accent_styles, colours_of
from wordduel_web.brand import LONGEST_LOGO_URL, LONGEST_ORIGINS, read_logo_url
from wordduel_web.logos import LARGEST_LOGO_BYTES, LogoFile, read_logo

USUAL = site()
STYLES = next(asset.body.decode() for path, asset in USUAL.items() if path.endswith("/styles.css"))
AWKWARD = """</title>"'&amp; $name \\1 TEXTS = {}; `"""
IN_AN_SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'.format
JPEG = b"\xff\xd8\xff\xe1 thumbnail \xff\xda \xff\xd9 \xff\xda scan \xff\xd9"
WEBP = b"RIFF\x08\0\0\0WEBPVP8L"


def brand_from(*flags):
    parser = argparse.ArgumentParser(exit_on_error=False)
    brand_flags.register(parser)
    return brand_flags.brand_of(parser.parse_args(flags))


class Page(HTMLParser):
    def __init__(self, assets):
        super().__init__()
        self.tags, self.links, self.texts = {}, {}, []
        self.feed(page_at("https://game.test", assets["index.html"]).body.decode())

    def handle_starttag(self, tag, attrs):
        own = dict(attrs)
        self.tags[own.get("property") or own.get("name")] = own.get("content")
        self.links[own.get("rel")] = own.get("href")

    def handle_data(self, data):
        self.texts.append(data)


def manifest(assets):
    return json.loads(assets["manifest.webmanifest"].body)


def filled_in(assets, script, name):
    [body] = [asset.body.decode() for path, asset in assets.items() if path.endswith(script)]
    return json.loads(re.search(rf"^ *(?:const|var) {name} = (.*}});", body, re.MULTILINE)[1])


def ratio(one, other):
    def luminance(colour):
        digits = colour[1:] if len(colour) == 7 else re.sub("(.)", r"\1\1", colour[1:])
        levels = [level / 255 for level in bytes.fromhex(digits)]
        linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels]
        return sum(v * weight for v, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    lights = luminance(one) + 0.05, luminance(other) + 0.05
    return max(lights) / min(lights)


def test_without_flags_the_site_is_word_duel_and_nobody_may_frame_it():
    assert brand_from() == Brand(DEFAULT_SITE_NAME, None, None, ())
    headers = security_headers("wss://sockets.example")
    assert "frame-ancestors 'none';" in headers["Content-Security-Policy"]
    assert headers["X-Frame-Options"] == "DENY"


@pytest.mark.parametrize(
    ("flag", "text", "expected"),
    [
        ("--site-name", " 낱말 대결 ", Brand(name="낱말 대결")),
        ("--site-name", "👩🏽‍🚀" * 10, Brand(name="👩🏽‍🚀" * 10)),
        ("--site-name", AWKWARD, Brand(name=AWKWARD)),
        ("--accent", "#0B6E99", Brand(accent="#0b6e99")),
        ("--accent", "fc0", Brand(accent="#ffcc00")),
        ("--embed-origins", "", Brand()),
        (
            "--embed-origins",
            "https://*.a.example, http://localhost:3000/",
            Brand(embed_origins=("https://*.a.example", "http://localhost:3000/")),
        ),
    ],
)
def test_a_flag_is_read_as_people_type_it(flag, text, expected):
    assert brand_from(flag, text) == expected


@pytest.mark.parametrize(
    ("flag", "text", "cause"),
    [
        ("--site-name", "", "blank"),
        ("--site-name", " \u200b\u3164", "blank"),
        ("--site-name", "x" * 41, "41 characters, and the most is 40"),
        ("--site-name", "a\r\nSet-Cookie: b", r"cannot have '\r'"),
        ("--site-name", "a\u202eb", r"cannot have '\u202e'"),
        ("--site-name", "{{resolve:ssm:key}}", "cannot have '{{'"),
        ("--site-name", "caf\udce9", "not in UTF-8"),
        *[("--accent", text, "not a colour") for text in ("red", "#12345", "#fff;}", "#fff\n", "")],
        *[
            ("--embed-origins", f"https://a.example,{text}", f"{text!r} is not an origin")
            for text in (
                *("*", "https:", "https://*", "https://*.com", "'self'", "b.example"),
                *("https://b.example/games", "https://b.example;script-src", "https://żaba.pl"),
            )
        ],
        ("--embed-origins", "https://a.example," * 60, "over 1000 characters"),
        ("--logo", "missing.png", "cannot read 'missing.png': No such file"),
        ("--logo", ".", "Is a directory"),
        ("--logo", "https://a.example/logo.png", "is an address"),
    ],
)
def test_a_bad_value_is_refused_with_its_flag_and_its_cause(flag, text, cause):
    with pytest.raises(argparse.ArgumentError, match=f"{flag}: .*{re.escape(cause)}"):
        brand_from(flag, text)


@pytest.mark.parametrize(
    "path",
    ["", "/", "/all/", "/a b.png", "/a;b.png", "/a,b.png", "/*.png", "/a.png#b", '/a.png?"', "/%"],
)
def test_a_logos_address_is_of_one_file_and_cannot_add_to_the_policy(path):
    with pytest.raises(ValueError, match="not a picture's https:// address"):
        read_logo_url(f"https://cdn.example{path}")


@pytest.mark.parametrize(
    ("body", "suffix"),
    [
        (logos.png(), ".png"),
        (JPEG + b"a camera's notes", ".jpg"),
        (WEBP, ".webp"),
        (logos.SVG, ".svg"),
        (b'\xef\xbb\xbf<?xml version="1.0"?>\r\n<!-- Drawn -->\r\n' + logos.SVG, ".svg"),
        (logos.SVG.decode().encode("utf-16"), ".svg"),
        (b'<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;"/>', ".svg"),
    ],
    ids=range(7),
)
def test_a_logo_is_known_by_what_is_in_it(tmp_path, body, suffix):
    (tmp_path / "LOGO.GIF").write_bytes(body)
    assert brand_from("--logo", str(tmp_path / "LOGO.GIF")).logo == LogoFile(body, suffix)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not a PNG, JPEG, WebP or SVG"),
        (b"GIF89a", "not a PNG, JPEG, WebP or SVG"),
        (b"<html><svg/></html>", "not a PNG, JPEG, WebP or SVG"),
        *[(body[:-3], "cut short") for body in (logos.png()[:-9], JPEG, WEBP)],
        (logos.SVG[:-3], "faulty SVG: unclosed token"),
        (b"<svg/>", "lacks xmlns"),
        (logos.png() + bytes(LARGEST_LOGO_BYTES), "over 250 KB"),
        (IN_AN_SVG("<script>go()</script>").encode(), "has a script"),
        (IN_AN_SVG('<g><path onclick="go()"/></g>').encode(), "has a script"),
        (IN_AN_SVG('<h:script xmlns:h="http://www.w3.org/1999/xhtml"/>').encode(), "has a script"),
    ],
    ids=range(12),
)
def test_an_unfit_logo_is_refused_with_the_cause(tmp_path, body, cause):
    (tmp_path / "logo.png").write_bytes(body)
    with pytest.raises(argparse.ArgumentError, match=f"logo.png' .*{cause}"):
        brand_from("--logo", str(tmp_path / "logo.png"))


def test_an_editors_own_attribute_is_not_taken_for_a_script(tmp_path):
    effect = '<i:path-effect xmlns:i="urn:inkscape" only_selected="false"/>'
    (tmp_path / "logo.svg").write_text(IN_AN_SVG(effect))
    assert read_logo(str(tmp_path / "logo.svg")).suffix == ".svg"


def test_a_name_stays_text_in_the_page_the_manifest_and_the_scripts():
    assets = site(brand=Brand(AWKWARD))
    page = Page(assets)
    assert page.tags["og:title"] == AWKWARD
    assert {AWKWARD, f"{AWKWARD} needs JavaScript."} <= set(page.texts)
    assert [manifest(assets)[key] for key in ("name", "short_name")] == [AWKWARD] * 2
    for script in ("core/brand.js", "sw.js"):
        assert filled_in(assets, script, "BRAND")["name"] == AWKWARD
    for texts in filled_in(assets, "guard.js", "TEXTS").values():
        assert AWKWARD in texts["error.old_browser"]


def test_a_name_from_the_right_does_not_reorder_a_sentence():
    assert filled_in(site(brand=Brand("מילים")), "brand.js", "BRAND")["name"] == "\u2068מילים\u2069"


def test_no_text_joins_an_ending_to_the_name_that_would_depend_on_it():
    texts = "".join(asset.body.decode() for path, asset in USUAL.items() if "texts/" in path)
    # These two Korean particles are the same after any sound.
    assert set(re.findall(r"\{siteName\}([\w’']+)", texts)) == {"에서", "의"}


@pytest.mark.parametrize("brand", [Brand("Lexi"), Brand("Lexi", logo=LogoFile(logos.SVG, ".svg"))])
def test_a_renamed_site_shows_nothing_of_word_duels(brand):
    assets = site(brand=brand)
    theirs = {asset.body for path, asset in USUAL.items() if path.endswith(".png")}
    assert not theirs & {asset.body for asset in assets.values()}
    page = Page(assets)
    pictures = [page.links["icon"], page.links["apple-touch-icon"], page.tags["og:image"]]
    pictures += [icon["src"] for icon in manifest(assets)["icons"]]
    pictures += [filled_in(assets, "sw.js", "BRAND")["icon"]]
    paths = {picture.removeprefix("https://game.test")[1:] for picture in pictures}
    assert paths == {path for path in assets if path.startswith("brand/")}
    for path, asset in assets.items():
        code = re.sub(rb"(?s:/\*.*?\*/)|// .*", b"", asset.body)
        assert b"Word Duel" not in code, path


@pytest.mark.parametrize(
    ("logo", "is_app_icon", "is_preview"),
    [
        (LogoFile(logos.png(), ".png"), True, True),
        (LogoFile(logos.png(64, 64), ".png"), False, True),
        (LogoFile(logos.png(600, 200), ".png"), False, True),
        (LogoFile(logos.SVG, ".svg"), False, False),
        ("https://cdn.example/Logo.PNG?a=1&copy=2", True, True),
        ("https://cdn.example/logo.svg", False, False),
    ],
)
def test_a_logo_is_used_wherever_it_will_do(logo, is_app_icon, is_preview):
    assets = site(brand=Brand(logo=logo))
    page, address = Page(assets), filled_in(assets, "brand.js", "BRAND")["logo"]
    assert address == logo or assets[address[1:]].body == logo.body
    assert page.links["icon"] == address
    assert (page.tags["og:image"].removeprefix("https://game.test") == address) == is_preview
    for icon in manifest(assets)["icons"]:
        assert (icon["src"] == address) == is_app_icon
        if icon["sizes"] != "any":
            size = struct.unpack(">II", assets[icon["src"][1:]].body[16:24])
            assert icon["sizes"] == "{}x{}".format(*size)


@pytest.mark.parametrize(
    "change", [{"name": "Other"}, {"accent": "#123456"}, {"logo": LogoFile(logos.png(), ".png")}]
)
def test_no_file_that_a_cache_may_keep_differs_between_two_brands(change):
    own = {"name": "Lexi", "accent": "#aa0000", "logo": LogoFile(logos.png(200, 200), ".png")}
    before, after = site(brand=Brand(**own)), site(brand=Brand(**own | change))
    changed = {path for path in before.keys() & after.keys() if before[path] != after[path]}
    assert "index.html" in changed
    assert {before[path].cache_control for path in changed} == {"no-cache"}


def test_the_policy_gains_exactly_the_logo_and_the_framers():
    brand = Brand(logo="https://cdn.example/a.png?v=1", embed_origins=("https://a.example",))
    usual, own = (security_headers("wss://s.example", one) for one in (Brand(), brand))
    policies = [set(headers["Content-Security-Policy"].split("; ")) for headers in (usual, own)]
    assert policies[1] - policies[0] == {
        "img-src 'self' https://cdn.example/a.png",
        "frame-ancestors https://a.example",
    }
    assert usual.keys() - own.keys() == {"X-Frame-Options"}


def test_the_longest_policy_fits_cloudfront():
    socket = "wss://a1b2c3d4e5.execute-api.ap-southeast-2.amazonaws.com"
    longest = Brand(logo="x" * LONGEST_LOGO_URL, embed_origins=("x" * LONGEST_ORIGINS,))
    assert len(security_headers(socket, longest)["Content-Security-Policy"]) <= 1783


@pytest.mark.parametrize(("theme", "least"), [(LIGHT, 4.5), (DARK, 4.5), (CONTRAST, 7)])
def test_any_accent_can_be_read_and_leaves_the_marks_alone(theme, least):
    themes = STYLES[STYLES.index("/* ui/styles/themes.css") : STYLES.index("[data-seat] {")]
    usual = colours_of(theme, themes)
    for levels in product(("00", "40", "77", "c0", "ff"), repeat=3):
        accent = "#" + "".join(levels)
        own = colours_of(theme, themes + accent_styles(accent, themes))
        assert all(re.search("accent|enter", name) for name in own if own[name] != usual[name])
        assert ratio(own["on-accent"], own["accent-fill"]) >= least, accent
        for surface in (own["paper"], own["card"], own["sunk"]):
            assert ratio(own["accent"], surface) >= least, accent
            assert max(ratio(own[p], surface) for p in ("accent-fill", "accent-edge")) >= 3, accent


@pytest.mark.parametrize(
    ("accent", "enter"),
    [("#0b5e99", "var(--accent-fill)"), ("#b0105a", "var(--accent-fill)")]
    + [(like_a_mark, "var(--ink)") for like_a_mark in ("#0d7a55", "#ffcc00", "#999999")],
)
def test_a_button_keeps_the_very_colour_and_enter_never_looks_marked(accent, enter):
    own = colours_of(LIGHT, STYLES + accent_styles(accent, STYLES))
    assert (own["accent-fill"], own["enter"]) == (accent, enter)


@pytest.mark.parametrize(("accent", "label"), [("#ff0000", "#ffffff"), ("#ffcc00", "#000000")])
def test_a_label_is_black_only_on_a_light_colour(accent, label):
    assert colours_of(LIGHT, accent_styles(accent, STYLES))["on-accent"] == label
