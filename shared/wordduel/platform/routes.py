"""Declaring a route. Its one declaration routes it, guards it and documents it:

    @routes.add("PATCH", "/players/me")
    def update_player(ports: Ports, guest: Guest, body: Renaming) -> Profile:
        '''Change my name'''

A route needs a valid token unless it is declared `public`. The function runs only after that and
its input have been checked, and is given what its parameters name:

    guest, caller  the caller; the same, with their device
    body, query    the JSON body and the query string, as the models that annotate them
    request        the headers and cookies, and the log's entry
    {in the path}  as text

or anything else that its Lambda function provides, such as `ports`. The function's name is the
route's operation id, from which generated clients name their methods, so it must not change.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, get_type_hints
from urllib.parse import unquote

from wordduel.platform.incoming import Incoming
from wordduel.platform.options import preferred_language
from wordduel_functions.telemetry import LogEntry

PREFIX = "/api/v1"
JSON = "application/json"
BODY_LIMIT_BYTES = 4096

Operation = Callable[..., object]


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
    media_type: str
    also: Sequence[int]  # error statuses that do not follow from its parameters
    body_limit_bytes: int
    is_guess: bool  # and so is spared every read that it can do without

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
    def parameters(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    def match(self, raw_path: str) -> dict[str, str] | None:
        """The path's parameters, if it is this route's."""
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(PREFIX + self.path))
        found = re.fullmatch(pattern + "/?", raw_path)
        return found and {name: unquote(text) for name, text in found.groupdict().items()}

    def answers(self, method: str, raw_path: str) -> bool:
        return method == self.method and self.match(raw_path) is not None


class Routes(list[Route]):
    def add(
        self,
        method: str,
        path: str,
        *,
        status: int = 200,
        public: bool = False,
        media_type: str = JSON,
        also: Sequence[int] = (),
        body_limit_bytes: int = BODY_LIMIT_BYTES,
        is_guess: bool = False,
    ) -> Callable[[Operation], Route]:
        def declare(operation: Operation) -> Route:
            route = Route(
                method,
                path,
                operation,
                status,
                public,
                media_type,
                also,
                body_limit_bytes,
                is_guess,
            )
            if public and route.needs.keys() & {"guest", "caller"}:
                raise TypeError(f"{method} {path} is public, so it has no guest.")
            self.append(route)
            return route

        return declare

    def serves(self, raw_path: str) -> bool:
        return any(route.match(raw_path) is not None for route in self)
