"""Reading JSON from outside, with errors that name the cause and never echo a value."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails, from_json

from wordduel.game.refusal import Code, Refusal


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
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise Refusal(code, "; ".join(map(_describe, error.errors())) + ".") from None


def _describe(problem: ErrorDetails) -> str:
    field, cause = ".".join(map(str, problem["loc"])), problem["msg"].removeprefix("Value error, ")
    return f"{field}: {cause}" if field else cause
