"""Requests to the REST API."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from wordduel_client.base import Model
from wordduel_client.errors import WordDuelError, bad_reply

T = TypeVar("T")

TIMEOUT_S = 30
TURNED_AWAY = (429, 503)
PAUSES_S = (0.4, 0.8, 1.6, 3.2)


class _Problem(Model):
    code: str
    message: str
    ended: bool | None = None
    until: int | None = None


@dataclass(frozen=True)
class Rest:
    url: str
    http: httpx.AsyncClient
    token: Callable[[], Awaitable[str]]
    recovers: bool

    async def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, object] | None = None,
        public: bool = False,
    ) -> bytes:
        headers = {} if public else {"authorization": f"Bearer {await self.token()}"}
        if body is not None:
            headers["content-type"] = "application/json"
        request = self.http.build_request(
            method,
            self.url + path,
            params={name: value for name, value in (query or {}).items() if value is not None},
            headers=headers,
            content=None if body is None else to_json(body),
            timeout=None,
        )
        response = await self._send(request)
        for pause_s in PAUSES_S if self.recovers else ():
            # A gateway's own errors have no code.
            # A request that it had no room for never reached the game.
            if response.status_code not in TURNED_AWAY or _problem(response):
                break
            await asyncio.sleep(pause_s * random.uniform(0.5, 1))
            response = await self._send(request)
        if response.is_success:
            return response.content
        raise _problem(response) or WordDuelError(
            "not_found" if response.status_code == 404 else "try_again",
            f"{method} {self.url}{path} answered {response.status_code}.",
        )

    async def _send(self, request: httpx.Request) -> httpx.Response:
        try:
            async with asyncio.timeout(TIMEOUT_S):
                return await self.http.send(request)
        except TimeoutError:
            reason = f"no answer in {TIMEOUT_S} s"
        except httpx.RequestError as error:
            reason = str(error) or type(error).__name__
        raise WordDuelError("offline", f"Cannot reach {self.url}: {reason}")


def path(template: str, **steps: str) -> str:
    """Each value is one step of the path, whatever it holds."""
    for name, step in steps.items():
        if step in ("", ".", ".."):  # which would lead to another route
            raise WordDuelError("not_found", f"{name} cannot be {step!r}.")
    return template.format_map({name: quote(step, safe="") for name, step in steps.items()})


def checked(kind: type, body: Mapping[str, object]) -> Mapping[str, object]:
    """The server passes over some fields that it does not know, so a misspelt one would be lost."""
    known = kind.__annotations__
    if unknown := [name for name in body if name not in known]:
        raise TypeError(f"{kind.__name__} has no field {unknown[0]!r}: use {', '.join(known)}")
    return body


def parsed(kind: type[T], content: bytes) -> T:
    try:
        reply: T = _adapter(kind).validate_json(content)  # type: ignore[arg-type]
        return reply
    except ValidationError as error:
        failure = bad_reply(error)
        if error.errors()[0]["type"] == "json_invalid":
            failure = WordDuelError(
                "try_again", "The answer is not JSON. Is this a Word Duel site?"
            )
    raise failure  # Out here, so that it does not carry the reply along as its context.


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _problem(response: httpx.Response) -> WordDuelError | None:
    try:
        problem = _Problem.model_validate_json(response.content)
    except ValidationError:
        return None
    ended = bool(problem.ended)
    return WordDuelError(problem.code, problem.message, ended=ended, until=problem.until)
