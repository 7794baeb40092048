"""Polish: the SJP.PL spelling list, with Morfeusz to tell base forms, names and usage apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from morfeusz2 import Morfeusz
from tqdm import tqdm
from wordfreq import zipf_frequency

from builder.corrections import Candidates
from builder.sources import DebianPackage
from builder.unfit import unfit_lemmas
from wordduel_words import WORD_LENGTH
from wordduel_words.letters import Letters

WPOLISH = DebianPackage(
    "wpolish",
    "20220301-1",
    "pool/main/i/ipolish/wpolish_20220301-1_all.deb",
    "78d94681b9838aeb8419629d5ce378085e0db6a22517c3c170aa883451cc9ccf",
)
COMMON_NOUN = "nazwa_pospolita"
BRANDS = {"marka", "nazwa_firmy"}
ANSWER_ZIPF = 2.8
ANSWER_PARTS_OF_SPEECH = {"subst", "adj", "inf", "adv", "num"}
# Vulgar, contemptuous, coarse and disparaging.
OFFENSIVE_LABELS = {"wulg.", "pogard.", "rub.", "lekcew."}
# Vulgar, contemptuous, incorrect, rare, three kinds of dated and three kinds of local.
UNFIT_LABELS = {
    *("wulg.", "pogard.", "niepopr.", "rzad."),
    *("daw.", "przest.", "arch.", "gwar.", "reg.", "środ."),
}
# A lemma with a five-letter form (Węgra) nearly always has a listed one this short (Węgier).
LONGEST_SEED = 7


@dataclass(frozen=True)
class Reading:
    form: str
    lemma: str
    """Its text goes on after a colon if it has homonyms."""
    part_of_speech: str
    kinds: frozenset[str]
    labels: frozenset[str]

    @property
    def base_form(self) -> str:
        return self.lemma.partition(":")[0]

    @property
    def is_common(self) -> bool:
        """Known to SGJP, and not as a name."""
        return self.part_of_speech != "ign" and self.kinds <= {COMMON_NOUN}


def gather(letters: Letters) -> Candidates:
    spelling_list = (WPOLISH.unpacked() / "usr/share/dict/polish").read_text(encoding="utf-8")
    seeds = [word for word in spelling_list.split() if len(word) <= LONGEST_SEED]
    words = sorted(word for word in seeds if len(word) == WORD_LENGTH)
    morfeusz = Morfeusz()
    answers = [
        word
        for word in words
        if zipf_frequency(word, "pl") >= ANSWER_ZIPF and _is_ordinary_lemma(word, morfeusz)
    ]
    guesses = {*filter(str.islower, words), *_peoples(seeds, morfeusz)}
    listed = unfit_lemmas(Path(__file__).parent)
    unpresentable = [word for word in guesses if _is_unfit(word, listed, morfeusz)]
    return Candidates(answers, guesses, unpresentable)


def _is_ordinary_lemma(word: str, morfeusz: Morfeusz) -> bool:
    return any(
        word == reading.base_form
        and reading.part_of_speech in ANSWER_PARTS_OF_SPEECH
        and reading.is_common
        and UNFIT_LABELS.isdisjoint(reading.labels)
        for reading in _readings(word, morfeusz)
    )


def _peoples(seeds: Iterable[str], morfeusz: Morfeusz) -> set[str]:
    """In lower case. SGJP files peoples (Czech, Węgier) as common nouns with a capital."""
    lemmas = {
        reading.lemma
        for seed in tqdm(seeds, "pl", unit=" words")
        for reading in _readings(seed, morfeusz)
        if reading.is_common and reading.part_of_speech == "subst" and reading.base_form.istitle()
    }
    return {
        reading.form.lower()
        for lemma in lemmas
        for reading in map(_reading, morfeusz.generate(lemma))
        if len(reading.form) == WORD_LENGTH
        and reading.is_common
        and UNFIT_LABELS.isdisjoint(reading.labels)
    }


def _is_unfit(word: str, listed: set[str], morfeusz: Morfeusz) -> bool:
    """SJP.PL has no labels, and its brands, names and newer obscenities are unknown to SGJP."""
    # With a capital, Morfeusz gives the lower-case readings too.
    readings = _readings(word.capitalize(), morfeusz)
    common = [reading for reading in readings if reading.is_common]
    return (
        # Peoples too: Polish takes their names without a capital as a slight.
        not any(reading.base_form.islower() for reading in common)
        or any(reading.kinds & BRANDS for reading in readings)
        or any(r.labels & OFFENSIVE_LABELS or r.base_form in listed for r in common)
    )


def _readings(word: str, morfeusz: Morfeusz) -> list[Reading]:
    """Of the whole word: Morfeusz also splits some, as miałem into miał and em."""
    return [_reading(found) for _, _, found in morfeusz.analyse(word) if found[0] == word]


def _reading(found: Any) -> Reading:
    form, lemma, tag, kinds, labels = found
    labels = frozenset(",".join(labels).split(","))
    return Reading(form, lemma, tag.partition(":")[0], frozenset(kinds), labels)
