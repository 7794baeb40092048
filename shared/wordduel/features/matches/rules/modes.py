"""The modes of play by name, and a host's choice of one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wordduel.features.matches.rules.base_mode import Mode
from wordduel.features.matches.rules.duel import Duel
from wordduel.features.matches.rules.match import Match, Options
from wordduel.features.matches.rules.race import Race
from wordduel.features.matches.rules.record import Record
from wordduel.game.modes import ModeName
from wordduel.game.refusal import Refusal

MODES: dict[ModeName, Mode] = {"race": Race(), "duel": Duel()}
DEFAULT_MODE: ModeName = "race"


def mode_of(match: Match | Record) -> Mode:
    return MODES[match.options.mode]


def default_options(language: str) -> Options:
    return replace(MODES[DEFAULT_MODE].defaults, language=language)


def change_options(options: Options, changes: Mapping[str, Any]) -> Options:
    """A change of mode starts from the new mode's defaults, and keeps the language."""
    name = changes.get("mode", options.mode)
    mode = MODES[name]
    for option in changes:
        if option not in ("mode", "language", *mode.choices):
            raise Refusal("invalid", f"{option}: a {name} does not have this option.")
    if name != options.mode:
        options = replace(mode.defaults, language=options.language)
    return replace(options, **changes)
