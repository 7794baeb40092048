"""Logs and metrics. Nothing here may carry a token, a live word or the letters of a guess."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from itertools import count

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Damaged, Meter, Metric, Unavailable
from wordduel.platform.routes import LogEntry

NAMESPACE = "WordDuel"
_request: ContextVar[LogEntry] = ContextVar("request")


@cache
def logger() -> Logger:
    return Logger(location=None)


class CloudWatchMeter:
    def record(self, metric: Metric, value: int = 1, **dimensions: str) -> None:
        unit = MetricUnit.Milliseconds if metric == "TimerLateness" else MetricUnit.Count
        metrics = EphemeralMetrics(namespace=NAMESPACE)
        metrics.add_metric(metric, unit, value)
        for name, dimension in dimensions.items():
            metrics.add_dimension(name, dimension)
        metrics.flush_metrics()


@contextmanager
def logged(meter: Meter, request_id: str, action: str) -> Iterator[LogEntry]:
    """Log one line for a request, and turn any failure in it into a refusal."""
    entry: LogEntry = {"request_id": request_id, "action": action}
    _request.set(entry)  # It stays set while the handler sends its error reply.
    try:
        yield entry
    except Refusal as error:
        logger().info("request", extra={**entry, "outcome": error.code})
        raise
    except Exception as error:
        refusal = _refusal_for(error)
        # Damage is the same however often it is met.
        if not isinstance(error, Damaged) or next(_meetings(str(error))) == 1:
            report_fault(meter, error, outcome=refusal.code)
        raise refusal from None
    logger().info("request", extra={**entry, "outcome": "ok"})


def warn(message: str, cause: str) -> None:
    logger().warning(message, extra={**_request.get({}), "cause": cause})


def report_fault(meter: Meter, error: Exception, outcome: str) -> None:
    if isinstance(error, Unavailable):
        cause: dict[str, object] = {"cause": str(error)}
    else:
        # An unforeseen error's text could quote a secret, so only its type and place are kept.
        frames = traceback.extract_tb(error.__traceback__)
        stack = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
        cause = {"cause": type(error).__name__, "stack": stack}
    logger().error("fault", extra={**_request.get({}), "outcome": outcome, **cause})
    meter.record("Faults")


@lru_cache(maxsize=1000)
def _meetings(cause: str) -> Iterator[int]:
    return count(1)


def _refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Damaged) and error.kind == "room":  # Trying again would not help.
        return Refusal("no_such_room", "This room's data is damaged. Open a new room.")
    return Refusal("try_again", "The server could not do that just now. Try again.")
