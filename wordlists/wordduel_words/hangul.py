"""Writing Korean tiles as syllables, for a word whose spelling no list has."""

import re
import unicodedata

from wordduel_words.letters import Letters

# Unicode's letters for each place in a syllable: the first, the vowel and the last.
_PLACES = (range(0x1100, 0x1113), range(0x1161, 0x1176), range(0x11A8, 0x11C3))


def in_syllables(tiles: str, letters: Letters) -> str:
    """One spelling that folds to them, of perhaps several. Other alphabets are left as they are."""
    places = [
        {letters.folds[chr(point)]: chr(point) for point in place if chr(point) in letters.folds}
        for place in _PLACES
    ]
    if not all(places):
        return tiles
    first, vowel, last = ("|".join(sorted(place, key=len, reverse=True)) for place in places)

    def composed(syllable: re.Match[str]) -> str:
        parts = zip(places, syllable.groups(), strict=True)
        return unicodedata.normalize("NFC", "".join(place[part] for place, part in parts if part))

    return re.sub(f"({first})({vowel})(?:({last})(?!{vowel}))?", composed, tiles)
