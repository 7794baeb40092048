"""The web client, as `sam deploy` published it and the emulator's CloudFront serves it."""

import httpx

import wordduel_web
from tests.stack import emulator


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
