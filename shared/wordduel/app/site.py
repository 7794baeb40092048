"""Routes for what is the same for everyone."""

from functools import cache
from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

import wordduel_words
from wordduel import VERSION
from wordduel.features.matches.rules.modes import DEFAULT_MODE
from wordduel.game.modes import ModeName
from wordduel.game.refusal import Refusal
from wordduel.platform import readiness
from wordduel.platform.documents import asyncapi, openapi
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses, Route, Routes
from wordduel_words.openers import ranked_openers

routes = Routes()


class Health(TypedDict):
    """The server is up, and its storage takes a write."""

    status: Literal["ok"]
    version: str


class KeyView(TypedDict):
    """`code` is the physical key in this place, as browsers name it."""

    label: str
    tiles: str
    code: str | None


class LanguageView(TypedDict):
    """`folds` turns other characters into tiles, and `capitals` shows tiles in upper case."""

    code: LanguageCode
    name: str
    keyboard: list[list[KeyView]]
    hardware_keys: dict[str, str]
    answers: int
    guesses: int
    alphabet: str
    folds: dict[str, str]
    capitals: dict[str, str]


class Config(TypedDict):
    """A room's link is `site_url` followed by `/?room=CODE`."""

    site_url: str
    socket_url: str
    languages: list[LanguageView]
    contact: str | None


class Opener(TypedDict):
    """A first guess."""

    word: str
    letters: str
    expected_bits: float
    perfect: NotRequired[float]


class Openers(TypedDict):
    """The best first guesses."""

    openers: list[Opener]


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


@routes.add("GET", "/health", public=True)
def get_health(storage: Storage) -> Health:
    """Whether storage answers"""
    readiness.check_health(storage)
    return {"status": "ok", "version": VERSION}


@routes.add("HEAD", "/health", public=True)
def check_health(storage: Storage) -> None:
    """The same, by its status alone"""
    readiness.check_health(storage)


@cache
def language_views() -> list[LanguageView]:
    return [_language_view(wordduel_words.load(code)) for code in wordduel_words.codes()]


def _language_view(language: wordduel_words.Language) -> LanguageView:
    return {
        "code": language.code,
        "name": language.name,
        "keyboard": [
            [KeyView(label=key.label, tiles=key.tiles, code=key.code) for key in row]
            for row in language.keyboard
        ],
        "hardware_keys": dict(language.hardware_keys),
        "answers": len(language.answers),
        "guesses": len(language.guesses),
        "alphabet": language.alphabet,
        "folds": dict(language.folds),
        "capitals": dict(language.capitals),
    }
