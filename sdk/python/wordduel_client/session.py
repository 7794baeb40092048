"""A connection to one room or party: keeping the place there, and the newest state."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Generic, Literal, TypeVar

from wordduel_client.boards import Boards
from wordduel_client.connection import Connection, Fields, SocketSettings, encoded
from wordduel_client.errors import WordDuelError
from wordduel_client.frames import Frame, refusal
from wordduel_client.models import (
    BoardsFrame,
    ErrorFrame,
    PartyFrame,
    PartyView,
    PongFrame,
    RoomView,
    StateFrame,
)
from wordduel_client.watchdog import Watchdog

State = TypeVar("State", RoomView, PartyView)
T = TypeVar("T")
Status = Literal["connecting", "online", "reconnecting", "blocked", "paused", "closed"]
Verdict = Literal["held", "broken"]

TICK_S = 0.2
LEAVE_TIMEOUT_S = 10
SILENT_SOCKETS = 3
# The server's limit, less an id. A gateway hangs up on far more, each time that it is resent.
MESSAGE_BYTES = 2000
JOIN: Fields = {"action": "join"}


@dataclass(frozen=True)
class Entrant:
    """Who enters, and from where."""

    token: str = field(repr=False)
    client: str
    """Tells this program's sockets from those of the guest's other devices."""
    date: Callable[[], float]
    probe: Callable[[], Awaitable[object]]
    """A request, to tell an outage from blocked sockets."""


class Session(Generic[State]):
    def __init__(
        self,
        kind: type[State],
        code: str,
        entry: Fields,
        entrant: Entrant,
        settings: SocketSettings,
    ) -> None:
        self.code = code
        self.state: State | None = None
        self.status: Status = "connecting"
        self.problem: WordDuelError | None = None
        self.verdict: Verdict | None = None
        self.boards = Boards()
        self.watchdog = Watchdog(entrant.date)
        self._kind: type[State] = kind
        self._entry, self._entrant, self._settings = entry, entrant, settings
        self._version = -1
        self._commitments: dict[str | None, str] = {}  # the latest round's, by its id
        # After the first entry, a socket asks only for the place that it had.
        self._resumes = False
        self._may_retake_seat = False  # Set by `wake`, until the server is next heard from.
        self._is_leaving = False
        self._changed = asyncio.Event()
        self._connection = Connection(settings, self)

    async def enter(self) -> None:
        """Returns once there is a state."""
        self._connection.connect()
        try:
            async for status in self.changes(lambda: self.status):
                if status == "online":
                    break
            else:
                raise _closed()
        except BaseException:
            self.close()
            raise
        if self._settings.recovers:
            self._tick()

    async def changes(self, read: Callable[[], T]) -> AsyncIterator[T]:
        """The present value, and then the newest whenever it has changed, until it is closed."""
        given = read()
        yield given
        while True:
            if (newest := read()) is not given:
                yield (given := newest)
            elif self.problem:
                raise self.problem
            elif self.status == "closed":
                return
            else:
                await self._changed.wait()

    async def send(self, fields: Fields) -> None:
        message = self._addressed(fields)
        try:
            size = len(encoded(message).encode())
        except UnicodeEncodeError:
            raise WordDuelError("bad_message", "That is not valid Unicode.") from None
        if size > MESSAGE_BYTES:
            raise WordDuelError("too_large", "That is too long.")
        if self.status == "paused":
            self.wake()
        reply = None if self.status == "closed" else await self._connection.send(message)
        if reply is None:
            raise self.problem or _closed()
        if isinstance(reply, ErrorFrame):
            raise refusal(reply)

    def entering(self, entry: Fields) -> Fields:
        """The message that joins or watches. A watcher's wish is kept, for the next socket."""
        if entry["action"] == "watch":
            self._entry = entry
        return {**entry, "token": self._entrant.token, "client": self._entrant.client}

    async def leave(self) -> None:
        if self.status == "closed":
            return
        if self.status == "paused":
            self.wake()
        self._is_leaving, self._may_retake_seat = True, False
        timer = asyncio.get_running_loop().call_later(LEAVE_TIMEOUT_S, self.close)
        try:
            await self.send({"action": "leave"})
        except WordDuelError as error:
            if error.code not in ("not_joined", "no_such_room"):
                raise
        finally:
            timer.cancel()
            self.close()

    def pause(self) -> None:
        self._connection.hang_up()
        self._set_status("paused")

    def wake(self) -> None:
        if self.status == "closed" or not self.state:
            return
        is_quick = isinstance(self.state, RoomView) and self.state.quick
        self._may_retake_seat = not is_quick and self.state.phase in ("lobby", "finished")
        self._connection.hurry()
        if self.status == "paused":
            self._set_status("connecting")

    def close(self) -> None:
        self._connection.close()
        self._set_status("closed")

    # What the connection tells of.

    def greeting(self) -> Fields:
        # Versions order one socket's frames only,
        # since a restore or a power cut can take the server back.
        self._version = -1
        self.boards.forget_versions()
        return self._addressed({**self.entering(self._entry), "resume": self._resumes})

    def greeted(self, reply: Frame) -> None:
        if not isinstance(reply, ErrorFrame):
            self._resumes = True
            self.heard(reply, True)
            if self.state:
                self._set_status("online")
            else:
                self.failed(WordDuelError("bad_reply", f"The entry was answered `{reply.type}`."))
        elif reply.code == "not_joined" and self._may_retake_seat:
            # Only now: a plain join would also take the seat from another device.
            self._resumes = self._may_retake_seat = False
            self._connection.greet()
        else:
            self.failed(refusal(reply))

    def heard(self, frame: Frame, is_reply: bool) -> None:
        match frame:
            case ErrorFrame() if not frame.reply_to or frame.code == "banned":
                self.failed(refusal(frame))
            case BoardsFrame():
                self.boards.take(frame)
                self._announce()
            case PongFrame() | StateFrame() | PartyFrame() if not self._is_leaving:
                self._may_retake_seat = False
                is_news = not isinstance(frame, PongFrame) and frame.version > self._version
                self.watchdog.heard(frame.now, is_reply=is_reply, is_news=is_news)
                if not isinstance(frame, PongFrame) and frame.version >= self._version:
                    self._version = frame.version
                    self._take(frame.room if isinstance(frame, StateFrame) else frame.party)

    def lost(self, silent_sockets: int) -> None:
        if self.status == "online":
            self._set_status("reconnecting")
        if silent_sockets >= SILENT_SOCKETS:
            self._settings.spawn(self._find_cause())

    def failed(self, problem: WordDuelError) -> None:
        if self.status != "closed":
            self.problem = problem
            self.close()

    def _take(self, state: RoomView | PartyView) -> None:
        if not isinstance(state, self._kind):
            other = "room" if isinstance(state, RoomView) else "party"
            return self.failed(WordDuelError("no_such_room", f"{self.code} is a {other}'s code."))
        if state.you is not None or state.hosting:
            self._entry = JOIN
        elif self._entry["action"] == "join":
            return self.failed(WordDuelError("not_joined", "You no longer have a seat here."))
        if state != self.state:
            self.state, self.verdict = state, self._witness(state)
            self._announce()
        return None

    def _witness(self, state: State) -> Verdict | None:
        """Holds a revealed word against the commitment from before its round."""
        seen = self._commitments.get(state.round_id)
        if state.reveal and seen:
            digest = sha256(f"{state.reveal.salt}:{state.reveal.letters}".encode()).hexdigest()
            return "held" if digest == seen else "broken"
        if state.commitment and not state.reveal and not seen:
            self._commitments = {state.round_id: state.commitment}
        return None

    async def _find_cause(self) -> None:
        """After several silent sockets, finds out whether the server can be reached at all."""
        problem = WordDuelError("blocked", "The server answers, but sockets do not get through.")
        try:
            await self._entrant.probe()
        except WordDuelError as error:
            problem = error
        if self.status in ("online", "paused"):
            return
        if not self.state or problem.code == "no_such_room":
            self.failed(problem)
        else:
            self._set_status("blocked" if problem.code == "blocked" else "reconnecting")

    def _tick(self) -> None:
        if self.status == "closed":
            return
        asyncio.get_running_loop().call_later(TICK_S, self._tick)
        if self.state and self._connection.is_idle and (action := self.watchdog.due(self.state)):
            self._connection.send(self._addressed({"action": action}))

    def _addressed(self, fields: Fields) -> Fields:
        return fields if fields["action"] == "ping" else {**fields, "room": self.code}

    def _set_status(self, status: Status) -> None:
        if self.status not in (status, "closed"):
            self.status = status
            self._announce()

    def _announce(self) -> None:
        self._changed.set()
        self._changed.clear()


def _closed() -> WordDuelError:
    return WordDuelError("closed", "This room was closed first.")
