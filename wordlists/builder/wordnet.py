"""Reads WordNet's data files, whose format is in the manual page wndb(5)."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Synset:
    words: list[str]
    pointers: list[tuple[str, str, int]]
    """The kind of link, its target's key, and which word it starts from (0 is all of them)."""

    def targets(self, kind: str) -> list[str]:
        return [target for symbol, target, _ in self.pointers if symbol == kind]


class WordNet:
    """A synset's key is its part of speech and offset, such as `n07555863`."""

    def __init__(self, folder: Path) -> None:
        self.synsets = {
            key: synset
            for name, part in (("noun", "n"), ("verb", "v"), ("adj", "a"), ("adv", "r"))
            for key, synset in _read(folder / f"data.{name}", part)
        }

    def kinds_of(self, noun: str) -> set[str]:
        """The words below every sense of a noun. Single people and places are not kinds."""
        waiting = self._senses(noun)
        seen = set(waiting)
        while waiting:
            below = set(self.synsets[waiting.pop()].targets("~")) - seen
            seen |= below
            waiting += below
        return {word for key in seen for word in self.synsets[key].words}

    def adjectives(self) -> set[str]:
        return {word for key, s in self.synsets.items() if key[0] == "a" for word in s.words}

    def labelled(self, usage: str) -> set[str]:
        """The words that have a sense with a usage label, such as `obscenity`."""
        labels = set(self._senses(usage))
        return {
            word
            for synset in self.synsets.values()
            for symbol, target, source in synset.pointers
            if symbol == ";u" and target in labels
            for word in ([synset.words[source - 1]] if source else synset.words)
        }

    def _senses(self, noun: str) -> list[str]:
        return [key for key, s in self.synsets.items() if key[0] == "n" and noun in s.words]


def _read(path: Path, part: str) -> Iterator[tuple[str, Synset]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):  # the licence
            continue
        offset, _, _, count, *fields = line.partition("|")[0].split()
        end = 2 * int(count, 16)
        # An adjective may end in a note of where it stands: "galore(ip)".
        words = [word.partition("(")[0] for word in fields[:end:2]]
        links = (fields[end + 1 + 4 * n : end + 5 + 4 * n] for n in range(int(fields[end])))
        pointers = [(kind, pos + target, int(ends[:2], 16)) for kind, target, pos, ends in links]
        yield part + offset, Synset(words, pointers)
