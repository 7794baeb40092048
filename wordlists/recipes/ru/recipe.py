"""Russian, from OpenCorpora's dictionary. Answers are nouns, as in Russian word games."""

from collections.abc import Iterator
from dataclasses import dataclass

from pymorphy3 import MorphAnalyzer
from tqdm import tqdm
from wordfreq import zipf_frequency

from builder.corrections import Candidates
from wordduel_words import WORD_LENGTH
from wordduel_words.letters import Letters

ANSWER_ZIPF = 2.7
NAMES = {"Name", "Surn", "Patr", "Init", "Geox", "Orgn", "Trad"}
ABBREVIATIONS_AND_MISSPELLINGS = {"Abbr", "Erro", "Dist"}


@dataclass(frozen=True)
class Form:
    word: str
    lemma: str
    grammemes: frozenset[str]


def gather(letters: Letters) -> Candidates:
    forms = [
        form
        for form in _forms()
        if form.grammemes.isdisjoint(NAMES | ABBREVIATIONS_AND_MISSPELLINGS)
    ]
    nouns = {
        form.word
        for form in forms
        if form.word == form.lemma and {"NOUN", "nomn"} <= form.grammemes
    }
    return Candidates(
        answers=sorted(noun for noun in nouns if _zipf(noun) >= ANSWER_ZIPF),
        guesses={form.word for form in forms},
    )


def _forms() -> Iterator[Form]:
    dictionary = MorphAnalyzer().dictionary
    for word, (paradigm, index) in tqdm(dictionary.words.iteritems(), "ru", unit=" forms"):
        if len(word) == WORD_LENGTH:
            lemma = dictionary.build_normal_form(paradigm, index, word)
            yield Form(word, lemma, dictionary.build_tag_info(paradigm, index).grammemes)


def _zipf(word: str) -> float:
    """Most text prints ё as е."""
    return float(max(zipf_frequency(word, "ru"), zipf_frequency(word.replace("ё", "е"), "ru")))
