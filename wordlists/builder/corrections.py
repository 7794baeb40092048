"""Turns what a recipe gathers into the word files, by way of the block and allow lists."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from wordduel_words import WORD_LENGTH, contains_slur
from wordduel_words.letters import Letters
from wordduel_words.word_files import WordFileError, read_words


@dataclass(frozen=True)
class Candidates:
    """What a recipe's `gather(letters)` returns: ordinary spellings, of any length."""

    answers: Iterable[str]
    """Best first: of two spellings with the same tiles, the earlier is kept."""
    guesses: Iterable[str]
    unpresentable: Iterable[str] = ()
    """Obscenities, insults and brands, by the sources' own labels and inflections."""


@dataclass(frozen=True)
class Lists:
    answers: set[str]
    """In ordinary spelling."""
    guesses: set[str]
    """As tiles, answers included."""
    spellings: set[str]
    """The other accepted words, where their ordinary spelling is not their tiles."""
    unpresentable: set[str] = field(default_factory=set)
    """As tiles: the guesses that the game never hides, suggests or plays."""


def playable(words: Iterable[str], letters: Letters) -> dict[str, str]:
    """The tiles and first spelling of each word that fills a row and has no capital letter."""
    found: dict[str, str] = {}
    for word in words:
        if word == word.lower() and (tiles := letters.fold(word)) and len(tiles) == WORD_LENGTH:
            found.setdefault(tiles, word)
    return found


class Corrections:
    """The five word files beside a recipe. Any may be missing, and all match by tiles.

    blocked-guesses.txt       in neither list
    blocked-presentable.txt   accepted as guesses, but never hidden, suggested or played by a bot
    blocked-answers.txt       accepted as guesses, but never hidden
    allowed-guesses.txt       accepted, although the sources lack them
    allowed-answers.txt       answers, in this spelling, whatever the sources say
    """

    def __init__(self, folder: Path, letters: Letters) -> None:
        def read(name: str) -> dict[str, str]:
            path = folder / f"{name}.txt"
            return read_words(path, letters) if path.exists() else {}

        self._letters = letters
        self._blocked_guesses = read("blocked-guesses").keys()
        self._unpresentable = read("blocked-presentable").keys() | self._blocked_guesses
        self._blocked_answers = read("blocked-answers").keys() | self._unpresentable
        self._allowed_answers = read("allowed-answers")
        self._allowed_guesses = read("allowed-guesses") | self._allowed_answers
        if both := (self._blocked_answers & self._allowed_answers.keys()) | (
            self._blocked_guesses & self._allowed_guesses.keys()
        ):
            raise WordFileError(f"{folder}: both blocked and allowed: {', '.join(sorted(both))}")

    def apply(self, candidates: Candidates) -> Lists:
        answers = playable(candidates.answers, self._letters) | self._allowed_answers
        # Sorted, so that the spelling kept does not depend on the order of a set.
        guesses = playable(sorted(candidates.guesses), self._letters)
        accepted = {
            tiles: spelling
            for tiles, spelling in (guesses | self._allowed_guesses | answers).items()
            if tiles not in self._blocked_guesses and not contains_slur(spelling)
        }
        labelled = playable(candidates.unpresentable, self._letters).keys()
        unpresentable = (labelled - self._allowed_answers.keys()) | self._unpresentable
        hidden = (answers.keys() & accepted.keys()) - self._blocked_answers - unpresentable
        return Lists(
            answers={answers[tiles] for tiles in hidden},
            guesses=set(accepted),
            spellings={word for tiles, word in accepted.items() if tiles not in hidden}
            - accepted.keys(),
            unpresentable=unpresentable & accepted.keys(),
        )
