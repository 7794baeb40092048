"""A group's chat: when something is posted to it. `chat_messages.py` says what.

Each morning has a job, which leaves the next. That ends when the group goes quiet, and its next
word begins it again.
"""

from collections.abc import Iterator
from dataclasses import replace

from wordduel.features.groups import dates
from wordduel.features.groups.items import GROUPS
from wordduel.features.groups.rules.roster import Chat, Group
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform import bounds, deliveries, jobs
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.jobs import Job
from wordduel.platform.ports import Storage
from wordduel.platform.store import Put, Write

JOB = "morning"
HELLO, MORNING, INVITATION = "chat hello", "chat morning", "chat invitation"  # its topics

# Of its address or its time zone. Each pays for a message, and for the jobs of four mornings.
CHANGING = Allowance(
    "chat changes", Rate(20, 360_000), bounds.CHANGES, 20 * bounds.PUSHES_FOR_A_CHANGE
)

MORNING_HOUR = 8
_SPREAD_MS = 600_000  # or a whole time zone's groups would post in one second
_MORNING_LASTS_MS = 8 * HOUR_MS
_QUIET_AFTER_MS = 3 * DAY_MS  # A word's date can begin over two days before its morning.


def working(group: Group) -> Chat | None:
    return group.chat if group.chat and not group.chat.is_refused else None


def posting(storage: Storage, group: Group, topic: str, subject: str, until_ms: int) -> list[Put]:
    return deliveries.sending(
        storage, topic, subject, [group.id] if working(group) else [], until_ms
    )


def waking(storage: Storage, group: Group) -> tuple[Group, list[Put]]:
    """With a job, if it needs one. That is due at once, since only it knows the time zones."""
    if (chat := working(group)) is None or chat.job_ms:
        return group, []
    return _with_job(storage, group, chat, storage.clock.now_ms())


def see_to_the_morning(storage: Storage, job: Job) -> Iterator[Write]:
    stored, now_ms = GROUPS.read(storage, job.subject), storage.clock.now_ms()
    if not (group := stored.value) or not (chat := working(group)) or chat.job_ms != job.due_ms:
        return
    today = dates.today_in(group.time_zone, now_ms)
    morning_ms = _morning_ms(group, today)
    if now_ms >= morning_ms:
        if chat.posted_day != today:
            yield from posting(
                storage, group, MORNING, str(today - 1), morning_ms + _MORNING_LASTS_MS
            )
        chat, morning_ms = replace(chat, posted_day=today), _morning_ms(group, today + 1)
    if group.news and now_ms < group.news.at_ms + _QUIET_AFTER_MS:
        group, following = _with_job(storage, group, chat, morning_ms)
        yield from following
    else:
        group = replace(group, chat=replace(chat, job_ms=0))
    yield stored.put(group, stored.expires_ms)  # This is no use of the group, so does not keep it.


def _with_job(storage: Storage, group: Group, chat: Chat, due_ms: int) -> tuple[Group, list[Put]]:
    job = jobs.scheduling(storage, Job(JOB, group.id, due_ms))
    return replace(group, chat=replace(chat, job_ms=due_ms)), [job]


def _morning_ms(group: Group, day: int) -> int:
    return dates.hour_in(group.time_zone, day, MORNING_HOUR) + int(group.id, 36) % _SPREAD_MS
