"""An asynchronous client for Word Duel servers."""

from wordduel_client.client import WordDuel
from wordduel_client.errors import WordDuelError
from wordduel_client.party import Party
from wordduel_client.room import Room

__all__ = ["Party", "Room", "WordDuel", "WordDuelError"]
