"""Russian, from OpenCorpora's dictionary. Answers are nouns, as in Russian word games."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pymorphy3 import MorphAnalyzer
from tqdm import tqdm
from wordfreq import zipf_frequency

from builder.corrections import Candidates
from builder.unfit import unfit_lemmas
from wordduel_words import WORD_LENGTH
from wordduel_words.letters import Letters
from wordduel_words.word_files import read_entries

ANSWER_ZIPF = 2.7
NAMES = {"Name", "Surn", "Patr", "Init", "Geox", "Orgn", "Trad"}
ABBREVIATIONS_AND_MISSPELLINGS = {"Abbr", "Erro", "Dist"}
# Slang, and possessives, most of which are made from first names (васин).
UNFIT_GRAMMEMES = {"Slng", "Poss"}
# Nobody makes gerunds or short participles of the colloquial verbs that are added.
BOOKISH_FORMS = {"GRND", "PRTS"}


@dataclass(frozen=True)
class Form:
    word: str
    lemma: str
    grammemes: frozenset[str]


def gather(letters: Letters) -> Candidates:
    analyser = MorphAnalyzer()
    forms = [
        form
        for form in _forms(analyser)
        if form.grammemes.isdisjoint(NAMES | ABBREVIATIONS_AND_MISSPELLINGS)
    ]
    nouns = {
        form.word
        for form in forms
        if form.word == form.lemma and {"NOUN", "nomn"} <= form.grammemes
    }
    forms += _added_forms(analyser)
    listed = unfit_lemmas(Path(__file__).parent)
    return Candidates(
        answers=sorted(noun for noun in nouns if _zipf(noun) >= ANSWER_ZIPF),
        guesses={form.word for form in forms},
        unpresentable={
            form.word for form in forms if form.lemma in listed or form.grammemes & UNFIT_GRAMMEMES
        },
    )


def _forms(analyser: MorphAnalyzer) -> Iterator[Form]:
    dictionary = analyser.dictionary
    for word, (paradigm, index) in tqdm(dictionary.words.iteritems(), "ru", unit=" forms"):
        if len(word) == WORD_LENGTH:
            lemma = dictionary.build_normal_form(paradigm, index, word)
            yield Form(word, lemma, dictionary.build_tag_info(paradigm, index).grammemes)


def _added_forms(analyser: MorphAnalyzer) -> Iterator[Form]:
    """Each added lemma takes the endings of the word that heads its line."""
    for line in read_entries(Path(__file__).with_name("new-lemmas.txt")):
        pattern, *lemmas = line.split()
        stem, _, ending = pattern.removesuffix(":").partition("-")
        model = next(p for p in analyser.parse(stem + ending) if p.normal_form == stem + ending)
        endings = [
            form.word.removeprefix(stem)
            for form in model.lexeme
            if form.word.startswith(stem)
            and form.tag.grammemes.isdisjoint(ABBREVIATIONS_AND_MISSPELLINGS | BOOKISH_FORMS)
        ]
        for lemma in lemmas:
            words = (lemma.removesuffix(ending) + other for other in endings)
            yield from (Form(w, lemma, frozenset()) for w in words if len(w) == WORD_LENGTH)


def _zipf(word: str) -> float:
    """Most text prints ё as е."""
    return float(max(zipf_frequency(word, "ru"), zipf_frequency(word.replace("ё", "е"), "ru")))
