"""The REST function: every route but those that need the solver."""

import os

from wordduel.app import profile, review_routes, site
from wordduel.features.matches import routes as match_routes
from wordduel.features.moderation import routes as moderation_routes
from wordduel.features.parties import routes as party_routes
from wordduel.features.parties import word_lists
from wordduel.features.puzzles import routes as puzzle_routes
from wordduel.features.ratings import routes as rating_routes
from wordduel.features.rooms import routes as room_routes
from wordduel.platform.ports import Ports
from wordduel.platform.restrictions import Limits
from wordduel.platform.routes import Addresses
from wordduel.players import routes
from wordduel_functions import wiring
from wordduel_functions.http_api import Response, respond
from wordduel_functions.lambda_events import LambdaEvent

ROUTES = (
    *profile.routes,
    *routes.routes,
    *room_routes.routes,
    *party_routes.routes,
    *word_lists.routes,
    *match_routes.routes,
    *puzzle_routes.routes,
    *rating_routes.routes,
    *moderation_routes.routes,
    *site.routes,
)
ALL_ROUTES = (*ROUTES, *review_routes.analysis_routes)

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
