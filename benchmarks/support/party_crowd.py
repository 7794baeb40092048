"""Those in one party, on real sockets, who note when each phase reaches them."""

import asyncio
import time
from collections import defaultdict

from benchmarks.support.crowd import Crowd
from wordduel_client import Party
from wordduel_client.frames import Frame
from wordduel_client.models import PartyFrame


class Attendee:
    """A player or the host. Times are by time.time, which the server shares."""

    party: Party

    def __init__(self, crowd: Crowd, name: str | None = None) -> None:
        self.game = crowd.guest(self._note, name)
        self._phases: dict[tuple[int | None, str], asyncio.Future[float]]
        self._phases = defaultdict(asyncio.Future)

    async def heard_of(self, round_number: int, phase: str) -> float:
        return await self._phases[round_number, phase]

    def _note(self, frame: Frame) -> None:
        if isinstance(frame, PartyFrame):
            first = self._phases[frame.party.round, frame.party.phase]
            if not first.done():
                first.set_result(time.time())
