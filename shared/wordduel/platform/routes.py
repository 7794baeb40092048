"""Declaring a route. Its one declaration routes it, guards it and documents it:

    @routes.add("PATCH", "/players/me")
    def update_player(ports: Ports, guest: Guest, body: Renaming) -> Profile:
        '''Change my name'''

A route needs a valid token unless it is declared `public`, and refuses a pupil with a card unless
it is declared `for_cards`. The function runs only after that and its input have been checked, and
is given what its parameters name:

    guest, caller  the caller; the same, with their device
    body, query    the JSON body and the query string, as the models that annotate them
    request        the headers and cookies, and the log's entry
    {in the path}  as text, annotated with its description: Annotated[str, "The match's id."]

or anything else that its Lambda function provides, such as `ports`. The function's name is the
route's operation id, from which generated clients name their methods, so it must not change.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, TypeVar, get_args, get_type_hints
from urllib.parse import unquote

from pydantic_core import to_json

from wordduel.game.refusal import Code
from wordduel.platform.incoming import Incoming, preferred_language

VenueCode = Annotated[str, "The room's or party's code. Case, spaces and dashes do not matter."]


LogEntry = dict[str, str | None]

PROBLEM_JSON = "application/problem+json"

# Only a request with a `word` can get these.
WORD_CODES: tuple[Code, ...] = ("bad_letters", "wrong_length", "not_a_word", "already_played")
# And only a group's routes these.
GROUP_CODES: tuple[Code, ...] = ("kept_out", "not_owner", "group_full", "too_many_groups")
ASSIGNMENT_CODES: tuple[Code, ...] = ("assignment_full",)
SLOW_DUEL_CODES: tuple[Code, ...] = ("not_your_turn", "wrong_phase", "too_many_duels")
STATUSES: Mapping[Code, int] = {
    "bad_message": 400,
    "unauthorized": 401,
    "banned": 403,
    "class_only": 403,
    "kept_out": 403,
    "not_owner": 403,
    "no_such_room": 404,
    "not_found": 404,
    "method_not_allowed": 405,
    "seat_finished": 409,
    "stale_round": 409,
    "assignment_full": 409,
    "group_full": 409,
    "too_many_groups": 409,
    **dict.fromkeys(SLOW_DUEL_CODES, 409),
    "too_large": 413,
    "invalid": 422,
    **dict.fromkeys(WORD_CODES, 422),
    "rate_limited": 429,
    "try_again": 503,
    "site_busy": 503,
    "site_paused": 503,
}

DEFAULT_SITE_NAME = "Word Duel"
PREFIX = "/api/v1"
JSON = "application/json"
BODY_LIMIT_BYTES = 4096

Operation = Callable[..., object]

REPLY_LIMIT_BYTES = 5_900_000  # Lambda's is 6 MB, with the headers.
_SMALLEST_SHARE = 1 / 1024

T = TypeVar("T")


@dataclass(frozen=True)
class Addresses:
    site_url: str
    socket_url: str
    contact: str | None = None  # the operator's
    is_fixed: bool = False  # the same for every caller, whatever host name they came by
    site_name: str = DEFAULT_SITE_NAME

    def join_url(self, code: str) -> str:
        return f"{self.site_url}/?room={code}"

    def party_url(self, code: str) -> str:
        return f"{self.site_url}/?party={code}"

    def screen_url(self, code: str) -> str:
        return f"{self.party_url(code)}&screen=1"

    def link_url(self, code: str) -> str:
        """A fragment reaches no server, and so no log."""
        return f"{self.site_url}/?page=link#{code}"

    def card_url(self, code: str) -> str:
        return f"{self.site_url}{PREFIX}/card#{code}"

    def assignment_url(self, assignment_id: str) -> str:
        return f"{self.site_url}/?homework={assignment_id}"

    def slow_duel_url(self, duel_id: str) -> str:
        return f"{self.site_url}/?duel={duel_id}"

    def group_url(self, invite_code: str) -> str:
        return f"{self.site_url}/?page=join#{invite_code}"


@dataclass(frozen=True)
class Request:
    headers: Mapping[str, str]
    cookies: Sequence[str]
    log_entry: LogEntry
    reply_cookies: list[str] = field(default_factory=list)

    @property
    def language(self) -> str:
        """For a caller who names none."""
        return preferred_language(self.headers.get("accept-language", ""))


@dataclass(frozen=True)
class Download:
    """A reply that a browser saves."""

    name: str
    content: bytes


@dataclass(frozen=True, eq=False)
class Route:
    method: str
    path: str
    operation: Operation
    status: int
    public: bool
    for_cards: bool  # It lets a child meet no stranger, and see no other's work.
    media_type: str
    also: Sequence[int]  # error statuses that do not follow from its parameters
    body_limit_bytes: int
    cached_s: int  # how long anyone may keep its reply
    is_guess: bool  # and so is spared every read that it can do without
    # These two are for the local server, where all share one process.
    is_slow: bool  # Its work grows with what it reads, so it runs beside the event loop.
    throttle: str | None  # the rate limit on each address that it counts against

    @property
    def name(self) -> str:
        return self.operation.__name__

    @cached_property
    def needs(self) -> dict[str, Any]:
        """The operation's parameters, with their types."""
        hints = get_type_hints(self.operation)
        return {name: type_ for name, type_ in hints.items() if name != "return"}

    @property
    def uses_storage(self) -> bool:
        return not self.public or bool(self.needs.keys() & {"storage", "ports"})

    @property
    def body(self) -> type[Incoming] | None:
        return self.needs.get("body")

    @property
    def query(self) -> type[Incoming] | None:
        return self.needs.get("query")

    @property
    def reply(self) -> Any:
        return self.operation.__annotations__["return"]

    @property
    def parameters(self) -> dict[str, str]:
        """The path's, with their descriptions."""
        hints = get_type_hints(self.operation, include_extras=True)
        return {name: get_args(hints[name])[1] for name in re.findall(r"{(\w+)}", self.path)}

    def match(self, raw_path: str) -> dict[str, str] | None:
        """The path's parameters, if it is this route's."""
        parts = raw_path.removesuffix("/").split("/")
        if len(parts) != len(self._parts):
            return None
        found = {}
        for own, given in zip(self._parts, parts, strict=True):
            if own.startswith("{") and given:
                found[own[1:-1]] = unquote(given)
            elif own != given:
                return None
        return found

    def answers(self, method: str, raw_path: str) -> bool:
        return method == self.method and self.match(raw_path) is not None

    @cached_property
    def _parts(self) -> list[str]:
        return (PREFIX + self.path).split("/")


class Routes(list[Route]):
    def add(
        self,
        method: str,
        path: str,
        *,
        status: int = 200,
        public: bool = False,
        for_cards: bool = False,
        media_type: str = JSON,
        also: Sequence[int] = (),
        body_limit_bytes: int = BODY_LIMIT_BYTES,
        cached_s: int = 0,
        is_guess: bool = False,
        is_slow: bool = False,
        throttle: str | None = None,
    ) -> Callable[[Operation], Route]:
        def declare(operation: Operation) -> Route:
            route = Route(
                method,
                path,
                operation,
                status,
                public,
                for_cards,
                media_type,
                also,
                body_limit_bytes,
                cached_s,
                is_guess,
                is_slow,
                throttle,
            )
            if public and route.needs.keys() & {"guest", "caller"}:
                raise TypeError(f"{method} {path} is public, so it has no guest.")
            if cached_s and not public:
                raise TypeError(f"{method} {path} needs a token, so no cache may keep its reply.")
            self.append(route)
            return route

        return declare

    def serves(self, raw_path: str) -> bool:
        return any(route.match(raw_path) is not None for route in self)


class PageQuery(Incoming):
    cursor: str = ""
    """Where the next page begins, as the last page gave it."""


def fitting(page: Callable[[float], T]) -> T:
    """The full page, or else the largest of its half, its quarter and so on that can be sent."""
    share = 1.0
    while reply_bytes(found := page(share)) > REPLY_LIMIT_BYTES and share > _SMALLEST_SHARE:
        share /= 2
    return found


def reply_bytes(body: object) -> int:
    """A function's reply holds its body as a JSON string, and so escapes it again. From Python
    3.12 on, Lambda leaves other alphabets as UTF-8."""
    return len(json.dumps(to_json(body).decode(), ensure_ascii=False).encode())
