"""The REST function: every route but those that need the solver."""

import os

from wordduel.service.ports import Ports
from wordduel.service.rooms.hosting import Limits
from wordduel_functions import wiring
from wordduel_functions.api import (
    devices,
    matches,
    operating,
    parties,
    players,
    puzzles,
    ratings,
    reference,
    reviews,
    rooms,
    word_lists,
)
from wordduel_functions.api.addresses import Addresses
from wordduel_functions.api.dispatch import respond
from wordduel_functions.api.responses import Response
from wordduel_functions.lambda_events import LambdaEvent

ROUTES = (
    *players.routes,
    *devices.routes,
    *rooms.routes,
    *parties.routes,
    *word_lists.routes,
    *matches.routes,
    *puzzles.routes,
    *ratings.routes,
    *operating.routes,
    *reference.routes,
)
ALL_ROUTES = (*ROUTES, *reviews.analysis_routes)

wiring.prepare_on_lambda(wiring.ports)


def handler(event: LambdaEvent, context: object) -> Response:
    addresses = Addresses(
        os.environ["SITE_URL"].rstrip("/"),
        os.environ["SOCKET_URL"],
        os.environ.get("CONTACT_ADDRESS") or None,
    )
    limits = Limits(
        rooms_per_guest_per_hour=int(os.environ["ROOMS_PER_GUEST_PER_HOUR"]),
        new_rooms_enabled=os.environ["NEW_ROOMS_ENABLED"] == "true",
        quick_match_enabled=os.environ["QUICK_MATCH_ENABLED"] == "true",
    )
    return handle(event, wiring.ports(), addresses, limits)


def handle(event: LambdaEvent, ports: Ports, addresses: Addresses, limits: Limits) -> Response:
    provided = {"ports": ports, "addresses": addresses, "limits": limits, "all_routes": ALL_ROUTES}
    return respond(event, ROUTES, ports, **provided)
