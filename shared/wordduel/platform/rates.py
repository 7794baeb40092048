"""How often something may be done: a token bucket, kept as the time at which it is full again."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    refill_ms: int  # how long it takes to earn one more

    def take(self, full_at_ms: int, now_ms: int, count: int = 1) -> int | None:
        """When the bucket will be full after this, or None if it holds too few."""
        filling_ms = self.burst * self.refill_ms
        if full_at_ms > now_ms + 2 * filling_ms:  # Only a clock that was ahead can have said so.
            full_at_ms = now_ms
        full_at_ms = max(full_at_ms, now_ms) + count * self.refill_ms
        return full_at_ms if full_at_ms - now_ms <= filling_ms else None
