"""A slow duel's news, and what follows from it."""

from dataclasses import dataclass
from typing import Literal

from wordduel.features.notifications.notices import notifying
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import Put

NewsKind = Literal["offer", "turn", "reminder", "result"]


@dataclass(frozen=True, slots=True)
class SlowDuelNews:
    kind: NewsKind
    duel_id: str
    turns_taken: int
    player_ids: tuple[str, ...]  # whose news it is
    until_ms: int
    at_ms: int = 0


SLOW_DUEL_NEWS = Repository(SlowDuelNews, "event", "SlowDuelNews")


def _notify(storage: Storage, event: SlowDuelNews) -> list[Put]:
    subject = f"{event.duel_id} {event.turns_taken}"
    return notifying(storage, event.kind, subject, event.player_ids, event.until_ms)


CONSUMERS = (Consumer("notifications", SLOW_DUEL_NEWS, _notify),)
