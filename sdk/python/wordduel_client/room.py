from typing import Unpack

from wordduel_client.bodies import RoomOptions
from wordduel_client.models import Level, RoomView
from wordduel_client.rest import checked
from wordduel_client.venue import Venue


class Room(Venue[RoomView]):
    """A race or a duel, and the lobby between its matches."""

    async def configure(self, **options: Unpack[RoomOptions]) -> RoomView:
        return await self._act("configure", options=checked(RoomOptions, options))

    async def add_bot(self, level: Level | None = None) -> RoomView:
        return await self._act("addbot", level=level)

    async def start(self) -> RoomView:
        return await self._act("start")

    async def guess(self, word: str) -> RoomView:
        """It counts only for the round and the turn of the present state."""
        round_id, turn_id = self.state.round_id or "", self.state.turn_id
        return await self._act("guess", word=word, round_id=round_id, turn_id=turn_id)

    async def resign(self) -> RoomView:
        """Gives up a duel, and keeps the seat."""
        return await self._act("resign", round_id=self.state.round_id or "")

    async def rematch(self, wanted: bool = True) -> RoomView:
        """Asks for another match, or takes that back."""
        return await self._act("rematch", wanted=wanted)

    async def ask_for_seat(self, wanted: bool = True) -> RoomView:
        """A watcher is seated when the match ends, if there is room."""
        if self.state.you is None:
            await self._session.send(
                self._session.entering({"action": "watch", "wants_seat": wanted})
            )
        return self.state
