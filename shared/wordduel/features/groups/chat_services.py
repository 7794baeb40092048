"""Slack and Discord, which are all that a group's chat can make the server call, and how to write
to them so that a name is only ever text."""

import re
from typing import Literal

from pydantic_core import to_json

from wordduel.game.names import isolated
from wordduel.platform.deliveries import Post

ChatService = Literal["slack", "discord"]

LONGEST_MESSAGE = 2_000  # Discord's limit, which is the lower

_ID = "[A-Za-z0-9_-]{1,100}"
# Of the whole address, which leaves a parser no room to find another host or path in it.
_ADDRESSES: dict[ChatService, str] = {
    "slack": rf"https://hooks\.slack(-gov)?\.com/services/{_ID}/{_ID}/{_ID}",
    "discord": r"https://((canary|ptb)\.)?discord(app)?\.com/api(/v[0-9]{1,2})?/webhooks"
    rf"/[0-9]{{1,20}}/{_ID}(\?thread_id=[0-9]{{1,20}})?",
}
_NO_PREVIEWS = 1 << 2  # Discord's SUPPRESS_EMBEDS
# What either service could take for markup, a list, a mention, an emoji's name or a link. Slack has
# no way to escape most of it, so each becomes its full-width form, which reads the same and means
# nothing.
_MEANINGFUL = re.compile(r"[*_~`|\\<>\[\]@#:/]|\.(?=\w\w)|^[-+]|(?<=\d)\.")
_TO_FULL_WIDTH = 0xFEE0


def service_of(address: str) -> ChatService | None:
    return next((name for name, own in _ADDRESSES.items() if re.fullmatch(own, address)), None)


def inert(name: str) -> str:
    return isolated(_MEANINGFUL.sub(lambda found: chr(ord(found[0]) + _TO_FULL_WIDTH), name))


def length(text: str) -> int:
    """As JavaScript counts, which is the most that a service could make it."""
    return len(text.encode("utf-16-le")) // 2


def post_to(address: str, text: str) -> Post | None:
    """None unless it is a known service's."""
    bodies: dict[ChatService, object] = {
        "slack": {"text": text.replace("&", "&amp;"), "mrkdwn": False, "unfurl_links": False},
        "discord": {"content": text, "allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS},
    }
    service = service_of(address)
    return service and Post(address, {"content-type": "application/json"}, to_json(bodies[service]))
