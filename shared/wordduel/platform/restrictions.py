"""What the operator has ruled out: the site's limits, a pause, and blocked words and names.

All but the limits are one item, read afresh where play begins, a word is drawn or a name is chosen.
So a change holds at once, there is no cache, and a guess reads nothing more.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from wordduel.game.durations import NEVER_MS
from wordduel.game.lexicon import Lexicon, Lexicons
from wordduel.game.refusal import Refusal
from wordduel.platform import allowed_words
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.repository import Repository

_ID = "restrictions"


@dataclass(frozen=True, slots=True)
class Restrictions:
    paused: bool = False
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # tiles, by language
    names: tuple[str, ...] = ()  # what none may hold

    def words_in(self, language: str) -> tuple[str, ...]:
        return self.words.get(language, ())

    def __or__(self, other: "Restrictions") -> "Restrictions":
        return Restrictions(
            self.paused or other.paused,
            {
                language: tuple(sorted({*self.words_in(language), *other.words_in(language)}))
                for language in {**self.words, **other.words}
            },
            tuple(sorted({*self.names, *other.names})),
        )

    def require_unpaused(self) -> None:
        if self.paused:
            raise Refusal("site_paused", "The site's operator has paused new play for now.")

    def require_unblocked(self, language: str, tiles: str) -> None:
        if tiles in self.words_in(language):
            raise Refusal("invalid", "word: it is blocked on this site.")


RESTRICTIONS = Repository(Restrictions, "site", "all")
KEY = RESTRICTIONS.key(_ID)


def read(storage: Storage) -> Restrictions:
    return RESTRICTIONS.read_key(storage, KEY).value or Restrictions()


def change(storage: Storage, edit: Callable[[Restrictions], Restrictions]) -> Restrictions:
    return RESTRICTIONS.update(storage, _ID, lambda old: (edit(old or Restrictions()), NEVER_MS))


def lexicons(ports: Ports) -> Lexicons:
    """The site's own, for one request: with its allowed guesses, and without its blocked answers.
    The restrictions are read once, and only if a word is drawn."""
    found: Restrictions | None = None
    with_allowed = allowed_words.added_to(ports.lexicons, ports)

    def blocked(code: str) -> Collection[str]:
        nonlocal found
        found = found or read(ports)
        return found.words_in(code)

    return lambda code: _Unblocked(with_allowed(code), partial(blocked, code))


class _Unblocked:
    """A lexicon without its blocked answers, which can still be guessed."""

    def __init__(self, lexicon: Lexicon, blocked: Callable[[], Collection[str]]) -> None:
        self._lexicon = lexicon
        self._blocked = blocked

    @property
    def answers(self) -> Sequence[str]:
        answers, blocked = self._lexicon.answers, set(self._blocked())
        return [word for word in answers if word not in blocked] if blocked else answers

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lexicon, name)


@dataclass(frozen=True, slots=True)
class Limits:
    rooms_per_guest_per_hour: int = 60  # parties included; and as many puzzles
    new_rooms_enabled: bool = True
    quick_match_enabled: bool = True


def require_new_rooms(ports: Ports, limits: Limits) -> None:
    if not limits.new_rooms_enabled:
        raise Refusal("try_again", "New rooms are switched off for now.")
    read(ports).require_unpaused()
