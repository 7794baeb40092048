"""A room's options, as a client chooses them."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

import wordduel_words
from wordduel.features.matches.rules.match import ModeName
from wordduel.platform.incoming import Incoming

DEFAULT_LANGUAGE = "en"

RoundCount = Literal[1, 3, 5]
RoundSeconds = Literal[60, 90, 120]


def _known_language(code: str) -> str:
    if code not in wordduel_words.codes():
        raise ValueError(f"Input should be one of {', '.join(wordduel_words.codes())}")
    return code


def _list_languages(schema: dict[str, Any]) -> None:
    schema["enum"] = list(wordduel_words.codes())


def strict_integer(value: object) -> object:
    """To Python, true and 1.0 both equal 1."""
    if type(value) is not int:
        raise ValueError("Input should be a valid integer")
    return value


LanguageCode = Annotated[
    str, AfterValidator(_known_language), Field(json_schema_extra=_list_languages)
]


class QuickOptions(Incoming):
    """`language` defaults from Accept-Language. A null option counts as left out."""

    model_config = ConfigDict(extra="forbid")

    mode: ModeName | None = None
    language: LanguageCode | None = None

    def chosen(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


class RoomOptions(QuickOptions):
    """`seats`, `rounds` and `round_seconds` are for a race only."""

    seats: Annotated[int, Field(ge=2, le=6)] | None = None
    rounds: Annotated[RoundCount, BeforeValidator(strict_integer)] | None = None
    round_seconds: Annotated[RoundSeconds, BeforeValidator(strict_integer)] | None = None


def preferred_language(accept_language: str) -> str:
    """The playable language that an Accept-Language header weighs highest."""
    weights: dict[str, float] = {}
    for entry in accept_language.lower().replace(" ", "").split(","):
        tag, _, weight = entry.partition(";q=")
        code = tag.replace("_", "-").partition("-")[0]
        try:
            quality = float(weight or 1)
        except ValueError:
            continue
        if code in wordduel_words.codes() and weights.get(code, 0) < quality <= 1:
            weights[code] = quality
    return max(weights, key=weights.__getitem__, default=DEFAULT_LANGUAGE)
