"""What the game may hide, suggest and accept. Each table is by language, and then by kind."""

import json

import pytest

from builder.unfit import unfit_forms
from builder.wordnet import WordNet
from wordduel_words import WORD_LENGTH, codes, load
from wordduel_words.catalogue import DATA
from wordduel_words.openers import FILE_NAME

ACCEPTED = {
    "en": {
        "food": "gouda amaro kulfi ponzu elote",
        "recent verb": "untag unmap dedup doxes",
        "people or language": "irish dutch czech hindi maori danes scots arabs",
    },
    "fr": {
        "food": "slush amaro panko lassi yassa",
        "recent verb or loan word": "hacké vaper buggé crush padel",
        "people or language": "hmong hopis inuit swazi",
    },
    "es": {
        "food": "dónut gouda bagel umami pibil",
        "loan word": "sisal licra parka futón puzle esnob",
        "recent verb": "banea muteo rapea clicó",
        "people or language": "inuit hausa masai yaqui farsi",
    },
    "tr": {
        "food or loan word": "dingo buşon rakun güpür kinoa fondü",
        "derived form": "ojeli çilli ütülü küflü irice öpsün uçana",
        "people or language": "habeş çeçen tacik danca rusun sırpa",
    },
    "ru": {
        "food or loan word": "кимчи кинза бранч",
        "recent verb": "гугли юзать хакни",
        "people": "бритт масаи инуит",
    },
    "pl": {
        "food or loan word": "konga bajgl mochi",
        "recent verb": "gugli",
        "people": "czech węgry włoch rumun turcy",
    },
    "ko": {
        "food or loan word": "와규 퐁듀 좀비",
        "verb form": "숨어 되어 굽혀",
        "people": "아랍 라틴 잉카",
    },
}
NEVER_HIDDEN = {
    "en": {
        "offensive second sense": "fairy spade tramp screw dwarf",
        "inflection": "spoke found broke",
    },
    "fr": {
        "offensive second sense": "raton melon morue queue tante",
        "inflection": "voulu assis déchu",
    },
    "es": {
        "offensive second sense": "bollo polvo enano indio forro",
        "inflection": "valía caído corro",
    },
    "tr": {
        "offensive second sense": "oğlan hıyar sakat kamış sıçan",
        "rare headword spelled like an inflection": "koşun biner ekler fonda",
    },
    "ru": {
        "offensive second sense": "петух укроп шкура козёл дырка",
        "inflection": "велик полок покои",
    },
    "pl": {
        "offensive second sense": "laska fagot biust",
        "inflection": "pokus grube lasek story",
    },
    "ko": {
        "offensive second sense": "음모 사정",
        "grim": "고문 노예",
    },
}
NEVER_SUGGESTED = {
    "en": {
        "obscenity": "fucks shite cunts wanks arsed turds",
        "violence or hate": "raped rapes lynch aryan",
        "insult": "bitch sluts gypsy moron",
        "brand": "pyrex xerox lycra tased",
    },
    "fr": {
        "obscenity": "merde merda chiez niqua baisa putes",
        "violence or hate": "viols viola nazis nazie",
        "insult": "garce feujs nabot",
        "brand": "botox lycra velux legos",
    },
    "es": {
        "obscenity": "joder jodió cagan folla putas meaba",
        "violence or hate": "violó viole nazis",
        "insult": "zorra cholo mongo",
        "brand": "bótox licra talgo",
    },
    "tr": {
        "obscenity": "amını amına siker sikti götün boktu sıçtı",
        "violence or hate": "taciz iğfal",
        "insult": "piçin kahpe kavat ananı",
        "brand": "fanta orkit atari",
    },
    "ru": {
        "obscenity": "минет жопой",
        "insult": "мудак сучка шлюхе",
        "brand": "боинг айфон тойот",
    },
    "pl": {
        "obscenity": "kuśką fiuta kurwą",
        "insult": "dupek",
        "brand": "vioxx volvo skodą oplem pepsi",
    },
    "ko": {
        "obscenity": "시발 존나 야동 자위",
        "insult": "창녀",
        "brand": "구찌 돌비",
    },
}
STILL_HIDDEN = {
    "en": {"marginal crude sense": "queen fruit"},
    "fr": {"shares its tiles with an unfit form": "bande"},
    "es": {"marginal crude sense": "leche huevo"},
    "tr": {"parses as an unfit form": "düzen"},
}


def probes(table):
    return [
        pytest.param(code, word, id=f"{code}-{kind}-{word}")
        for code, kinds in table.items()
        for kind, words in kinds.items()
        for word in words.split()
    ]


def accepted_tiles(code, word):
    """A word that is refused outright would pass every other check, and prove nothing."""
    tiles = load(code).fold(word)
    assert len(tiles) == WORD_LENGTH
    assert load(code).accepts(tiles)
    return tiles


def unpresentable(code):
    return set((DATA / code / "unpresentable.txt").read_text("utf-8").split())


@pytest.mark.parametrize(("code", "word"), probes(ACCEPTED))
def test_a_real_word_is_accepted(code, word):
    assert accepted_tiles(code, word)


@pytest.mark.parametrize(("code", "word"), probes(NEVER_HIDDEN) + probes(NEVER_SUGGESTED))
def test_an_unfit_word_is_never_hidden(code, word):
    assert accepted_tiles(code, word) not in load(code).answers


@pytest.mark.parametrize(("code", "word"), probes(NEVER_SUGGESTED))
def test_an_unfit_word_is_never_suggested(code, word):
    assert accepted_tiles(code, word) not in load(code).presentable


@pytest.mark.parametrize(("code", "word"), probes(STILL_HIDDEN))
def test_an_everyday_word_is_not_lost_with_the_unfit_ones(code, word):
    assert accepted_tiles(code, word) in load(code).answers


@pytest.mark.parametrize("code", codes())
def test_a_language_lists_unpresentable_words_which_are_guesses_and_not_answers(code):
    assert unpresentable(code)
    assert unpresentable(code) <= set(load(code).guesses) - set(load(code).answers)


@pytest.mark.parametrize("code", codes())
def test_no_shipped_opener_is_unpresentable(code):
    ranking = json.loads((DATA / code / FILE_NAME).read_text("utf-8"))
    del ranking["lists_sha256"]
    openers = {opener["letters"] for ranked in ranking.values() for opener in ranked}
    assert openers
    assert openers <= set(load(code).presentable)


def test_a_listed_lemma_takes_its_forms_with_it_but_not_another_answer(tmp_path):
    (tmp_path / "unfit-lemmas.txt").write_text("# Obscene\nbander\nmerde\n", "utf-8")
    analyses = [("banda", "bander"), ("bandé", "bander"), ("tapez", "taper")]
    forms = unfit_forms(tmp_path, analyses, ["bande", "merde"], load("fr"))
    assert forms == {"bander", "banda", "merde"}


def test_wordnet_gives_kinds_without_instances_and_labels_only_the_word_meant(tmp_path):
    nouns = [
        "  1 The licence",
        "01 13 n 01 food 0 002 ~ 02 n 0000 ~i 04 n 0000 | what is eaten",
        "02 13 n 01 cheese 0 001 ~ 03 n 0000 | curds",
        "03 13 n 02 Gouda 0 Kraft 0 001 ;u 05 n 0201 | a cheese",
        "04 13 n 01 Paris 0 000 | an instance",
        "05 10 n 01 trademark 0 000 | a label",
    ]
    files = {"noun": "\n".join(nouns), "adj": "01 00 a 01 Irish(a) 0 000 | of Ireland"}
    for name in ("noun", "verb", "adj", "adv"):
        (tmp_path / f"data.{name}").write_text(files.get(name, ""), "utf-8")
    wordnet = WordNet(tmp_path)
    assert wordnet.kinds_of("food") == {"food", "cheese", "Gouda", "Kraft"}
    assert wordnet.labelled("trademark") == {"Kraft"}
    assert wordnet.adjectives() == {"Irish"}
