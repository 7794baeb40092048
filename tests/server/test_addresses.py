from types import SimpleNamespace

import pytest

from wordduel_local.server import addresses
from wordduel_local.server.addresses import Location, locate

OWN, LAN = "http://127.0.0.1:8000", "http://192.168.1.20:8000"


@pytest.mark.parametrize(
    ("headers", "site_url", "socket_url"),
    [
        ({"host": "192.168.1.20:8000"}, LAN, "ws://192.168.1.20:8000/ws"),
        ({"host": "attic.local:8000"}, "http://attic.local:8000", "ws://attic.local:8000/ws"),
        ({"host": "localhost:8000"}, LAN, "ws://localhost:8000/ws"),
        ({"host": "[::1]:8000"}, LAN, "ws://[::1]:8000/ws"),
        ({"host": "x; script-src *"}, LAN, "ws://127.0.0.1:8000/ws"),
        ({}, LAN, "ws://127.0.0.1:8000/ws"),
        (
            {"host": "play.example", "x-forwarded-proto": "https"},
            "https://play.example",
            "wss://play.example/ws",
        ),
        (
            {
                "host": "127.0.0.1:8000",
                "x-forwarded-host": "play.example:8443, inner",
                "x-forwarded-proto": "https, http",
            },
            "https://play.example:8443",
            "wss://play.example:8443/ws",
        ),
        (
            {
                "host": "127.0.0.1:8000",
                "forwarded": 'for=1.2.3.4;Host="play.example";proto=https, proto=http',
            },
            "https://play.example",
            "wss://play.example/ws",
        ),
    ],
)
def test_the_addresses_are_ones_that_the_caller_and_their_friends_can_reach(
    headers, site_url, socket_url
):
    given = Location(OWN, LAN).for_request(headers)
    assert (given.site_url, given.socket_url) == (site_url, socket_url)


def test_a_public_url_overrules_the_request():
    given = Location(OWN, LAN, "https://play.example").for_request({"host": "localhost"})
    assert given.join_url("K7QF2M") == "https://play.example/?room=K7QF2M"
    assert given.socket_url == "wss://play.example/ws"


def test_only_a_server_that_listens_everywhere_offers_its_home_network_address(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20", "10.8.0.2"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [adapter])
    assert locate("0.0.0.0", 8000) == Location(OWN, LAN)
    assert locate("127.0.0.1", 8000) == Location(OWN, None)
