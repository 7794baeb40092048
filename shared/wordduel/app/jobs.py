"""Who does each kind of job."""

from wordduel.features.groups import chat
from wordduel.features.slow_duels import changes, upkeep
from wordduel.platform import deliveries
from wordduel.platform.jobs import Worker

WORKERS: dict[str, Worker] = {
    changes.JOB: upkeep.attend,
    chat.JOB: chat.see_to_the_morning,
    deliveries.RETRY_JOB: deliveries.try_again,
}
