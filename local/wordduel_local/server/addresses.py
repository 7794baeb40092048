"""Which addresses to give out: the ones that this caller, and their friends, can reach."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from wordduel.platform.routes import Addresses
from wordduel_web.brand import DEFAULT_BRAND, Brand

SOCKET_PATH = "/ws"

_HOST = re.compile(r"(?P<name>[A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\])(:[0-9]{1,5})?")


@dataclass(frozen=True)
class Location:
    own_url: str  # for someone on this machine
    lan_url: str | None = None  # for others, if they can reach the server
    public_url: str | None = None  # the operator's word, which overrules everything
    contact: str | None = None
    brand: Brand = DEFAULT_BRAND

    @property
    def own_machine_only(self) -> bool:
        return not self.lan_url and _is_this_machine(urlsplit(self.own_url).hostname or "")

    def for_request(self, headers: Mapping[str, str]) -> Addresses:
        """Anyone can forge these headers, but they would only mislead themselves."""
        if self.public_url:
            return self._addresses(self.public_url, self.public_url)
        forwarded = _first_hop(headers)
        host = _HOST.fullmatch(forwarded.get("host") or headers.get("host", ""))
        if host is None:
            return self._addresses(self.lan_url or self.own_url, self.own_url)
        scheme = "https" if forwarded.get("proto") in ("https", "wss") else "http"
        reached_url = f"{scheme}://{host[0]}"
        # A link to localhost is no use to a friend.
        own_machine = not forwarded and _is_this_machine(host["name"])
        return self._addresses((own_machine and self.lan_url) or reached_url, reached_url)

    def _addresses(self, site_url: str, reached_url: str) -> Addresses:
        socket_url = "ws" + reached_url.removeprefix("http") + SOCKET_PATH
        return Addresses(site_url, socket_url, self.contact, bool(self.public_url), self.brand.name)


def locate(host: str, port: int, public_url: str | None = None) -> Location:
    """Where a server that is bound to this address can be found."""
    if ip_address(host).is_unspecified:
        lan = _lan_address()
        return Location(_url("127.0.0.1", port), lan and _url(lan, port), public_url)
    return Location(_url(host, port), None, public_url)


def address_of(caller: HTTPConnection) -> str:
    """As a trusted proxy has passed it on, if there is one."""
    return caller.client.host if caller.client else ""


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def _first_hop(headers: Mapping[str, str]) -> dict[str, str]:
    """The host and scheme that the client asked its proxy for, from either style of header."""
    hop = {name: headers.get(f"x-forwarded-{name}", "") for name in ("host", "proto")}
    for pair in headers.get("forwarded", "").split(",")[0].split(";"):
        name, _, value = pair.strip().partition("=")
        if name.lower() in hop:
            hop[name.lower()] = value.strip('"')
    return {name: value.split(",")[0].strip().lower() for name, value in hop.items() if value}


def _is_this_machine(name: str) -> bool:
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name.lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def _lan_address() -> str | None:
    addresses = [
        entry.ip
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not entry.ip.startswith(("127.", "169.254."))
    ]
    # Home networks first; 172.x is most often a container bridge.
    return min(
        addresses, key=lambda a: (not a.startswith("192.168."), a.startswith("172.")), default=None
    )


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
