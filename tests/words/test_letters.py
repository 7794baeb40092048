import json
import unicodedata
from pathlib import Path

import pytest

import wordduel_words
from wordduel_words import WORD_LENGTH, codes, load
from wordduel_words.hangul import in_syllables

CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("letters.jsonl").read_text("utf-8").splitlines()
]


def key_at(code, place):
    return next(key for row in load(code).keyboard for key in row if key.code == place)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['language']}-{case['input']}")
def test_input_becomes_its_tiles_or_is_refused(case):
    tiles = load(case["language"]).fold(case["input"])
    if case.get("error") == "bad_letters":
        assert tiles is None
    elif case.get("error") == "wrong_length":
        assert len(tiles) != WORD_LENGTH
    else:
        assert tiles == case["tiles"]


@pytest.mark.parametrize(
    ("code", "text", "tiles"),
    [
        ("en", "ＣＲＡＮＥ", "crane"),
        ("en", "cr ne", None),
        ("en", "crаne", None),  # A Cyrillic а.
        ("fr", "ŒUVRE", "oeuvre"),
        ("fr", "nævus", "naevus"),
        ("es", "GÜERO", "guero"),
        ("es", "irmão", None),
        ("tr", "MİLLÎ", "milli"),
        ("tr", "SİNİR".lower(), "sinir"),  # Python leaves a combining dot on each i.
        ("ru", "ЧАИ\u0306КА", "чайка"),
        ("pl", "z\u0307o\u0301łty", "żółty"),
        ("pl", "café", None),
        ("ko", "왜", "ㅇㅗㅏㅣ"),
        ("ko", "의자", "ㅇㅡㅣㅈㅏ"),
        ("ko", "ㄳㅀㅄㅒ", "ㄱㅅㄹㅎㅂㅅㅑㅣ"),
        ("ko", "\uffa1\uffc3", "ㄱㅏㅣ"),  # Half-width ㄱ and ㅐ.
        ("ko", "ㆍ", None),  # An obsolete vowel.
    ],
)
def test_each_language_folds_in_its_own_way(code, text, tiles):
    assert load(code).fold(text) == tiles


def test_every_korean_syllable_splits_as_the_names_of_its_jamo_say():
    korean = load("ko")
    for syllable in map(chr, range(ord("가"), ord("힣") + 1)):
        names = [
            unicodedata.name(jamo).split()[-1] for jamo in unicodedata.normalize("NFD", syllable)
        ]
        typed = "".join(unicodedata.lookup(f"HANGUL LETTER {name}") for name in names)
        assert korean.fold(typed)
        assert korean.fold(syllable) == korean.fold(typed)


@pytest.mark.parametrize(
    ("code", "size"),
    [("en", 26), ("fr", 26), ("es", 27), ("tr", 29), ("ru", 32), ("pl", 35), ("ko", 24)],
)
def test_an_alphabet_has_its_number_of_tiles(code, size):
    assert len(set(load(code).alphabet)) == len(load(code).alphabet) == size


@pytest.mark.parametrize("code", codes())
def test_tiles_as_shown_fold_back_to_themselves(code):
    language = load(code)
    assert language.fold(language.upper(language.alphabet)) == language.alphabet


@pytest.mark.parametrize("code", codes())
def test_every_fold_gives_only_tiles(code):
    language = load(code)
    assert set("".join(language.folds.values())) <= set(language.alphabet)
    assert not language.folds.keys() & set(language.alphabet)


def test_turkish_shows_its_two_letters_i_apart():
    assert load("tr").upper("sinir sınır") == "SİNİR SINIR"


@pytest.mark.parametrize("code", codes())
def test_each_tile_has_one_key_and_no_two_keys_share_a_place(code):
    keys = [key for row in load(code).keyboard for key in row]
    places = [key.code for key in keys if key.code]
    assert sorted(key.tiles for key in keys if len(key.tiles) == 1) == sorted(load(code).alphabet)
    assert len(places) == len(set(places))


@pytest.mark.parametrize(
    ("code", "place", "label", "tiles"),
    [
        ("en", "KeyW", "W", "w"),
        ("fr", "KeyW", "Z", "z"),
        ("fr", "Semicolon", "M", "m"),
        ("es", "Semicolon", "Ñ", "ñ"),
        ("tr", "KeyI", "I", "ı"),
        ("tr", "Quote", "İ", "i"),
        ("tr", "KeyC", "C", "c"),
        ("ru", "KeyW", "Ц", "ц"),
        ("ru", "Period", "Ю", "ю"),
        ("pl", None, "Ą", "ą"),
        ("ko", "KeyW", "ㅈ", "ㅈ"),
        ("ko", "KeyO", "ㅐ", "ㅏㅣ"),
        ("ko", "KeyP", "ㅔ", "ㅓㅣ"),
    ],
)
def test_a_key_stands_where_the_hardware_has_it(code, place, label, tiles):
    key = key_at(code, place)
    assert (key.label, key.tiles) == (label, tiles)


def test_korean_tiles_are_written_as_whole_syllables_that_fold_to_them_again():
    korean = wordduel_words.load("ko")
    for tiles in korean.answers:
        written = in_syllables(tiles, korean)
        assert (korean.fold(written), set(written) & set(korean.alphabet)) == (tiles, set())
