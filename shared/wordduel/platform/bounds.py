"""Limits on the site as a whole, which keep a flood's bill down. Guests are free, so no limit on
each of them can.

A bound allows so much in every ten minutes, times the site's scale. Once it is reached, what is new
is refused until the next ten begin, and play that has begun goes on.
"""

from dataclasses import dataclass

from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Counter

WINDOW_MS = 600_000
# A bound is counted in so many steps, and a small amount takes one only by chance. That is right to
# within a tenth or so, and spares nearly every request a write to an item that they all share.
STEPS = 500

STEPS_TAKEN = Counter("bound", "steps")


@dataclass(frozen=True, slots=True)
class Bound:
    name: str
    most: int

    def is_reached(self, storage: Storage) -> bool:
        if not storage.site_scale or STEPS_TAKEN.read(storage, self._id(storage)) < STEPS:
            return False
        storage.meter.record("SiteBusy")
        return True

    def require_unreached(self, storage: Storage) -> None:
        if self.is_reached(storage):
            raise busy()

    def count(self, storage: Storage, amount: int) -> None:
        if storage.site_scale:
            steps = amount * STEPS / (self.most * storage.site_scale)
            for _ in range(int(steps + storage.rng.random())):
                STEPS_TAKEN.increment(storage, self._id(storage), life_ms=2 * WINDOW_MS)

    def allows_one(self, storage: Storage) -> bool:
        """And if so, counts it."""
        if is_allowed := not self.is_reached(storage):
            self.count(storage, 1)
        return is_allowed

    def _id(self, storage: Storage) -> str:
        return f"{self.name}#{storage.clock.now_ms() // WINDOW_MS}"


def busy() -> Refusal:
    return Refusal("site_busy", "The site is too busy for that just now. Try in a few minutes.")


# Of matches and parties, counted as they begin: each round then starts timers by itself.
ROUNDS = Bound("rounds", 3_000)
# Opening venues, and every change to one but a move. The unit is what one push costs.
CHANGES = Bound("changes", 1_500_000)
# Counted as they begin: each then starts jobs by itself, for days.
SLOW_DUELS = Bound("slow duels", 300)
# Of webhooks. Anyone can cause one by finishing a puzzle, and while it fails, each try is a job.
RETRIES = Bound("retries", 5_000)
REVIEWS = Bound("reviews", 3_000)
# Those that can read or send megabytes: word lists, exports, and all of a party's boards.
LARGE_REQUESTS = Bound("large requests", 2_000)

# What else a change costs, in pushes: its writes, and a timer that it may start.
PUSHES_FOR_A_CHANGE = 50
BYTES_FOR_A_PUSH = 200  # written, and kept for a year
