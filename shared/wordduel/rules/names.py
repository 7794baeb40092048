"""How long a name may be, and telling apart those in a room who have the same one."""

import unicodedata
from itertools import count

from wordduel.rules.room import Room

NAME_LIMIT = 20  # characters, as a reader counts them
NAME_LIMIT_BYTES = 150  # of UTF-8: fifty code points of an Indic script or of Thai

# A room holds 26 at most, so a higher number is part of somebody's own name.
_NAMESAKE_NUMBERS = range(2, 27)
_UNDRAWN = "\u034f\u115f\u1160\u2800\ufe0e\ufe0f\ufffc"  # besides those of category Cf
_INDIC_SCRIPTS = range(0x900, 0xE00)
_JOINER = "\u200d"
_VIRAMA = 9  # the combining class of the signs that join Indic consonants


def shown_name(room: Room, name: str, player_id: str | None = None) -> str:
    """The name itself, unless someone else here shows it: then "Sam 2", or "Sam 3"."""
    present = [(s.player_id, s.name) for s in room.seats]
    present += [(w.player_id, w.name) for w in room.watchers]
    own = [shown for owner, shown in present if player_id and owner == player_id]
    taken = {_likeness(shown) for owner, shown in present if not player_id or owner != player_id}
    # Whoever has a number keeps it, even after the namesake has gone.
    for shown in own:
        is_theirs = shown == name or any(shown == _numbered(name, n) for n in _NAMESAKE_NUMBERS)
        if is_theirs and _likeness(shown) not in taken:
            return shown
    choices = (_numbered(name, number) if number > 1 else name for number in count(1))
    return next(choice for choice in choices if _likeness(choice) not in taken)


def _likeness(name: str) -> str:
    """The same for names that differ only in case, composition, spacing or what is not drawn."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    drawn = "".join(c for c in folded if unicodedata.category(c) != "Cf" and c not in _UNDRAWN)
    return " ".join(drawn.replace("i\u0307", "i").replace("ı", "i").split())


def _numbered(name: str, number: int) -> str:
    """Shortened if need be, between two characters."""
    ends = (end for end in range(len(name), 0, -1) if _is_boundary(name, end))
    numbered = (f"{name[:end].rstrip()} {number}" for end in ends)
    return next(filter(_fits, numbered), str(number))


# The socket function has no table of grapheme clusters, so what follows errs on the short side.
def _fits(name: str) -> bool:
    composed = unicodedata.normalize("NFC", name)
    length = len(composed) - sum(map(_surely_attaches, composed, composed[1:]))
    return length <= NAME_LIMIT and len(name.encode()) <= NAME_LIMIT_BYTES


def _surely_attaches(before: str, after: str) -> bool:
    category = unicodedata.category(after)
    is_mark = category == "Mn" or (category == "Mc" and ord(after) in _INDIC_SCRIPTS)
    return is_mark and not unicodedata.category(before).startswith("C")


def _is_boundary(name: str, end: int) -> bool:
    if end == len(name):
        return True
    before, after = name[end - 1], name[end]
    flag_halves = sum("🇦" <= character <= "🇿" for character in name[:end])
    return not (
        unicodedata.category(after) in ("Mn", "Mc", "Me", "Cf", "Sk")
        or unicodedata.name(after, "").startswith(("HANGUL JUNGSEONG", "HANGUL JONGSEONG"))
        or before == _JOINER
        or unicodedata.combining(before) == _VIRAMA
        or ("🇦" <= after <= "🇿" and flag_halves % 2)
    )
