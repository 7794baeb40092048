"""The ways that a reader may take a name whose letters are disguised.

Only the REST function carries the libraries that know look-alikes and sounds.
"""

import unicodedata
from functools import lru_cache

import regex
from anyascii import anyascii

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
_BEFORE_INNER_CAPITAL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_LATIN = regex.compile(r"[A-Za-z]")
_CYRILLIC = regex.compile(r"[А-Яа-я]")
# Small capitals, and letters that are stroked, squared or made into flags. Turkish needs its ı.
_STYLED = regex.compile(r"(?!ı)[\p{Latin}\p{Block=Enclosed_Alphanumeric_Supplement}]")
_MIXED_WORD = regex.compile(r"\b(?=\w*\p{Latin})(?=\w*[\p{Cyrillic}\p{Greek}])\w+")
_BETWEEN_CONSONANTS = regex.compile(r"(?i)(?<=[b-df-hj-np-tw-z])[lv](?=[b-df-hj-np-tw-z])")
_APOSTROPHE = regex.compile(r"['`’]")
_MASK = regex.compile(r"(?<=\p{L})[*#](?=\p{L})")
_WITHIN_HANGUL = regex.compile(r"(?<=\p{Hangul})[^\p{L}\s]+(?=\p{Hangul})")
_LOOSE_FINAL = regex.compile(r"(?<=\p{Hangul_Syllable_Type=LV})\p{Hangul_Syllable_Type=L}")

# What people type for a letter is custom, which Unicode does not record.
_SIGNS_FOR_LATIN = str.maketrans("013456789@$!|€¢", "oieasgtbgasiiec")
_SIGNS_FOR_L = _SIGNS_FOR_LATIN | str.maketrans("1|I", "lll")
_SIGNS_FOR_CYRILLIC = str.maketrans("0346@un", "озчбаип")
_CONSONANTS_FOR_VOWELS = str.maketrans("lvV", "iuU")
# A number that stands apart is only a number, and one that ends a word may be.
_WORD_WITH_SIGNS = regex.compile(r"[\w@$!|€¢]*\p{L}[\w@$!|€¢]*")
_UP_TO_LAST_LETTER = regex.compile(r"[\w@$!|€¢]*\p{L}")


def readings(name: str) -> set[str]:
    # Entries are letters, so the one obscene emoji is read as what it means.
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).replace("🖕", " fuck ")
    found = {plain, _APOSTROPHE.sub("", plain)}
    if not plain.isascii():
        found |= {_in_latin(plain), _by_sound(plain), _in_syllables(plain)}
    found |= {reading for text in found for reading in _with_stand_ins(text)}
    if _CYRILLIC.search(plain):
        found |= {_in_cyrillic(plain), _in_cyrillic(plain.translate(_SIGNS_FOR_CYRILLIC))}
    return found | {_BEFORE_INNER_CAPITAL.sub(" ", text) for text in found}


def _with_stand_ins(text: str) -> set[str]:
    """`sh1t`, `s1ut`, `cvnt` and `f*ck`."""

    def read(where: regex.Pattern[str], stand_ins: dict[int, int]) -> str:
        return where.sub(lambda part: part[0].translate(stand_ins), text)

    return {
        read(_WORD_WITH_SIGNS, _SIGNS_FOR_LATIN),
        read(_UP_TO_LAST_LETTER, _SIGNS_FOR_LATIN),
        read(_UP_TO_LAST_LETTER, _SIGNS_FOR_L),
        read(_BETWEEN_CONSONANTS, _CONSONANTS_FOR_VOWELS),
        *(_MASK.sub(vowel, text) for vowel in "aeiouаеиоуя"),
    }


def _in_latin(text: str) -> str:
    return "".join(_look_alike(part, _LATIN) for part in unicodedata.normalize("NFD", text))


def _in_cyrillic(text: str) -> str:
    return "".join(_look_alike(part, _CYRILLIC) for part in unicodedata.normalize("NFD", text))


def _by_sound(text: str) -> str:
    """Only words in two scripts, as `пиzда`: a real name may sound like anything in another."""
    return _MIXED_WORD.sub(lambda word: anyascii(word[0]), text)


def _in_syllables(text: str) -> str:
    """Korean that is typed as `ㅂㅕㅇ1신`. Unicode composes all but a syllable's last consonant."""

    def as_final(letter: regex.Match[str]) -> str:
        try:
            return unicodedata.lookup(unicodedata.name(letter[0]).replace("CHOSEONG", "JONGSEONG"))
        except KeyError:  # Some consonants cannot end a syllable.
            return letter[0]

    return _LOOSE_FINAL.sub(as_final, _WITHIN_HANGUL.sub("", text))


@lru_cache(maxsize=4096)
def _look_alike(character: str, alphabet: regex.Pattern[str]) -> str:
    """The letter of an alphabet that a character can pass for, or else the character."""
    if alphabet.match(character) or character == "ı" or _is_plain_sign(character):
        return character
    for form in (character, character.upper()):
        twins = [
            twin for twin in map(_unstyled, _confusable_with(form)) if alphabet.fullmatch(twin)
        ]
        if twins:
            # Unicode pairs every upright stroke with l, although a capital one reads as I.
            twin = "i" if twins[0] == "l" and form.isupper() else twins[0]
            return twin.upper() if character.isupper() else twin.lower()
    return character


def _is_plain_sign(character: str) -> bool:
    return character.isascii() and not character.isalpha()


def _confusable_with(character: str) -> list[str]:
    """Itself, then what Unicode (UTS 39) says it resembles, then what resembles that."""
    # Its table is slow to load, and a name in ASCII never needs it.
    from confusable_homoglyphs.confusables import confusables_data

    def near(glyph: str) -> list[str]:
        return [other["c"] for other in confusables_data.get(glyph, ())]

    return [character, *near(character), *(far for one in near(character) for far in near(one))]


def _unstyled(glyph: str) -> str:
    return anyascii(glyph)[:1] if _STYLED.match(glyph) else glyph
