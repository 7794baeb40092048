"""The clock function: a timer has fired. It raises on failure, so that the timer tries again."""

from aws_lambda_powertools.utilities.typing import LambdaContext

from wordduel.app.venues import VENUES
from wordduel.game.modes import BotView, Level
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Ports, Timer
from wordduel.solver.bots import choose_word
from wordduel_functions import wiring
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_functions.telemetry import logged, report_fault

wiring.prepare_on_lambda(wiring.ports)


def handler(event: LambdaEvent, context: LambdaContext) -> None:
    handle(event, wiring.ports(), context.aws_request_id)


def handle(event: LambdaEvent, ports: Ports, request_id: str) -> None:
    timer = Timer(event["room"], event["due_ms"], event["version"])

    def think(view: BotView, level: Level) -> str | None:
        try:
            return choose_word(view, level, ports.rng)
        except Exception as error:  # The humans' match must go on without this move.
            report_fault(ports.meter, error, outcome="bot_delayed")
            return None

    try:
        with logged(ports.meter, request_id, "tick") as entry:
            entry["room"] = timer.room
            VENUES.tick(ports, timer, think, retried=event["retry_count"] > 0)
    except Refusal as refusal:
        if refusal.code == "try_again":
            raise
