"""The REST function: every route but those that need the solver."""

import os

from wordduel.app.routes import ALL_ROUTES, ROUTES
from wordduel.app.venues import VENUES
from wordduel.platform.ports import Ports
from wordduel.platform.restrictions import Limits
from wordduel.platform.routes import Addresses
from wordduel_functions import wiring
from wordduel_functions.http_api import Response, respond
from wordduel_functions.lambda_events import LambdaEvent

wiring.prepare_on_lambda(wiring.ports)


def handler(event: LambdaEvent, context: object) -> Response:
    addresses = Addresses(
        os.environ["SITE_URL"].rstrip("/"),
        os.environ["SOCKET_URL"],
        os.environ.get("CONTACT_ADDRESS") or None,
        is_fixed=True,
    )
    limits = Limits(
        rooms_per_guest_per_hour=int(os.environ["ROOMS_PER_GUEST_PER_HOUR"]),
        new_rooms_enabled=os.environ["NEW_ROOMS_ENABLED"] == "true",
        quick_match_enabled=os.environ["QUICK_MATCH_ENABLED"] == "true",
    )
    return handle(event, wiring.ports(), addresses, limits)


def handle(event: LambdaEvent, ports: Ports, addresses: Addresses, limits: Limits) -> Response:
    return respond(
        event,
        ROUTES,
        ports,
        ports=ports,
        venues=VENUES,
        addresses=addresses,
        limits=limits,
        all_routes=ALL_ROUTES,
    )
