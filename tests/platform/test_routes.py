"""One declaration routes a request, guards it and documents it."""

import json
from typing import Annotated

import pytest

from wordduel.app import documents
from wordduel.app.profile import Profile, Renaming
from wordduel.app.routes import ALL_ROUTES
from wordduel.platform.documents import schemas
from wordduel.platform.routes import Routes
from wordduel.players.guests import Guest
from wordduel_functions.http_api import respond
from wordduel_local.server.lambda_events import http_event

PUBLIC = {
    "DELETE /devices/restore",
    "GET /assignments/{assignment_id}/preview",
    "GET /asyncapi.json",
    "GET /card",
    "GET /config",
    "GET /health",
    "HEAD /health",
    "GET /languages/{code}/openers",
    "GET /languages/{code}/words",
    "GET /mobile.json",
    "GET /leaderboards/{mode}",
    "GET /openapi.json",
    "GET /parties/{code}",
    "GET /parties/{code}/qr.svg",
    "GET /rooms/{code}",
    "GET /rooms/{code}/qr.svg",
    "POST /devices",
    "POST /devices/preview",
    "POST /devices/restore",
    "POST /groups/preview",
    "POST /players",
}


@pytest.mark.parametrize("route", ALL_ROUTES, ids=lambda r: f"{r.method} {r.path}")
def test_only_the_public_routes_answer_without_a_token(world, route):
    ids = {"match_id": "0" * 24, "puzzle_id": "0" * 24, "device_id": "0" * 10}
    ids |= dict.fromkeys(("group_id", "assignment_id", "player_id", "duel_id", "date", "week"), "0")
    path = route.path.format(code="K7QF2M", mode="race", **ids)
    reply = world.http(route.method, path)
    assert (reply.status != 401) == (f"{route.method} {route.path}" in PUBLIC)


def test_a_new_route_is_guarded_and_documented_though_it_never_asks_who_is_calling(world):
    routes, calls = Routes(), []

    @routes.add("PUT", "/pets/{name}", status=201)
    def name_pet(name: Annotated[str, "Whom."], body: Renaming) -> Profile:
        """Name a pet"""
        calls.append((name, body.name))
        return {"player_id": name, "name": body.name, "newcomer": True}

    def put(token, body):
        headers = {"authorization": f"Bearer {token}"}
        event = http_event("PUT", "/api/v1/pets/old%20cat", {}, headers, json.dumps(body).encode())
        return respond(event, routes, world.ports)["statusCode"]

    token = world.guest().token
    assert (put("forged", {"name": "Tom"}), put(token, {"name": 7}), calls) == (401, 422, [])
    assert (put(token, {"name": "Tom"}), calls) == (201, [("old cat", "Tom")])
    operation = documents.of_rest(tuple(routes), "")["paths"]["/api/v1/pets/{name}"]["put"]
    assert operation["operationId"] == "namePet"
    assert (operation["summary"], operation["security"]) == ("Name a pet", [{"bearer": []}])
    assert "schemas/Renaming" in json.dumps(operation["requestBody"])
    assert "schemas/Profile" in json.dumps(operation["responses"]["201"])


def test_a_public_route_cannot_ask_for_the_caller():
    def whoami(guest: Guest) -> None: ...

    with pytest.raises(TypeError, match="public"):
        Routes().add("GET", "/whoami", public=True)(whoami)


def test_a_field_without_a_docstring_cannot_be_documented(monkeypatch):
    monkeypatch.setattr(schemas, "_field_docstrings", lambda model: {})
    with pytest.raises(TypeError, match=r"Renaming\.name needs a docstring"):
        schemas.Schemas(()).of_fields(Renaming)
