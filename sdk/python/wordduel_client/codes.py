"""Finds a room's or a party's code in what was typed or pasted."""

import re
import unicodedata

from wordduel_client.errors import WordDuelError

_LINK = re.compile(r"^.*?(room|party)(=|%3D)", re.IGNORECASE | re.DOTALL)
_CODE = re.compile(
    r"\W*((?:[a-z\d][\s\u2010-\u2015-]*){5}[a-z\d])(?![a-z\d])", re.IGNORECASE | re.ASCII
)


def code_in(text: str) -> str:
    """The text can be a link, whatever a chat has stuck to it."""
    plain = unicodedata.normalize("NFKC", text)
    visible = "".join(sign for sign in plain if unicodedata.category(sign) != "Cf")
    if not (found := _CODE.match(_LINK.sub("", visible))):
        raise WordDuelError("no_such_room", "A code has six letters and digits.")
    return re.sub(r"\W", "", found[1]).upper()
