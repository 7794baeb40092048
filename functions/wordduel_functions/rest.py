"""The REST function: every route but those that need the solver. Each hour a schedule also has it
erase what classes may no longer keep, since it alone knows all of a player's data."""

import os
from contextlib import suppress
from functools import partial

from aws_lambda_powertools.utilities.typing import LambdaContext

from wordduel.app.profile import forget
from wordduel.app.routes import ALL_ROUTES, ROUTES
from wordduel.app.venues import VENUES
from wordduel.features.classes.assignments import AssignedWords
from wordduel.features.classes.erasing import Eraser, Unfinished
from wordduel.features.notifications import keys
from wordduel.game.refusal import Refusal
from wordduel.platform import readiness
from wordduel.platform.ports import Ports
from wordduel.platform.restrictions import Limits
from wordduel.platform.routes import Addresses
from wordduel_functions import wiring
from wordduel_functions.http_api import Response, respond
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_functions.telemetry import logged

wiring.prepare_on_lambda(wiring.ports)


def handler(event: LambdaEvent, context: LambdaContext) -> Response | None:
    if event.get("checkups"):
        ports = wiring.ports()
        check_classes(ports, ports.clock.now_ms(), context.aws_request_id)
        return None
    addresses = Addresses(
        os.environ["SITE_URL"].rstrip("/"),
        os.environ["SOCKET_URL"],
        os.environ.get("CONTACT_ADDRESS") or None,
        is_fixed=True,
        site_name=wiring.site_name(),
    )
    limits = Limits(
        rooms_per_guest_per_hour=int(os.environ["ROOMS_PER_GUEST_PER_HOUR"]),
        new_rooms_enabled=os.environ["NEW_ROOMS_ENABLED"] == "true",
        quick_match_enabled=os.environ["QUICK_MATCH_ENABLED"] == "true",
    )
    return handle(event, wiring.ports(), addresses, limits)


def handle(
    event: LambdaEvent,
    ports: Ports,
    addresses: Addresses,
    limits: Limits,
    make_keys: keys.KeyMaker = keys.ask_the_sender,
) -> Response:
    return respond(
        event,
        ROUTES,
        ports,
        ports=ports,
        venues=VENUES,
        addresses=addresses,
        limits=limits,
        all_routes=ALL_ROUTES,
        assigner=AssignedWords(),
        forget=forget,
        push_public_key=partial(keys.public_key, ports, make_keys),
    )


def check_classes(ports: Ports, trusted_ms: int, request_id: str) -> bool:
    """Says whether there is more to do at once. After a fault, the next hour's call tries again."""
    with suppress(Refusal), logged(ports.meter, request_id, "checkups"):
        readiness.require_restored(ports)
        try:
            Eraser(ports, VENUES, forget).overdue(trusted_ms)
        except Unfinished:
            return True
    return False
