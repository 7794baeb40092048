"""Those in one party, on real sockets, who note when each frame reaches them."""

import asyncio
import json
import time
from collections import defaultdict

from websockets.asyncio.client import ClientConnection

from benchmarks.support.crowd import Crowd
from benchmarks.support.stand_in import Json


class Attendee:
    """A player, the host or a screen. Times are by time.time, which the server shares."""

    def __init__(self, crowd: Crowd, code: str, socket: ClientConnection) -> None:
        self.party: Json = {}
        self.largest_frame_bytes = 0
        self._crowd, self._code, self._socket = crowd, code, socket
        self._replies: dict[str, asyncio.Future[Json]] = defaultdict(asyncio.Future)
        self._phases: dict[tuple[int, str], asyncio.Future[float]] = defaultdict(asyncio.Future)
        crowd.callback(asyncio.create_task(self._listen()).cancel)

    @classmethod
    async def enter(cls, crowd: Crowd, invitation: Json, action: str, token: str) -> "Attendee":
        attendee = cls(crowd, invitation["code"], await crowd.connect(invitation))
        await attendee.ask(action, token=token)
        return attendee

    async def ask(self, action: str, **fields: object) -> None:
        """Send a message, which must be accepted, and wait for its reply."""
        id_ = self._crowd.rng.randbytes(10).hex()
        message = {"action": action, "id": id_, "room": self._code, **fields}
        await self._socket.send(json.dumps(message))
        reply = await self._replies[id_]
        assert reply["type"] == "party", reply

    async def heard_of(self, round_number: int, phase: str) -> float:
        return await self._phases[round_number, phase]

    async def _listen(self) -> None:
        while True:
            raw = await self._socket.recv(decode=False)
            self.largest_frame_bytes = max(self.largest_frame_bytes, len(raw))
            frame = json.loads(raw)
            if frame["type"] == "party":
                self.party = frame["party"]
                if not (first := self._phases[self.party["round"], self.party["phase"]]).done():
                    first.set_result(time.time())
            if "reply_to" in frame:
                self._replies[frame["reply_to"]].set_result(frame)
