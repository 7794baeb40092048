"""The browsers' push services, which are all that a subscription can make the server call."""

import re

LONGEST_ENDPOINT = 1_000

_HOSTS = (
    r"fcm\.googleapis\.com",  # Chrome, and most browsers that are built on it
    r"jmt17\.google\.com",  # Chromium
    r"updates\.push\.services\.mozilla\.com",
    r"[a-z0-9-]{1,63}\.push\.apple\.com",
    r"[a-z0-9-]{1,63}\.notify\.windows\.com",  # Edge
)
# Of the whole address, which leaves a parser no room to find another host or port in it.
_ENDPOINT = re.compile(rf"https://({'|'.join(_HOSTS)})/[\w.~%:/?=&+-]+", re.ASCII)


def host_of(endpoint: str) -> str | None:
    """None unless it is a known service's."""
    found = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= LONGEST_ENDPOINT else None
    return found[1] if found else None
