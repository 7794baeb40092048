"""The web client, as `sam deploy` published it and the emulator's CloudFront serves it."""

from concurrent.futures import wait

import httpx

import wordduel_web
from tests.stack import emulator
from tests.stack.deployment import Stack
from tests.support.client import call


def fetch(stack, path):
    """Asks the emulator, on loopback, as a browser would ask the distribution."""
    headers = {"host": stack.outputs["CloudFrontDomain"], "x-forwarded-proto": "https"}
    return httpx.get(emulator.url() + path, headers=headers, timeout=60, trust_env=False)


def test_every_file_is_served_with_its_type_and_its_caching(stack, clone):
    site = wordduel_web.site(clone / "web/wordduel_web")
    site["index.html"] = wordduel_web.page_at(stack.outputs["SiteUrl"], site["index.html"])
    assert stack.site_files().keys() == site.keys()
    for path, asset in site.items():
        reply = fetch(stack, f"/{path}")
        served = reply.content, reply.headers["content-type"], reply.headers["cache-control"]
        assert wordduel_web.Asset(*served) == asset


def test_a_rooms_link_gets_the_page_with_the_clients_own_security_headers(stack):
    reply = fetch(stack, "/?room=K7QF2M")
    assert reply.content == stack.site_files()["index.html"]
    socket_origin = f"wss://{stack.id_of('SocketApi')}.execute-api.us-east-1.amazonaws.com"
    expected = wordduel_web.security_headers(socket_origin)
    assert {name: reply.headers.get(name) for name in expected} == expected


def test_an_update_renames_recolours_and_lets_others_frame_a_site(clone, under_way):
    """On a stack of its own, which is gone again before any other test counts the account."""
    wait(under_way.values())  # A deploy stalls the emulator for long enough to lose a push.
    own = Stack("branded")
    own.deploy(clone)
    logo, origins = "https://cdn.example/logo.png?v=2", ("https://a.example", "https://*.b.example")
    brand = wordduel_web.Brand("Słówka <&> ${AWS::Region}", "#ffcc00", logo, origins)
    try:
        own.deploy(
            clone,
            SiteName=f'"{brand.name}"',
            AccentColor="#FC0",
            LogoUrl=logo,
            EmbedOrigins=",".join(origins),
        )
        site = wordduel_web.site(clone / "web/wordduel_web", brand)
        site["index.html"] = wordduel_web.page_at(own.outputs["SiteUrl"], site["index.html"])
        assert {
            path: asset.body for path, asset in site.items()
        }.items() <= own.site_files().items()
        assert call(own.url, "GET", "/config")["site_name"] == brand.name
        reply = fetch(own, "/")
        socket_origin = f"wss://{own.id_of('SocketApi')}.execute-api.us-east-1.amazonaws.com"
        expected = wordduel_web.security_headers(socket_origin, brand) | {"X-Frame-Options": None}
        assert {name: reply.headers.get(name) for name in expected} == expected
    finally:
        own.delete(clone)
