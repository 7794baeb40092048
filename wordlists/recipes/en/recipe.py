"""English: SCOWL's words, with answers chosen by SCOWL's size, base form and frequency."""

from lemminflect import getAllLemmas
from tqdm import tqdm
from wordfreq import zipf_frequency

from builder.corrections import Candidates, playable
from builder.sources import DebianPackage
from wordduel_words.letters import Letters

SCOWL = DebianPackage(
    "scowl",
    "2020.12.07-2",
    "pool/main/s/scowl/scowl_2020.12.07-2_all.deb",
    "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
)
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
    return Candidates(answers, guesses=_scowl("*", LARGEST_GUESS_SIZE))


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
