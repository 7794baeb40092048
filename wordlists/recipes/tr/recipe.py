"""Turkish, from Zemberek's dictionary and its rules of suffixation.

Those rules allow far more than anyone says. So a rare root only inflects, an everyday one also
takes the commonest derivations, and any other word must have been seen in real text.
"""

import re
from collections.abc import Iterator
from itertools import product

from tqdm import tqdm
from wordfreq import iter_wordlist, zipf_frequency
from zemberek import TurkishMorphology
from zemberek.morphology.lexicon import DictionaryItem
from zemberek.morphology.morphotactics.turkish_morphotactics import get_morpheme_map

from builder.corrections import Candidates, playable
from wordduel_words import WORD_LENGTH
from wordduel_words.letters import Letters

ANSWER_ZIPF = 3.5
EVERYDAY_ROOT_ZIPF = 4.0
ANSWER_PARTS_OF_SPEECH = {"Noun", "Adjective", "Adverb", "Verb", "Numeral"}
# The dictionary files these names of letters and notes, units and initials as nouns.
NOT_INFLECTED = {
    *("de", "fe", "ge", "je", "le", "pe", "re", "se", "şe", "te", "do", "fa", "la", "mi"),
    *("si", "ti", "fi", "cc", "gb", "gr", "kg", "lt", "ms", "ph", "tv", "vs"),
    *("abd", "abs", "dna", "dvd", "kdv", "ytl"),
}


def _chains(*slots: str) -> list[list[str]]:
    """Every way to take one suffix, or none, from each stored in turn."""
    choices = product(*(["", *stored.split()] for stored in slots))
    return [[suffix for suffix in choice if suffix] for choice in choices]


_POSSESSIVES = "P1sg P2sg P3sg P1pl P2pl"
_CASES = "Acc Dat Loc Abl Gen Ins"
_PERSONS = "A1sg A2sg A1pl A2pl A3pl"
_TENSES = "Past Narr Aor Fut Prog1 Desr Opt Neces"
_NON_FINITE = "Inf1 Inf2 Inf3 PresPart PastPart AfterDoingSo When ByDoingSo"
NOMINAL_CHAINS = _chains("A3pl", _POSSESSIVES, _CASES)
EVERYDAY_CHAINS = _chains("Past Cond Narr Cop A1sg A2sg A1pl With Without Agt Ness")
VERB_CHAINS = _chains("Pass Caus", "Neg Unable", _TENSES, _PERSONS) + _chains("Neg", _NON_FINITE)


def gather(letters: Letters) -> Candidates:
    # Zemberek applies sound changes in the order of a set. The hash seed that build.sh fixes gives
    # the right one (ret, reddi); some other seeds do not.
    morphology = TurkishMorphology.create_with_defaults()
    items = sorted(filter(_is_common, morphology.lexicon), key=lambda item: str(item.id_))
    answers = {
        _modern(item.lemma)
        for item in items
        if item.primary_pos.name in ANSWER_PARTS_OF_SPEECH and _zipf(item) >= ANSWER_ZIPF
    }
    seen_in_text = [
        word
        for word in tqdm(playable(iter_wordlist("tr"), letters), "tr: words in use")
        if any(_is_common(analysis.item) for analysis in morphology.analyzer.analyze(word))
    ]
    roots = [i for i in items if len(i.root) <= WORD_LENGTH and i.root not in NOT_INFLECTED]
    inflected = [
        form for item in tqdm(roots, "tr: inflecting") for form in _inflections(item, morphology)
    ]
    # Sorting puts a plain spelling before its twin with a circumflex.
    return Candidates(sorted(answers), [*(item.lemma for item in items), *seen_in_text, *inflected])


def _is_common(item: DictionaryItem) -> bool:
    """Not a name, an abbreviation, or the made-up root of a compound."""
    return item.secondary_pos.name not in ("ProperNoun", "Abbreviation") and all(
        attribute.name != "Dummy" for attribute in item.attributes
    )


def _inflections(item: DictionaryItem, morphology: TurkishMorphology) -> Iterator[str]:
    morphemes = get_morpheme_map()
    # Each suffix adds a letter or more, and a root may lose a vowel (akıl, aklı).
    most_suffixes = WORD_LENGTH - len(item.root) + (len(item.root) == WORD_LENGTH)
    for chain in _suffix_chains(item):
        if len(chain) <= most_suffixes:
            suffixes = tuple(morphemes[name] for name in chain)
            for result in morphology.word_generator.generate(item, suffixes):
                yield result.surface


def _suffix_chains(item: DictionaryItem) -> list[list[str]]:
    if item.primary_pos.name == "Verb":
        return VERB_CHAINS
    if item.primary_pos.name not in ("Noun", "Adjective", "Pronoun", "Numeral"):
        return []
    return NOMINAL_CHAINS + EVERYDAY_CHAINS if _zipf(item) >= EVERYDAY_ROOT_ZIPF else NOMINAL_CHAINS


def _modern(lemma: str) -> str:
    """Today's spelling keeps the circumflex after k and g (kâğıt) and seldom elsewhere (evlat)."""
    return re.sub("(?<![kg])â", "a", lemma).replace("î", "i").replace("û", "u")


def _zipf(item: DictionaryItem) -> float:
    """Most text has no circumflexes at all."""
    plain = _modern(item.lemma).replace("â", "a")
    return float(max(zipf_frequency(item.lemma, "tr"), zipf_frequency(plain, "tr")))
