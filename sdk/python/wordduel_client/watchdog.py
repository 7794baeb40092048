"""Keeps the server's time, and says when to speak unasked.

It does so rarely, because each message costs the operator money.
"""

import asyncio
import math
from collections.abc import Callable
from typing import Literal

from wordduel_client.models import PartyView, RoomView

PING_AFTER_MS = 60_000
PING_IN_ROUND_MS = 11_000
OVERDUE_MS = 1000
SYNC_AGAIN_MS = 5000
SILENT_RIVAL_MS = 10_000
SLEEP_MS = 5000


class Watchdog:
    def __init__(self, date: Callable[[], float]) -> None:
        self._loop, self._date = asyncio.get_running_loop(), date
        self._offset_ms = self._heard_at = self._changed_at = 0.0
        self._synced_at = -math.inf
        self._date_lead_ms = self._measure_date_lead()

    def now(self) -> float:
        return self._monotonic_ms() + self._offset_ms

    def heard(self, server_ms: int, *, is_reply: bool, is_news: bool) -> None:
        self._heard_at = self._monotonic_ms()
        if is_reply:
            self._date_lead_ms = self._measure_date_lead()
        if is_news:
            self._changed_at = self._heard_at
        # A push may have been long on its way, so it can only show that we are behind.
        if is_reply or server_ms > self.now():
            self._offset_ms = server_ms - self._heard_at

    def due(self, state: RoomView | PartyView) -> Literal["ping", "sync"] | None:
        """What to send now, if anything."""
        now = self._monotonic_ms()
        # The monotonic clock can stop in sleep. The date's jump is a reason to ask, and no more.
        lead_before_ms, self._date_lead_ms = self._date_lead_ms, self._measure_date_lead()
        may_have_slept = abs(self._date_lead_ms - lead_before_ms) > SLEEP_MS
        if self._needs_sync(state, now):
            self._synced_at = now
            return "sync"
        patience_ms = PING_IN_ROUND_MS if state.phase in ("playing", "closing") else PING_AFTER_MS
        return "ping" if may_have_slept or now - self._heard_at >= patience_ms else None

    def _needs_sync(self, state: RoomView | PartyView, now: float) -> bool:
        if state.phase_ends_at and self.now() - state.phase_ends_at >= OVERDUE_MS:
            return self._synced_at < self._changed_at or now - self._synced_at >= SYNC_AGAIN_MS
        if not isinstance(state, RoomView) or state.you is None or state.turn in (None, state.you):
            return False
        return now - max(self._changed_at, self._synced_at) >= SILENT_RIVAL_MS

    def _monotonic_ms(self) -> float:
        return self._loop.time() * 1000

    def _measure_date_lead(self) -> float:
        return self._date() * 1000 - self._monotonic_ms()
