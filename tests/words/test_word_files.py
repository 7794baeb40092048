import codecs
import unicodedata
from random import Random

import pytest

from wordduel_words import WordFileError, load
from wordduel_words.own_lists import decode, with_own_lists

WORDS = {
    "en": ["crane", "naïve", "slate"],
    "fr": ["cœur", "élève", "leçon"],
    "es": ["árbol", "perro", "sueño"],
    "tr": ["kâğıt", "sinir", "sınır"],
    "ru": ["актёр", "книга", "чайка"],
    "pl": ["pająk", "żółty", "kotek"],
    "ko": ["사과", "사람", "토끼"],
}


def widened(text):
    return "".join(chr(ord(c) + 0xFEE0) if "a" <= c <= "z" else c for c in text)


# Each takes a clean file's text and its language.
WAYS_TO_SAVE = {
    "clean": lambda text, _: text.encode(),
    "byte-order mark": lambda text, _: text.encode("utf-8-sig"),
    "Notepad's Unicode": lambda text, _: (
        codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le")
    ),
    "UTF-16 BE": lambda text, _: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 LE, no mark": lambda text, _: text.encode("utf-16-le"),
    "UTF-16 BE, no mark": lambda text, _: text.encode("utf-16-be"),
    "UTF-32": lambda text, _: text.encode("utf-32"),
    "Notepad's ANSI": lambda text, language: text.encode(language.windows_encoding),
    "CRLF": lambda text, _: text.replace("\n", "\r\n").encode(),
    "CR": lambda text, _: text.replace("\n", "\r").encode(),
    "no last line end": lambda text, _: text.strip().encode(),
    "upper case": lambda text, language: language.upper(text).upper().encode(),
    "decomposed": lambda text, _: unicodedata.normalize("NFD", text).encode(),
    "full width": lambda text, _: widened(text).encode(),
    "blank lines and padding": lambda text, _: text.replace("\n", " \t\n\n\xa0").encode(),
    "comments": lambda text, _: ("# Mine\n" + text.replace("\n", "  # 5 tiles\n")).encode(),
    "two files joined": lambda text, _: text.encode("utf-8-sig") * 2,
    "another order": lambda text, _: "\n".join(reversed(text.split())).encode(),
    "pasted from the web": lambda text, _: text.replace("\n", "\u200b\n").encode(),
}


@pytest.fixture
def save(tmp_path):
    def save(content, name="mine.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("code", WORDS)
def test_a_file_gives_the_same_list_however_it_was_saved(save, code, way):
    path = save(WAYS_TO_SAVE[way]("\n".join(WORDS[code]) + "\n", load(code)))
    language = with_own_lists(load(code), path, path)
    expected = sorted(WORDS[code], key=language.fold)
    assert [language.spelling(tiles) for tiles in language.answers] == expected
    assert list(language.guesses) == [language.fold(word) for word in expected]


@pytest.mark.parametrize("count", [1, 2, 3, 10, 300])
@pytest.mark.parametrize("code", WORDS)
def test_a_file_in_the_windows_code_page_loads_however_short(save, code, count):
    language, rng = load(code), Random(count)
    for line_end in ["\n", "\r\n"] * 10:
        tiles = sorted(rng.sample(language.answers, count))
        text = "".join(language.spelling(word) + line_end for word in tiles)
        path = save(text.encode(language.windows_encoding))
        assert list(with_own_lists(language, path, None).answers) == tiles


@pytest.mark.parametrize("heading", ["", "#" + "-*" * 30 + "\n"], ids=["bare", "decorated"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "windows"])
@pytest.mark.parametrize(
    ("code", "words"), [("pl", "PÓJŚĆ KLOPS LIZAĆ"), ("tr", "KÜÇÜK KASET DÖNER")]
)
def test_a_file_that_looks_nothing_like_prose_loads(save, code, words, encoding, heading):
    language, text = load(code), heading + words.replace(" ", "\n")
    path = save(text.encode(language.windows_encoding if encoding == "windows" else encoding))
    assert set(with_own_lists(language, path, None).answers) == set(
        map(language.fold, words.split())
    )


def test_a_file_that_is_no_text_is_refused_with_what_to_do(save):
    with pytest.raises(WordFileError, match=r"mine\.txt: .*save the file as UTF-8"):
        with_own_lists(load("en"), save(b"crane\nsl\x81te\n"), None)


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04\x14\0\x06\0", b"%PDF-1.7\n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"],
    ids=["xlsx", "pdf", "png"],
)
def test_a_spreadsheet_or_other_binary_file_is_refused_with_what_to_do(data):
    with pytest.raises(WordFileError, match="CSV, or paste the column"):
        decode(data, load("en"))


def test_duplicates_in_a_file_of_plain_tiles_count_once(save):
    path = save("slate\ncrane\nslate\n")
    mine = with_own_lists(load("en"), path, path)
    assert mine.answers == mine.guesses == ("crane", "slate")


def test_of_two_spellings_with_the_same_tiles_the_first_is_kept(save):
    assert with_own_lists(load("fr"), save("péché\npêche\n"), None).spelling("peche") == "péché"


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("crane\n\n# Note\ncranes\n", "line 4: 'cranes' makes 6 tiles, not 5"),
        ("crane\ncran\n", "line 2: 'cran' makes 4 tiles, not 5"),
        ("crane\r\ncran3\r\n", "line 2: 'cran3' has '3', which is not a letter in English"),
        ("crane\nслово".encode("utf-16"), "line 2: 'слово' has 'с'"),
        ("crane, slate\n", "line 1: 'crane, slate' is not one word"),
        ("crane\n\x1b[2J\n", r"line 2: '\x1b[2J' has '\x1b'"),
        ("a" * 5000, f"line 1: '{'a' * 40}…' makes 5000 tiles"),
    ],
    ids=["long", "short", "digit", "alphabet", "two words", "control code", "huge"],
)
@pytest.mark.parametrize("which", ["answers", "guesses"])
def test_a_fault_is_reported_at_once_with_its_file_and_line(save, which, content, fault):
    path = save(content)
    with pytest.raises(WordFileError) as caught:
        with_own_lists(load("en"), **{"answers": None, "guesses": None, which: path})
    assert str(caught.value).startswith(f"{path}, {fault}")


@pytest.mark.parametrize("content", ["", "\n\n", "# Nothing yet\n", codecs.BOM_UTF8])
def test_a_file_with_no_words_is_refused(save, content):
    with pytest.raises(WordFileError, match=r"mine\.txt: the file has no words"):
        with_own_lists(load("en"), save(content), None)


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_path_that_is_not_a_file_is_named(tmp_path, name):
    with pytest.raises(WordFileError, match=tmp_path.name):
        with_own_lists(load("en"), None, tmp_path / name)


def test_other_answers_join_the_shipped_guesses_and_leave_the_original_alone(save):
    mine = with_own_lists(load("en"), save("zzzzz\n"), None)
    assert mine.answers == ("zzzzz",)
    assert mine.guesses == (*load("en").guesses, "zzzzz")
    assert mine.accepts("zzzzz")
    assert not load("en").accepts("zzzzz")


def test_other_guesses_still_include_the_shipped_answers(save):
    mine = with_own_lists(load("en"), None, save("zzzzz\n"))
    assert mine.guesses == (*load("en").answers, "zzzzz")
