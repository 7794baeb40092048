"""What follows from a class's being set homework."""

from dataclasses import dataclass

from wordduel.features.groups.items import read_roster
from wordduel.features.notifications.notices import notifying
from wordduel.game.durations import DAY_MS
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import Put

IS_NEWS_MS = 3 * DAY_MS


@dataclass(frozen=True, slots=True)
class HomeworkSet:
    assignment_id: str
    class_id: str
    at_ms: int


HOMEWORK_SET = Repository(HomeworkSet, "event", "HomeworkSet")


def _notify(storage: Storage, event: HomeworkSet) -> list[Put]:
    roster = read_roster(storage, event.class_id).roster
    pupils = [pupil.player_id for pupil in roster.pupils if not pupil.has_card] if roster else []
    return notifying(storage, "homework", event.assignment_id, pupils, event.at_ms + IS_NEWS_MS)


CONSUMERS = (Consumer("notifications", HOMEWORK_SET, _notify),)
