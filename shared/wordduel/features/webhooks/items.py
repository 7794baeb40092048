"""What is stored for webhooks: each one, how it has fared lately, and that one was removed."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository

WebhookType = Literal[
    "match.decided", "puzzle.finished", "party.finished", "slow_duel.turn", "report.made"
]
TYPES: tuple[WebhookType, ...] = get_args(WebhookType)

MOST_WEBHOOKS = 10
FAILURES_KEPT = 10
FAILURES_LIFE_MS = 30 * DAY_MS
ALL = "all"  # They lie under this id, by their own.


@dataclass(frozen=True, slots=True)
class Webhook:
    id: str
    url: str = field(repr=False)
    secret: str = field(repr=False)
    added_ms: int
    types: tuple[str, ...] = ()  # With none it gets all, a later release's too.
    gone_ms: int = 0  # when it answered 410, which switches it off

    def wants(self, type_: WebhookType, at_ms: int) -> bool:
        """Nothing from before it was added, which a replay could bring."""
        return not self.gone_ms and at_ms >= self.added_ms and type_ in (self.types or TYPES)


@dataclass(frozen=True, slots=True)
class Failure:
    at_ms: int
    type: str
    message_id: str
    status: int | None
    cause: str  # of there being no status
    is_last: bool  # It is not tried again.


@dataclass(frozen=True, slots=True)
class Failures:
    latest: tuple[Failure, ...] = ()  # the newest first
    recovered_ms: int = 0  # when it first took a message after them


@dataclass(frozen=True, slots=True)
class Removal:
    """So that restoring an earlier backup does not bring the webhook back."""

    at_ms: int


WEBHOOKS = Repository(Webhook, "webhooks")
# Apart from its webhook, which every consumer reads.
FAILURES = Repository(Failures, "webhook", "failures")
REMOVALS = Repository(Removal, "webhook", "removal")


def every(storage: Storage) -> list[Webhook]:
    """The oldest first."""
    found = (webhook for _, webhook in WEBHOOKS.find_all(storage, ALL))
    return sorted(found, key=lambda webhook: webhook.added_ms)
