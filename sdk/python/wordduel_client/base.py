"""What every generated model is built on."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ConfigDict

SECRET_FIELDS = {"screen_key", "screen_url", "token"}


class Model(BaseModel):
    """A later server's new fields are in `model_extra`, and in no repr, as they may be secret."""

    model_config = ConfigDict(
        defer_build=True, extra="allow", frozen=True, hide_input_in_errors=True
    )

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        return ((name, value) for name, value in vars(self).items() if name not in SECRET_FIELDS)


class SecretModel(Model):
    """Its repr shows nothing."""

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        yield from ()
