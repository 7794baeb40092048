"""Choices without a generator: each is a keyed hash of the room's secret seed and a label."""

import hmac
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def pick_hex(seed: str, label: str, bits: int) -> str:
    return hmac.digest(seed.encode(), label.encode(), "sha256")[: bits // 8].hex()


def pick(seed: str, label: str, choices: Sequence[T]) -> T:
    return choices[int(pick_hex(seed, label, 128), 16) % len(choices)]
