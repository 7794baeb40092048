"""Reading what a client sends, with errors that name the cause and never echo a value."""

import re
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails, from_json

import wordduel_words
from wordduel.game.refusal import Code, Refusal

DEFAULT_LANGUAGE = "en"
CLEAR = "clear"


class Incoming(BaseModel):
    # Validators are built on first use, so a cold start pays only for the message it got.
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True, hide_input_in_errors=True)


M = TypeVar("M", bound=Incoming)


def require_size(raw: bytes, limit_bytes: int) -> None:
    if len(raw) > limit_bytes:
        raise Refusal("too_large", f"The limit is {limit_bytes} bytes, and this is more.")


def read_object(raw: bytes) -> dict[str, Any]:
    try:
        value = from_json(raw, allow_inf_nan=False, cache_strings=False)
    except ValueError as error:
        raise Refusal("bad_message", f"This is not JSON: {error}.") from None
    if not isinstance(value, dict):
        raise Refusal("bad_message", "Send a JSON object.")
    return value


def read_model(model: type[M], fields: dict[str, Any], code: Code) -> M:
    if CLEAR in fields and isinstance(fields[CLEAR], list | None):
        fields = _as_meant(model, fields, code)
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise Refusal(code, "; ".join(map(_describe, error.errors())) + ".") from None


def _as_meant(model: type[Incoming], fields: dict[str, Any], code: Code) -> dict[str, Any]:
    """A generated client sends a field that was never set as null or [], which in some fields
    would remove something. It sends `clear` too, and names there the fields that it means so."""
    optional = {
        name: field for name, field in model.model_fields.items() if not field.is_required()
    }
    meant = {
        name: value
        for name, value in fields.items()
        if name != CLEAR and not (name in optional and value in (None, []))
    }
    for name in fields[CLEAR] or ():
        if not isinstance(name, str) or name not in optional:
            raise Refusal(code, f"{CLEAR}: name only optional fields ({', '.join(optional)}).")
        if meant.get(name) not in (None, []):
            raise Refusal(code, f"{name}: give it or clear it, not both.")
        meant[name] = [] if _is_list(optional[name].annotation) else None
    return meant


def _is_list(annotation: object) -> bool:
    return get_origin(annotation) is list or any(map(_is_list, get_args(annotation)))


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


def require_cursor(cursor: str | None, pattern: str) -> None:
    """The first page has none."""
    if cursor and not re.fullmatch(pattern, cursor):
        raise Refusal("invalid", "cursor: pass back the one that the last page gave.")


def _describe(problem: ErrorDetails) -> str:
    field, cause = ".".join(map(str, problem["loc"])), problem["msg"].removeprefix("Value error, ")
    return f"{field}: {cause}" if field else cause
