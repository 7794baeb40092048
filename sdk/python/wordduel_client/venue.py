"""What a program can see and do alike in a room and in a party."""

from collections.abc import AsyncIterator, Callable
from typing import Generic

from wordduel_client.errors import WordDuelError
from wordduel_client.session import JOIN, Session, State, Status, Verdict


class Venue(Generic[State]):
    """Each action waits through any outage, and gives the newest state or raises the refusal."""

    def __init__(self, session: Session[State]) -> None:
        self._session: Session[State] = session

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.code}, {self.status}>"

    @property
    def code(self) -> str:
        return self._session.code

    @property
    def state(self) -> State:
        """The newest that the server has sent."""
        assert self._session.state
        return self._session.state

    @property
    def status(self) -> Status:
        return self._session.status

    @property
    def problem(self) -> WordDuelError | None:
        """What closed it, unless we did."""
        return self._session.problem

    @property
    def verdict(self) -> Verdict | None:
        """At a reveal, whether the commitment held. None if it was not seen before."""
        return self._session.verdict

    def now(self) -> float:
        """The server's time in Unix milliseconds, to count down to `phase_ends_at`."""
        return self._session.watchdog.now()

    def states(self) -> AsyncIterator[State]:
        """The present state, and then the newest after each change.

        A slow reader skips some. It ends when you close or leave, and raises any other `problem`.
        """
        return self._session.changes(lambda: self.state)

    def statuses(self) -> AsyncIterator[Status]:
        """As `states`, for `status`."""
        return self._session.changes(lambda: self.status)

    async def until(self, holds: Callable[[State], object]) -> State:
        """The first of `states` of which something is true."""
        async for state in self.states():
            if holds(state):
                return state
        raise WordDuelError("closed", "This room was closed first.")

    async def lock(self, locked: bool = True) -> State:
        """Keeps newcomers out, or lets them in again."""
        return await self._act("configure", locked=locked)

    async def kick(self, who: int | str, *, ban: bool = True) -> State:
        """Removes whoever has this seat, or this player's id."""
        return await self._act(
            "kick", ban=ban, **{"seat" if isinstance(who, int) else "player_id": who}
        )

    async def sync(self) -> State:
        """Asks for the state, which also makes the server apply an overdue deadline."""
        return await self._act("sync")

    async def ping(self) -> State:
        """Checks the socket, and sets `now` afresh."""
        return await self._act("ping")

    async def join(self) -> State:
        """Seats a watcher now, or shows a player's new name."""
        await self._session.send(self._session.entering(JOIN))
        return self.state

    async def leave(self) -> None:
        """Gives up the seat, and closes. Raises `closed` if no answer comes in 10 seconds."""
        await self._session.leave()

    def pause(self) -> None:
        """Lets the socket go, until `wake` or an action."""
        self._session.pause()

    def wake(self) -> None:
        """Reconnects now, to a new seat if the old one was freed meanwhile."""
        self._session.wake()

    def close(self) -> None:
        """Stops, and keeps the seat."""
        self._session.close()

    async def _act(self, action: str, **fields: object) -> State:
        await self._session.send({"action": action, **fields})
        return self.state
