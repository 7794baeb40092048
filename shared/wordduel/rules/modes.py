"""What a mode of play must answer. Each mode is a module with these names."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Protocol

from wordduel.rules import duel, race
from wordduel.rules.marks import Row
from wordduel.rules.match import Level, Match, ModeName, Move, Options, Result, Round, Score
from wordduel.rules.refusal import Refusal


class Mode(Protocol):
    DEFAULTS: Options
    CHOICES: tuple[str, ...]  # the options a host may set, besides mode and language

    def quick_options(self, language: str, newcomer: bool) -> Options: ...

    def clock_ms(self, options: Options) -> int:
        """What the clock shows when the round card lifts."""

    def movers(self, match: Match) -> list[int]:
        """The seats that may guess, given that the clock is running."""

    def shows_letters(self, move: Move, seat: int | None) -> bool:
        """Whether a seat, or with None a watcher, may see the letters of a move."""

    def bot_pause_s(self, match: Match, seat: int, level: Level) -> range:
        """How long a bot may take over its next move."""

    def check_turn(self, match: Match, seat: int, turn_id: str | None) -> None:
        """Refuse, unless this seat may guess now."""

    def after_move(self, match: Match, now_ms: int) -> Match: ...
    def time_up(self, match: Match, now_ms: int) -> Match: ...

    def retire(self, match: Match, seat: int, now_ms: int) -> Match:
        """Go on without a player who has left."""

    def resign(self, match: Match, seat: int, now_ms: int) -> Match: ...
    def score(self, round_: Round, seat: int) -> Score: ...
    def result(self, match: Match) -> Result: ...


MODES: dict[ModeName, Mode] = {"race": race, "duel": duel}
DEFAULT_MODE: ModeName = "race"


def mode_of(match: Match) -> Mode:
    return MODES[match.options.mode]


def rows_seen(match: Match, round_: Round, seat: int) -> tuple[Row, ...]:
    shows_letters = mode_of(match).shows_letters
    return tuple(round_.row(move) for move in round_.moves if shows_letters(move, seat))


def default_options(language: str) -> Options:
    return replace(MODES[DEFAULT_MODE].DEFAULTS, language=language)


def change_options(options: Options, changes: Mapping[str, Any]) -> Options:
    """A change of mode starts from the new mode's defaults, and keeps the language."""
    name = changes.get("mode", options.mode)
    mode = MODES[name]
    for option in changes:
        if option not in ("mode", "language", *mode.CHOICES):
            raise Refusal("invalid", f"{option}: a {name} does not have this option.")
    if name != options.mode:
        options = replace(mode.DEFAULTS, language=options.language)
    return replace(options, **changes)
