import shutil
import subprocess
import sys

import pytest

import wordduel_words
from wordduel_words import WORD_LENGTH, codes, load
from wordduel_words.catalogue import DATA

LEAST_GUESSES = {
    "en": 12_000,
    "es": 10_000,
    "fr": 7_000,
    "ko": 20_000,
    "pl": 29_739,
    "ru": 20_085,
    "tr": 12_000,
}
SLURS_AND_NAMES = {
    "en": "nigga chink kikes dagos gooks negro spick james sarah david laura paris texas",
    "fr": "nègre bicot boche pédés gogol alain david sarah julie karen paolo pérou",
    "es": "jotos trolo putos pedro pablo david maría laura jorge lópez rusia",
    "tr": "gavur çıfıt ibnem zenci nonoş ahmet izmir david osman obama",
    "ru": "хачик кацап пидор гомик хохлы жидов игорь павел мария ольга камаз",
    "pl": "ciota cwele kacap żydek lesba piotr paweł maria nokia apple",
    "ko": "애자 양키 곱추 갈보 서울 미국 구글 은지 찰리 민호",
}
EVERYDAY_WORDS = {
    "en": "email emoji vapes inbox ramen sushi maths admin intro fibre fiber geese tried gonna",
    "fr": "email texto émoji kebab sushi appli meufs swipe allés irons boîte sœur",
    "es": "email tuits emoji pádel ñoqui pibes finde genes ponme tengo niñas ñoños sushi",
    "tr": "pizza kâğıt geldi evler aklım deyip emoji latte bonus vegan",
    "ru": "пицца книги читал латте смузи спрей селфи вузов ковид стрим",
    "pl": "pizza kotów żółty smsem vlogi hejtu lajki emoji pesto ramen",
    "ko": "사람 노래 토끼 먹어 몰라 그건 알바 드론 로또",
}
NEVER_HIDDEN = {
    "en": "bitch penis slave trump smith multi games tried",
    "fr": "merde pénis jules parce cents vendu",
    "es": "joder polla silva corea darle habla",
}


def probes(words_by_code):
    return [(code, word) for code, words in words_by_code.items() for word in words.split()]


def tiles_of(code, word):
    tiles = load(code).fold(word)
    assert len(tiles) == WORD_LENGTH, "a probe of another length proves nothing"
    return tiles


def lines(code, name):
    return (DATA / code / name).read_bytes().decode().removesuffix("\n").split("\n")


def run_python(script, folder):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_the_seven_languages_are_there_and_english_is_first():
    assert codes()[0] == "en"
    assert set(codes()) >= LEAST_GUESSES.keys()


@pytest.mark.parametrize("code", ["xx", "", "../en", "EN"])
def test_an_unknown_code_is_refused_with_the_choices(code):
    with pytest.raises(ValueError, match="choose from en, "):
        load(code)


@pytest.mark.parametrize(("code", "least"), LEAST_GUESSES.items())
def test_a_language_has_enough_words(code, least):
    assert len(load(code).answers) >= 1000
    assert len(load(code).guesses) >= least


@pytest.mark.parametrize("code", codes())
def test_every_answer_is_in_the_file_of_guesses(code):
    assert set(load(code).answers) <= set(lines(code, "guesses.txt"))


@pytest.mark.parametrize("code", codes())
def test_exactly_the_guesses_are_accepted(code):
    language = load(code)
    first, last = language.guesses[0], language.guesses[-1]
    assert all(map(language.accepts, language.guesses))
    assert not any(map(language.accepts, ["", first[:4], last + last[0], f"{first}\n"]))


@pytest.mark.parametrize("code", codes())
def test_every_guess_is_five_keys_of_its_keyboard(code):
    keys = {key.tiles for row in load(code).keyboard for key in row}
    guesses = lines(code, "guesses.txt")
    assert set("".join(guesses)) <= keys
    assert set(map(len, guesses)) == {WORD_LENGTH}


@pytest.mark.parametrize("code", codes())
def test_the_files_are_sorted_and_no_two_words_share_tiles(code):
    language = load(code)
    assert lines(code, "guesses.txt") == list(language.guesses)
    assert lines(code, "answers.txt") == sorted(map(language.spelling, language.answers))


def test_korean_answers_are_two_syllables():
    for spelling in lines("ko", "answers.txt"):
        assert len(spelling) == 2
        assert all("가" <= syllable <= "힣" for syllable in spelling)


@pytest.mark.parametrize(
    ("code", "word"),
    probes({"fr": "élève cœur leçon", "es": "árbol sueño", "ru": "актёр", "ko": "사과"}),
)
def test_an_answer_keeps_its_ordinary_spelling(code, word):
    assert load(code).spelling(tiles_of(code, word)) == word


@pytest.mark.parametrize(
    ("code", "word"), probes({"fr": "étais", "es": "comió", "ru": "ёлкой", "ko": "먹어"})
)
def test_so_does_a_word_that_is_only_a_guess(code, word):
    language, tiles = load(code), tiles_of(code, word)
    assert tiles not in language.answers
    assert language.spelling(tiles) == word


def test_no_korean_guess_is_spelled_in_loose_jamo():
    korean = load("ko")
    assert all("가" <= sign <= "힣" for tiles in korean.guesses for sign in korean.spelling(tiles))


@pytest.mark.parametrize(("code", "word"), probes(SLURS_AND_NAMES))
def test_a_slur_or_a_name_is_in_neither_list(code, word):
    assert not load(code).accepts(tiles_of(code, word))


@pytest.mark.parametrize(("code", "word"), probes(EVERYDAY_WORDS))
def test_an_everyday_word_is_accepted(code, word):
    assert load(code).accepts(tiles_of(code, word))


@pytest.mark.parametrize(("code", "word"), probes(NEVER_HIDDEN))
def test_an_obscenity_or_inflection_can_be_guessed_but_is_never_hidden(code, word):
    assert load(code).accepts(tiles_of(code, word))
    assert tiles_of(code, word) not in load(code).answers


@pytest.mark.parametrize("code", codes())
def test_a_language_credits_its_sources(code):
    assert "licen" in (DATA / code / "NOTICE").read_text("utf-8").lower()


def test_only_the_word_files_that_are_needed_are_read(tmp_path):
    script = """
import sys, wordduel_words as words
from pathlib import Path

def show(event, arguments):
    if event == "open" and (path := Path(str(arguments[0]))).stem in ("answers", "guesses"):
        print(path.parent.name, path.stem)

sys.addaudithook(show)
keyboards = [words.load(code).keyboard for code in words.codes()]
words.contains_slur("Ada")
words.load("fr").answers
words.load("ru").accepts("книга")
words.load("ru").accepts("слово")
"""
    assert run_python(script, tmp_path).splitlines() == ["fr answers", "ru guesses"]


def test_another_language_takes_one_folder(tmp_path):
    package = shutil.copytree(wordduel_words.__path__[0], tmp_path / "wordduel_words")
    (package / "zz").mkdir()  # a code that no real language will take
    files = {
        "language.json": """{
            "name": "Deutsch", "alphabet": "abcdefghijklmnopqrstuvwxyzäöü", "folds": {"ss": "ßẞ"},
            "keyboard": ["qwertzuiopü", "asdfghjklöä", "yxcvbnm"], "windows_encoding": "cp1252"
        }""",
        "answers.txt": "gruß\n",
        "guesses.txt": "gruss\nhören\n",
    }
    for name, text in files.items():
        (package / "zz" / name).write_text(text, "utf-8")
    script = """
import wordduel_words as words
german = words.load("zz")
print(words.codes()[-1], german.accepts(german.fold("HÖREN")), german.spelling("gruss") == "gruß")
"""
    assert run_python(script, tmp_path).split() == ["zz", "True", "True"]
