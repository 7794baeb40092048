"""Polish: the SJP.PL spelling list, with Morfeusz to tell base forms, names and usage apart."""

from morfeusz2 import Morfeusz
from tqdm import tqdm
from wordfreq import zipf_frequency

from builder.corrections import Candidates
from builder.sources import DebianPackage
from wordduel_words import WORD_LENGTH
from wordduel_words.letters import Letters

WPOLISH = DebianPackage(
    "wpolish",
    "20220301-1",
    "pool/main/i/ipolish/wpolish_20220301-1_all.deb",
    "78d94681b9838aeb8419629d5ce378085e0db6a22517c3c170aa883451cc9ccf",
)
COMMON_NOUN = "nazwa_pospolita"
ANSWER_ZIPF = 2.8
ANSWER_PARTS_OF_SPEECH = {"subst", "adj", "inf", "adv", "num"}
# Vulgar, contemptuous, incorrect, rare, three kinds of dated and three kinds of local.
UNFIT_LABELS = {
    *("wulg.", "pogard.", "niepopr.", "rzad."),
    *("daw.", "przest.", "arch.", "gwar.", "reg.", "środ."),
}


def gather(letters: Letters) -> Candidates:
    spelling_list = (WPOLISH.unpacked() / "usr/share/dict/polish").read_text(encoding="utf-8")
    words = sorted(word for word in spelling_list.split() if len(word) == WORD_LENGTH)
    morfeusz = Morfeusz(generate=False)
    answers = [
        word
        for word in tqdm(words, "pl", unit=" words")
        if zipf_frequency(word, "pl") >= ANSWER_ZIPF and _is_ordinary_lemma(word, morfeusz)
    ]
    return Candidates(answers, words)


def _is_ordinary_lemma(word: str, morfeusz: Morfeusz) -> bool:
    # A lemma's text goes on after a colon if it has homonyms.
    return any(
        form == word == lemma.partition(":")[0]
        and tag.partition(":")[0] in ANSWER_PARTS_OF_SPEECH
        and set(kinds) <= {COMMON_NOUN}
        and UNFIT_LABELS.isdisjoint(",".join(labels).split(","))
        for _, _, (form, lemma, tag, kinds, labels) in morfeusz.analyse(word)
    )
