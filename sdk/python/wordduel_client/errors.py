"""The error that every refusal and failure becomes."""

from pydantic import ValidationError


class WordDuelError(Exception):
    def __init__(
        self, code: str, message: str, *, ended: bool = False, until: int | None = None
    ) -> None:
        super().__init__(code, message)
        self.code = code
        """The protocol's, or `offline`, `blocked`, `closed` or `bad_reply`."""
        self.message = message
        self.ended = ended
        """With `unauthorized`: the token was signed out, or its guest forgotten."""
        self.until = until
        """With `banned`: when the ban ends, in Unix milliseconds, unless it is for good."""

    def __str__(self) -> str:
        return f"{self.message} ({self.code})"


def bad_reply(error: ValidationError) -> WordDuelError:
    """Names the field and not its value, which may be a token."""
    first = error.errors()[0]
    where = ".".join(map(str, [error.title, *first["loc"]]))
    return WordDuelError(
        "bad_reply", f"{where}: {first['msg']}. Is the server older than this package?"
    )
