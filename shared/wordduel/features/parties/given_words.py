"""The words and clues that a host gives for a party or an assignment: checking them, and keeping
them to use again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pydantic_core import to_json

import wordduel_words
from wordduel.features.parties.items import WHOLE_LISTS, WORD_LISTS, WholeList, WordList, dated
from wordduel.features.parties.models import GivenEntry
from wordduel.features.parties.rules.party import TITLE_LIMIT
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.ports import Storage
from wordduel.platform.store import Put
from wordduel.players.guests import ESTABLISHED_LIFE_MS
from wordduel_words import WORD_LENGTH
from wordduel_words.own_words import CLUE_LIMIT, fault_of, plain
from wordduel_words.word_files import quoted


@dataclass(frozen=True)
class GivenWords:
    language: str
    title: str | None
    # Both are by the words' tiles.
    spellings: Mapping[str, str] = field(repr=False)
    clues: Mapping[str, str] = field(repr=False)

    @property
    def size_bytes(self) -> int:
        return len(to_json([self.spellings, self.clues]))

    def keeping(self, host: str, used_ms: int, code: str) -> list[Put]:
        """Apart from a party, which every guess reads."""
        words, clues = self.spellings, self.clues
        if not words:
            return []
        place, expires_ms = (host, dated(used_ms, code)), used_ms + ESTABLISHED_LIFE_MS
        fives = {tiles: word for tiles, word in words.items() if len(tiles) == WORD_LENGTH}
        word_list = WordList(self.language, used_ms, fives, self.title)
        puts = []
        if clues or fives != words:
            whole = WholeList(tuple((word, clues.get(tiles)) for tiles, word in words.items()))
            word_list = replace(word_list, whole_bytes=len(to_json(whole.entries)))
            puts.append(WHOLE_LISTS.empty(*place).put(whole, expires_ms))
        return [WORD_LISTS.empty(*place).put(word_list, expires_ms), *puts]


def checked(
    storage: Storage, code: str, given: Sequence[GivenEntry], title: str | None
) -> GivenWords:
    """Of two words with the same tiles, the first is kept."""
    words: dict[str, str] = {}
    clues: dict[str, str] = {}
    blocked = restrictions.read(storage).words_in(code) if given else ()
    for entry in given:
        word, clue = entry.word, entry.clue
        language = wordduel_words.load(code)
        if fault := fault_of(word, language, blocked=blocked):
            raise Refusal("invalid", f"words: {fault.message}.")
        clue = _checked_text(clue, CLUE_LIMIT, f"words: the clue of {quoted(word)}")
        if (tiles := language.fold(word) or "") not in words:
            words[tiles] = language.lower(word.strip())
            clues |= {tiles: clue} if clue else {}
    return GivenWords(code, checked_title(title), words, clues)


def checked_title(title: str | None) -> str | None:
    return _checked_text(title, TITLE_LIMIT, "title: it")


def _checked_text(text: str | None, limit: int, what: str) -> str | None:
    # Composing a long run of accents takes quadratic time, and no letter has over four parts.
    if text and (len(text) > 4 * limit or len(text := plain(text)) > limit):
        raise Refusal("invalid", f"{what} has more than {limit} characters.")
    return text or None
