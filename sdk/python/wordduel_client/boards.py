"""Every player's newest board in a party, from frames that come in pieces and in any order."""

from wordduel_client.models import BoardsFrame, MarksBoard


class Boards:
    def __init__(self) -> None:
        self.all: list[MarksBoard] = []
        self._newest: dict[str, MarksBoard] = {}
        self._versions: dict[str, int] = {}
        self._roll: set[str] = set()
        self._roll_version = 0

    def forget_versions(self) -> None:
        """The boards stay up until a new socket's take their places."""
        self._versions, self._roll, self._roll_version = {}, set(), 0

    def take(self, frame: BoardsFrame) -> None:
        if frame.player_ids is not None and frame.version >= self._roll_version:
            self._roll, self._roll_version = set(frame.player_ids), frame.version
        for board in frame.boards:
            if board.version >= self._versions.get(board.player_id, 0):
                self._newest[board.player_id] = board
                self._versions[board.player_id] = board.version
        # Whoever is not on the roll was removed, unless they came after it.
        self._newest = {
            player_id: board
            for player_id, board in self._newest.items()
            if player_id in self._roll or self._versions.get(player_id, 0) >= self._roll_version
        }
        self.all = list(self._newest.values())
