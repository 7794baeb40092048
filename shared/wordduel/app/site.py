"""Routes for what is the same for everyone, and their wire models."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

import wordduel_words
from wordduel import VERSION
from wordduel.features.matches.rules.modes import DEFAULT_MODE
from wordduel.features.words.routes import LanguageInPath, find_language
from wordduel.game.modes import ModeName
from wordduel.platform import readiness
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses, Route, Routes
from wordduel_words.openers import ranked_openers

routes = Routes()


class Health(TypedDict):
    """The server is up, and its storage takes a write."""

    status: Literal["ok"]
    """Always `ok`. Without storage the answer is 503."""
    version: str
    """The server's release."""


class KeyView(TypedDict):
    """`code` is the physical key in this place, as browsers name it."""

    label: str
    """What the key shows."""
    tiles: str
    """What the key types, which can be two tiles."""
    code: str | None
    """The hardware key in this place, as `KeyboardEvent.code` names it.

    Example: "KeyQ"
    """


class LanguageView(TypedDict):
    """`folds` turns other characters into tiles, and `capitals` shows tiles in upper case."""

    code: LanguageCode
    """The language's code.

    Example: "en"
    """
    name: str
    """The language's own name for itself.

    Example: "English"
    """
    keyboard: list[list[KeyView]]
    """The rows of an on-screen keyboard."""
    hardware_keys: dict[str, str]
    """The tiles of hardware keys beyond `keyboard`, by `KeyboardEvent.code`."""
    answers: int
    """How many words can be hidden."""
    guesses: int
    """How many words are accepted."""
    alphabet: str
    """The tiles, in lower case."""
    folds: dict[str, str]
    """Other characters, and the tiles that each becomes."""
    capitals: dict[str, str]
    """Each tile as it is shown."""


class Config(TypedDict):
    """A room's link is `site_url` followed by `/?room=CODE`."""

    site_name: str
    """What the operator calls the site. Show it as text.

    Example: "Word Duel"
    """
    site_url: str
    """Where people play."""
    site_url_is_fixed: bool
    """Whether that is the site's one public address, whichever host name was asked."""
    socket_url: str
    """Where to open the WebSocket."""
    languages: list[LanguageView]
    """Those that can be played."""
    contact: str | None
    """The operator's e-mail address or https:// page, or null if they have given none."""
    push_public_key: str | None
    """The `applicationServerKey` with which to subscribe to notifications, in URL-safe base64. It
    is null while storage fails, and for a few seconds after a new stack's first request."""


class Opener(TypedDict):
    """A first guess."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its five tiles."""
    expected_bits: float
    """What the word gains on average. One bit halves the candidates."""
    perfect: NotRequired[float]
    """The chance to win a duel with it, if both play perfectly."""


class Openers(TypedDict):
    """The best first guesses."""

    openers: list[Opener]
    """The best first."""


class OpenersQuery(Incoming):
    mode: ModeName = DEFAULT_MODE
    """Which game."""


@routes.add("GET", "/config", public=True)
def get_config(addresses: Addresses, push_public_key: Callable[[], str | None]) -> Config:
    """The site's name and contact, the socket's address, the languages and the key for Web Push"""
    return {
        "site_name": addresses.site_name,
        "site_url": addresses.site_url,
        "site_url_is_fixed": addresses.is_fixed,
        "socket_url": addresses.socket_url,
        "languages": language_views(),
        "contact": addresses.contact,
        "push_public_key": push_public_key(),
    }


@routes.add("GET", "/languages/{code}/openers", public=True)
def get_openers(code: LanguageInPath, query: OpenersQuery) -> Openers:
    """The best first guesses"""
    return cast(Openers, {"openers": ranked_openers(find_language(code).code, query.mode)})


@routes.add("GET", "/openapi.json", public=True)
def get_openapi(addresses: Addresses, all_routes: tuple[Route, ...]) -> dict[str, Any]:
    """The OpenAPI document"""
    from wordduel.app import documents  # late, as it would slow every cold start

    return documents.of_rest(all_routes, addresses.site_url)


@routes.add("GET", "/asyncapi.json", public=True)
def get_asyncapi(addresses: Addresses) -> dict[str, Any]:
    """The socket's document"""
    from wordduel.app import documents

    return documents.of_socket(addresses.socket_url)


@routes.add("GET", "/mobile.json", public=True)
def get_mobile(addresses: Addresses, all_routes: tuple[Route, ...]) -> dict[str, Any]:
    """One document of the routes and the socket's models, for openapi-generator"""
    from wordduel.app import documents

    return documents.of_mobile(all_routes, addresses.site_url, addresses.socket_url)


@routes.add("GET", "/health", public=True)
def get_health(storage: Storage) -> Health:
    """Whether storage answers"""
    readiness.check_health(storage)
    return {"status": "ok", "version": VERSION}


@routes.add("HEAD", "/health", public=True)
def check_health(storage: Storage) -> None:
    """Whether storage answers, by the status alone"""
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
