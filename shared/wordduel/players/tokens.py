"""A device's token, and the secrets that stand for it. None of them is ever stored."""

import hmac
import re
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random

PLAYER_ID = "[0-9a-f]{20}"

_SHAPE = re.compile(rf"(?P<player_id>{PLAYER_ID})\.[0-9a-f]{{64}}")


@dataclass(frozen=True, slots=True)
class Device:
    token_hash: str = field(repr=False)
    created_ms: int | None = None  # release 1.0 did not note it
    platform: str | None = None

    @property
    def id(self) -> str:
        return digest(self.token_hash)[:10]

    def accepts(self, token: str) -> bool:
        return hmac.compare_digest(self.token_hash, digest(token))

    def flip(self, secret: str) -> str:
        """Turns the token into its restore key, and that back into the token.

        The pad comes from the token's hash, so a key is no token, and only the server can make it
        one. Yet nothing more is stored, and a token from release 1.0 has a key too.
        """
        player_id, _, bits = secret.partition(".")
        pad = digest(f"restore {self.token_hash}")
        return f"{player_id}.{int(bits, 16) ^ int(pad, 16):064x}"


def issue(player_id: str, platform: str | None, now_ms: int, rng: Random) -> tuple[Device, str]:
    """A new device, and the only copy of its token."""
    token = f"{player_id}.{rng.randbytes(32).hex()}"
    return Device(digest(token), now_ms, platform), token


def player_of(secret: str) -> str | None:
    """Whose token or restore key this claims to be."""
    parts = _SHAPE.fullmatch(secret)
    return parts["player_id"] if parts else None


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
