"""English: SCOWL's words, with answers chosen by SCOWL's size, base form and frequency.

WordNet adds what SCOWL files among its names: peoples, languages, faiths and some foods.
"""

from lemminflect import getAllLemmas
from tqdm import tqdm
from wordfreq import zipf_frequency

from builder.corrections import Candidates, playable
from builder.sources import DebianPackage
from builder.wordnet import WordNet
from wordduel_words.letters import Letters

SCOWL = DebianPackage(
    "scowl",
    "2020.12.07-2",
    "pool/main/s/scowl/scowl_2020.12.07-2_all.deb",
    "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
)
WORDNET = DebianPackage(
    "wordnet-base",
    "1:3.0-37",
    "pool/main/w/wordnet/wordnet-base_3.0-37_all.deb",
    "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
)
KINDS = ("food", "natural_language", "inhabitant", "ethnic_group", "Amerindian", "religious_person")
# Below this, WordNet's words of those kinds are mostly abandoned spellings (Usbeg, Uigur).
LEAST_KIND_ZIPF = 2.0
UNFIT_USAGES = ("obscenity", "ethnic_slur", "disparagement", "trade_name", "trademark")
# The next size, 95, is mostly names, misprints and Middle English. Its real words are in
# allowed-guesses.txt.
LARGEST_GUESS_SIZE = 80
LARGEST_ANSWER_SIZE = 40
LEAST_ANSWER_ZIPF = 3.0


def gather(letters: Letters) -> Candidates:
    common = _scowl("english", LARGEST_ANSWER_SIZE) | _scowl("american", LARGEST_ANSWER_SIZE)
    answers = [
        word
        for word in tqdm(playable(sorted(common), letters).values(), desc="Base forms")
        if zipf_frequency(word, "en") >= LEAST_ANSWER_ZIPF and _is_base_form(word)
    ]
    wordnet = WordNet(WORDNET.unpacked() / "usr/share/wordnet")
    guesses = _scowl("*", LARGEST_GUESS_SIZE) | _foods_and_peoples(wordnet)
    unfit = _with_plurals({word for usage in UNFIT_USAGES for word in wordnet.labelled(usage)})
    # A label may be on a marginal sense (queen), so the block lists decide about answers.
    return Candidates(answers, guesses, unpresentable=unfit - set(answers))


def _foods_and_peoples(wordnet: WordNet) -> set[str]:
    nouns = _with_plurals({word for kind in KINDS for word in wordnet.kinds_of(kind)})
    adjectives = {word.lower() for word in wordnet.adjectives() if word.istitle()}
    return {word for word in nouns | adjectives if zipf_frequency(word, "en") >= LEAST_KIND_ZIPF}


def _with_plurals(words: set[str]) -> set[str]:
    return {word.lower() + ending for word in words for ending in ("", "s")}


def _scowl(spelling: str, largest_size: int) -> set[str]:
    """Common words only: names, abbreviations and contractions are in other files."""
    return {
        word
        for path in (SCOWL.unpacked() / "usr/share/dict/scowl").glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= largest_size
        for word in path.read_text(encoding="utf-8").split()
    }


def _is_base_form(word: str) -> bool:
    return any(word in lemmas for lemmas in getAllLemmas(word).values())
