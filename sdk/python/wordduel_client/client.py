import asyncio
import re
import secrets
import time
from collections.abc import Callable, Coroutine
from typing import Any, Self, Unpack
from weakref import WeakSet

import httpx

from wordduel_client import bodies
from wordduel_client.api import Api
from wordduel_client.codes import code_in
from wordduel_client.connection import Fields, SocketSettings
from wordduel_client.errors import WordDuelError
from wordduel_client.frames import Frame
from wordduel_client.models import Config, PartyView, RoomView
from wordduel_client.party import Party
from wordduel_client.rest import Rest
from wordduel_client.room import Room
from wordduel_client.session import JOIN, Entrant, Session, State
from wordduel_client.transport import Connect, open_socket

SITE = r"https?://(\[[\da-f:.]+\]|[^\s/?#:]+)(:\d{1,5})?(/[^\s?#]*)?"  # with no query or fragment
SEAT_LAPSED = ("match_in_progress", "room_full", "no_such_room")
QUICK_MATCH_TRIES = 3
CLOSE_TIMEOUT_S = 2


class WordDuel:
    """One server, and the guest as whom this program plays there. Use it in `async with`.

    Without a `token`, a guest is made when one is first needed, with `name` and `program`.
    With `recover=False` nothing is resent, reopened or resynced, so that a monitor sees each fault.
    `on_frame` is given every frame of every socket, even an outdated one.

    A test can replace the network with `http` and `connect`, and the time of day with `date`.
    All other time is the event loop's.
    """

    def __init__(
        self,
        url: str,
        *,
        name: str | None = None,
        program: bool = False,
        token: str | None = None,
        recover: bool = True,
        on_frame: Callable[[Frame], object] | None = None,
        http: httpx.AsyncClient | None = None,
        connect: Connect = open_socket,
        date: Callable[[], float] = time.time,
    ) -> None:
        if not re.fullmatch(SITE, url, re.IGNORECASE):
            raise ValueError(f"{url!r} is not an http:// or https:// address of a site")
        # Checked here, since an HTTP library would quote it in its own complaint.
        if token is not None and not re.fullmatch(r"[!-~]+", token := token.strip()):
            raise ValueError("token is empty, or has a character that no token has")
        self.url = url.rstrip("/")
        self._token = token
        self._must_be_program = program and token is not None
        self._newcomer: bodies.NewPlayer = {} if name is None else {"name": name}
        if program:
            self._newcomer["program"] = True
        self._recovers, self._on_frame, self._connect, self._date = recover, on_frame, connect, date
        self._http, self._owns_http = http or httpx.AsyncClient(), http is None
        self._config: Config | None = None
        self._client = secrets.token_hex(10)
        self._making_guest, self._asking_config = asyncio.Lock(), asyncio.Lock()
        self._sessions: WeakSet[Session[Any]] = WeakSet()
        self._tasks: set[asyncio.Task[None]] = set()
        self.api = Api(Rest(self.url, self._http, self.token, recover))
        """A method for each REST route."""

    def __repr__(self) -> str:
        return f"<WordDuel {self.url}>"

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Closes its rooms and parties, which keep their seats."""
        for session in list(self._sessions):
            session.close()
        if self._tasks:
            _, unfinished = await asyncio.wait(self._tasks, timeout=CLOSE_TIMEOUT_S)
            for task in unfinished:
                task.cancel()
        if self._owns_http:
            await self._http.aclose()

    async def token(self) -> str:
        """The guest's secret. Keep it, to be the same player next time."""
        async with self._making_guest:
            if self._token is None:
                self._token = (await self.api.create_player(**self._newcomer)).token
            if self._must_be_program:
                await self._require_program(self._token)
        return self._token

    async def config(self) -> Config:
        """The server's addresses and languages. It is asked once."""
        async with self._asking_config:
            self._config = self._config or await self.api.get_config()
        return self._config

    async def create_room(self, **options: Unpack[bodies.RoomOptions]) -> Room:
        """Makes a room, and joins it as its host."""
        return await self.join((await self.api.create_room(**options)).code)

    async def quick_match(self, **wish: Unpack[bodies.QuickOptions]) -> Room:
        """A seat is held only briefly, so a slow arrival asks for another."""
        tries = 0
        while True:
            invitation = await self.api.quick_match(**wish)
            try:
                return await self.join(invitation.code)
            except WordDuelError as error:
                if (tries := tries + 1) == QUICK_MATCH_TRIES or error.code not in SEAT_LAPSED:
                    raise

    async def join(self, code: str) -> Room:
        """Here and below, `code` can be a whole link."""
        return Room(await self._enter(RoomView, code, JOIN))

    async def watch(self, code: str, *, wants_seat: bool | None = None) -> Room:
        entry = {"action": "watch", "wants_seat": wants_seat}
        return Room(await self._enter(RoomView, code, entry))

    async def create_party(self, **options: Unpack[bodies.NewParty]) -> Party:
        """Opens a party, and joins it as its host."""
        return await self.join_party((await self.api.create_party(**options)).code)

    async def join_party(self, code: str) -> Party:
        return Party(await self._enter(PartyView, code, JOIN))

    async def watch_party(self, code: str, *, screen_key: str | None = None) -> Party:
        """As one of its screens. The host's `screen_key` passes a lock."""
        entry = {"action": "watch", "screen_key": screen_key}
        return Party(await self._enter(PartyView, code, entry))

    async def _require_program(self, token: str) -> None:
        """Or it would go on playing as a person, and be suspected of cheating."""

        async def known() -> str:
            return token

        if not (await Api(Rest(self.url, self._http, known, self._recovers)).get_profile()).program:
            raise ValueError("token is a person's, who cannot become a program: leave it out")
        self._must_be_program = False

    async def _enter(self, kind: type[State], text: str, entry: Fields) -> Session[State]:
        code = code_in(text)
        look_up = self.api.get_room if kind is RoomView else self.api.get_party
        socket_url = (await self.config()).socket_url
        settings = SocketSettings(
            socket_url, self._connect, self._recovers, self._on_frame, self._spawn
        )
        entrant = Entrant(await self.token(), self._client, self._date, lambda: look_up(code))
        session = Session(kind, code, entry, entrant, settings)
        self._sessions.add(session)
        await session.enter()
        return session

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
