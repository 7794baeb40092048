"""Spanish: Hunspell's forms and wspanish's headwords, with frequent stems as answers.

Both dictionaries are short of loan words and American words, which Simplemma's supplies.
"""

from pathlib import Path

from simplemma import is_known, lemmatize
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import zipf_frequency

from builder.corrections import Candidates
from builder.hunspell import short_forms
from builder.sources import DebianPackage
from builder.unfit import unfit_forms
from wordduel_words import WORD_LENGTH
from wordduel_words.letters import Letters

HUNSPELL = DebianPackage(
    "hunspell-es",
    "1:7.5.0-1",
    "pool/main/libr/libreoffice-dictionaries/hunspell-es_7.5.0-1_all.deb",
    "f6de258db3830b26a9afe4ebd269fdabc8bd5adf71fc7465152c6a51c33626b9",
)
WSPANISH = DebianPackage(
    "wspanish",
    "1.0.30",
    "pool/main/w/wspanish/wspanish_1.0.30_all.deb",
    "a2b7504fb8c12deaf6c4e868f749a3d05a42caee348f0f5bb006238e925cde18",
)
LEAST_ANSWER_ZIPF = 3.0
# A word ten times as common in English is English, quoted in Spanish text.
MOST_ZIPF_LEAD_OF_ENGLISH = 1.0


def gather(letters: Letters) -> Candidates:
    forms = short_forms(HUNSPELL.unpacked() / "usr/share/hunspell/es_ES")
    headwords = (WSPANISH.unpacked() / "usr/share/dict/spanish").read_text("utf-8").split()
    zipf = {form: zipf_frequency(form, "es") for form, stems in forms.items() if form in stems}
    answers = [
        stem
        for stem in sorted(zipf, key=lambda stem: (-zipf[stem], stem))
        if zipf[stem] >= LEAST_ANSWER_ZIPF and lemmatize(stem, "es") == stem
    ]
    # wspanish has no inflections, and no parts of speech to say which words have a plural.
    plurals = [plural for plural in map(_plural, headwords) if is_known(plural, "es")]
    guesses = {*forms, *headwords, *plurals}
    guesses |= _further_words(guesses)
    analyses = [(form, stem) for form, stems in forms.items() for stem in stems]
    analyses += [(word, lemmatize(word, "es")) for word in guesses if len(word) == WORD_LENGTH]
    analyses += [(_plural(word), word) for word in guesses]
    unfit = unfit_forms(Path(__file__).parent, analyses, answers, letters)
    return Candidates(answers, guesses, unfit)


def _further_words(known: set[str]) -> set[str]:
    """Simplemma's headwords and plurals that are in use. Its verb forms hold many misspellings."""
    lemmas = DefaultDictionaryFactory().get_dictionary("es")
    return {
        word
        for word, lemma in lemmas.items()
        if len(word) == WORD_LENGTH
        and (word == lemma or (lemma in known and word == _plural(lemma)))
        and zipf_frequency(word, "es") > 0
        and zipf_frequency(word, "en") - zipf_frequency(word, "es") < MOST_ZIPF_LEAD_OF_ENGLISH
    }


def _plural(word: str) -> str:
    if word.endswith(("a", "e", "o", "á", "é", "ó")):
        return f"{word}s"
    return f"{word[:-1]}ces" if word.endswith("z") else f"{word}es"
