"""Spreads a recipe's `unfit-lemmas.txt` over every inflection of its words."""

from collections.abc import Iterable
from pathlib import Path

from wordduel_words.letters import Letters
from wordduel_words.word_files import read_entries


def unfit_lemmas(folder: Path) -> set[str]:
    return {lemma for line in read_entries(folder / "unfit-lemmas.txt") for lemma in line.split()}


def unfit_forms(
    folder: Path, analyses: Iterable[tuple[str, str]], answers: Iterable[str], letters: Letters
) -> set[str]:
    """The listed lemmas, of any length, and their forms. An analysis is a form and its lemma.

    An answer is a word in its own right, so it is spared if it only shares a form's tiles.
    """
    listed = unfit_lemmas(folder)
    spared = set(map(letters.fold, answers))
    forms = {form for form, lemma in analyses if lemma in listed}
    return listed | {form for form in forms if letters.fold(form) not in spared}
