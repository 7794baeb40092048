"""A language: its letters and its two word lists."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from wordduel_words.letters import Letters
from wordduel_words.made_up_names import all_names, read_names
from wordduel_words.word_files import read_words


class Language(Letters):
    """Each list is read when it is first needed, so that checking a guess pays for no more."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._folder = folder

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    @cached_property
    def answers(self) -> Sequence[str]:
        """The tiles of every word that can be hidden, sorted."""
        return tuple(sorted(self._answer_spellings))

    @cached_property
    def guesses(self) -> Sequence[str]:
        """The tiles of every accepted word, answers included, sorted."""
        return tuple(sorted(dict.fromkeys([*self._listed_guesses, *self.answers])))

    @cached_property
    def presentable(self) -> Sequence[str]:
        """The guesses that the game may itself suggest or play: no obscenity, insult or brand."""
        return tuple(filter(self.is_presentable, self.guesses))

    @property
    def bot_names(self) -> Sequence[str]:
        return read_names(self.code).bots

    @property
    def made_up_names(self) -> Sequence[str]:
        return all_names(self.code)

    def accepts(self, tiles: str) -> bool:
        # Building a set would take longer than all the rest of loading.
        place = bisect_left(self._listed_guesses, tiles)
        return tiles in self._listed_guesses[place : place + 1] or tiles in self._answer_spellings

    def is_presentable(self, tiles: str) -> bool:
        """Of an accepted word."""
        return tiles not in self._unpresentable or tiles in self._answer_spellings

    def spelling(self, tiles: str) -> str:
        """The word as it is ordinarily written; its tiles, if no other spelling is known."""
        known = self._answer_spellings.get(tiles) or self._other_spellings.get(tiles)
        return self.lower(known or tiles)

    def with_lists(
        self, answers: Mapping[str, str] | None, guesses: Iterable[str] | None
    ) -> "Language":
        """This language with other answers (spellings by their tiles), or other guesses."""
        if answers is None and guesses is None:
            return self
        other = Language(self._folder)
        other._answer_spellings = answers or self._answer_spellings
        other._listed_guesses = sorted(guesses or self._listed_guesses)
        if guesses:  # a person's own list is ranked whole
            other._unpresentable = set()
        return other

    @cached_property
    def _answer_spellings(self) -> Mapping[str, str]:
        return read_words(self._folder / "answers.txt", self)

    @cached_property
    def _other_spellings(self) -> Mapping[str, str]:
        path = self._folder / "spellings.txt"
        return read_words(path, self) if path.exists() else {}

    @cached_property
    def _unpresentable(self) -> set[str]:
        path = self._folder / "unpresentable.txt"
        return set(path.read_text(encoding="utf-8").split()) if path.exists() else set()

    @cached_property
    def _listed_guesses(self) -> list[str]:
        return sorted((self._folder / "guesses.txt").read_text(encoding="utf-8").split())
