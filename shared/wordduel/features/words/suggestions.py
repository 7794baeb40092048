"""Refused words that players say are real, kept for the operator."""

from dataclasses import dataclass, replace

from wordduel.game.durations import DAY_MS
from wordduel.platform import bounds
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import tokens

LIFE_MS = 90 * DAY_MS  # from when the latest player vouched for it
MOST_COUNTED = 100  # players for one word, which keeps its item under 1 KB

VOUCHING = Allowance(
    "suggestions", Rate(burst=10, refill_ms=600_000), bounds.CHANGES, bounds.PUSHES_FOR_A_CHANGE
)


@dataclass(frozen=True, slots=True)
class Suggested:
    vouchers: tuple[str, ...] = ()  # short hashes, so that each player counts once
    latest_ms: int = 0
    is_turned_down: bool = False  # by the operator, who is not asked again


SUGGESTIONS = Repository(Suggested, "suggestions")  # under a language's code, by their tiles


def vouch(storage: Storage, player_id: str, language: str, tiles: str) -> None:
    VOUCHING.spend(storage, player_id)
    voucher = tokens.digest(f"{player_id} {language} {tiles}")[:8]
    for _ in attempts(storage):
        stored, now_ms = SUGGESTIONS.read(storage, language, tiles), storage.clock.now_ms()
        before = stored.value or Suggested()
        if voucher in before.vouchers:
            return
        vouchers = (*before.vouchers, voucher)[-MOST_COUNTED:]
        after = replace(before, vouchers=vouchers, latest_ms=now_ms)
        if try_write(storage, stored.put(after, now_ms + LIFE_MS)):
            return
    raise Contended
