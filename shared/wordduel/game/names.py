"""How long a name may be, and telling apart namesakes in a room or a party."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import count

FORGOTTEN_NAME = "Former player"  # public, so that clients can translate it


NAME_LIMIT = 20  # characters
NAME_LIMIT_BYTES = 150  # of UTF-8: fifty code points of an Indic script or of Thai
_UNDRAWN = (
    r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Noncharacter_Code_Point}"
    # Symbols that are drawn as nothing, which no property of Unicode's marks.
    r"\u2800\u303f\ufffc\U00013441\U00013442\U0001d159]"
)


def characters(text: str) -> list[str]:
    """As a reader counts them."""
    import regex  # late, as it would slow every cold start

    return regex.findall(r"\X", text)


def drawn(text: str) -> str:
    """Without the characters that show as nothing."""
    if text.isascii():
        return text
    import regex

    return regex.sub(_UNDRAWN, "", text)


def isolated(name: str) -> str:
    """For use in a sentence, which a name that is written from the right must not reorder."""
    is_from_the_right = any(unicodedata.bidirectional(each) in ("R", "AL") for each in name)
    return f"\u2068{name}\u2069" if is_from_the_right else name


def name_among(
    present: Sequence[tuple[str | None, str]], name: str, player_id: str | None, most: int
) -> str:
    """The name itself, unless someone else here shows it: then "Sam 2", or "Sam 3"."""
    own = [shown for owner, shown in present if player_id and owner == player_id]
    taken = {_likeness(shown) for owner, shown in present if not player_id or owner != player_id}
    # Whoever has a number keeps it, even after the namesake has gone. One above `most`, which is
    # how many can be here, is part of their own name.
    numbers = range(2, most + 1)
    for shown in own:
        is_theirs = shown == name or any(shown == _numbered(name, n) for n in numbers)
        if is_theirs and _likeness(shown) not in taken:
            return shown
    choices = (_numbered(name, number) if number > 1 else name for number in count(1))
    return next(choice for choice in choices if _likeness(choice) not in taken)


@lru_cache(maxsize=4096)  # Each who joins a party is compared with all the rest.
def _likeness(name: str) -> str:
    """The same for names that differ only in case, composition, spacing or what is not drawn."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    # Turkish pairs its four i's otherwise than Unicode does.
    return " ".join(drawn(folded).replace("i\u0307", "i").replace("ı", "i").split())


def _numbered(name: str, number: int) -> str:
    """Shortened if need be, by whole characters."""
    ending = f" {number}"
    kept = characters(name)[: NAME_LIMIT - len(ending)]
    while len("".join([*kept, ending]).encode()) > NAME_LIMIT_BYTES:
        kept.pop()
    return ("".join(kept).rstrip() + ending).lstrip()
