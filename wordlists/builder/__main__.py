"""Builds one language's lists. build.sh runs this inside the recipe's environment."""

import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from builder.corrections import Corrections
from builder.sources import SourceError
from wordduel_words.catalogue import DATA
from wordduel_words.letters import Letters
from wordduel_words.word_files import WordFileError

RECIPES = Path(__file__).parent.parent / "recipes"


def build(code: str) -> None:
    letters = Letters(DATA / code)
    corrections = Corrections(RECIPES / code, letters)
    print(f"{code}: reading the sources", flush=True)
    lists = corrections.apply(import_module(f"recipes.{code}.recipe").gather(letters))
    _write(DATA / code / "answers.txt", lists.answers)
    _write(DATA / code / "guesses.txt", lists.guesses)
    _write(DATA / code / "unpresentable.txt", lists.unpresentable)
    if lists.spellings:
        _write(DATA / code / "spellings.txt", lists.spellings)
    else:
        (DATA / code / "spellings.txt").unlink(missing_ok=True)


def _write(path: Path, words: Iterable[str]) -> None:
    lines = sorted(words)
    content = "".join(f"{word}\n" for word in lines).encode()
    outcome = "unchanged" if path.exists() and path.read_bytes() == content else "CHANGED"
    path.write_bytes(content)
    print(f"{path.parent.name}: {len(lines):,} words in {path.name}, {outcome}")


if __name__ == "__main__":
    try:
        build(sys.argv[1])
    except (SourceError, WordFileError) as error:
        sys.exit(str(error))
