"""Routes for what is the same for everyone."""

from typing import Any, cast

import wordduel_words
from wordduel.app.languages import language_views
from wordduel.features.matches.models import Config, Openers
from wordduel.features.matches.rules.match import ModeName
from wordduel.features.matches.rules.modes import DEFAULT_MODE
from wordduel.game.refusal import Refusal
from wordduel.platform.addresses import Addresses
from wordduel.platform.documents import asyncapi, openapi
from wordduel.platform.incoming import Incoming
from wordduel.platform.routes import Route, Routes
from wordduel_words.openers import ranked_openers

routes = Routes()


class OpenersQuery(Incoming):
    mode: ModeName = DEFAULT_MODE


@routes.add("GET", "/config", public=True)
def get_config(addresses: Addresses) -> Config:
    """The socket's address, the languages and the operator's contact"""
    return {
        "site_url": addresses.site_url,
        "socket_url": addresses.socket_url,
        "languages": language_views(),
        "contact": addresses.contact,
    }


@routes.add("GET", "/languages/{code}/openers", public=True)
def get_openers(code: str, query: OpenersQuery) -> Openers:
    """The best first guesses"""
    if code not in wordduel_words.codes():
        raise Refusal("not_found", f"The languages are {', '.join(wordduel_words.codes())}.")
    return cast(Openers, {"openers": ranked_openers(code, query.mode)})


@routes.add("GET", "/openapi.json", public=True)
def get_openapi(addresses: Addresses, all_routes: tuple[Route, ...]) -> dict[str, Any]:
    """This document"""
    return openapi.document(all_routes, addresses.site_url)


@routes.add("GET", "/asyncapi.json", public=True)
def get_asyncapi(addresses: Addresses) -> dict[str, Any]:
    """The socket's document"""
    return asyncapi.document(addresses.socket_url)
