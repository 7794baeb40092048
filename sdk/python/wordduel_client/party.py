from collections.abc import AsyncIterator

from wordduel_client.models import MarksBoard, PartyView
from wordduel_client.venue import Venue


class Party(Venue[PartyView]):
    """A party, for a player, its host or a screen."""

    @property
    def boards(self) -> list[MarksBoard]:
        """For the host and screens: every player's, in the order of joining."""
        return self._session.boards.all

    def board_changes(self) -> AsyncIterator[list[MarksBoard]]:
        """As `states`, for `boards`."""
        return self._session.changes(lambda: self.boards)

    async def start(self) -> PartyView:
        """Begins the next round."""
        return await self._act("start", round_id=self.state.round_id)

    async def guess(self, word: str) -> PartyView:
        """It counts only for the round of the present state."""
        return await self._act("guess", word=word, round_id=self.state.round_id or "")

    async def end_round(self) -> PartyView:
        """Reveals the word now."""
        return await self._act("end_round", round_id=self.state.round_id)

    async def finish(self) -> PartyView:
        """Ends the party for everyone, or takes its last reveal off the screens."""
        return await self._act("finish")

    async def rename(self, player_id: str, name: str | None = None) -> PartyView:
        """Without a name, one is made up."""
        return await self._act("rename", player_id=player_id, name=name)

    async def readmit(self, player_id: str) -> PartyView:
        """Lets in a player who was removed. It lifts a ban too."""
        return await self._act("readmit", player_id=player_id)
