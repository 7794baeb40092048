"""Playing puzzles in a World, and looking behind them."""

from datetime import UTC, datetime

import wordduel_words
from wordduel.features.puzzles.items import PUZZLES


def ms_at(moment):
    """An ISO time, in UTC unless it has an offset."""
    time = datetime.fromisoformat(moment)
    return int(time.replace(tzinfo=time.tzinfo or UTC).timestamp()) * 1000


def hidden_in(storage, puzzle_id):
    return PUZZLES.read(storage, puzzle_id).value


def wrong_words(puzzle, count):
    """No answers, which a reply could hold for other reasons."""
    language = wordduel_words.load(puzzle.language)
    words = (word for word in language.guesses[100:] if word not in language.answers)
    return [next(word for word in words if word != puzzle.letters) for _ in range(count)]


class Solver:
    """One client at one puzzle."""

    def __init__(self, client, puzzle_id):
        self.client, self.world, self.id = client, client.world, puzzle_id

    @classmethod
    def making(cls, client, **wish):
        reply = client.http("POST", "/puzzles", wish)
        assert reply.status == 201, reply.body
        return cls(client, reply.body["puzzle_id"])

    @property
    def hidden(self):
        return hidden_in(self.world.ports, self.id)

    def get(self, part=""):
        return self.client.http("GET", f"/puzzles/{self.id}{part}")

    @property
    def view(self):
        reply = self.get()
        assert reply.status == 200, reply.body
        return reply.body

    def guess(self, word, row=None):
        row = len(self.view["rows"]) + 1 if row is None else row
        return self.client.http("POST", f"/puzzles/{self.id}/guesses", {"word": word, "row": row})

    def miss(self, times=1, pause_ms=0):
        view = self.view
        played = len(view["rows"])
        for word in wrong_words(self.hidden, played + times)[played:]:
            self.world.wait(pause_ms)
            view = self.guess(word).body
        return view

    def solve(self, misses=0, pause_ms=0):
        self.miss(misses, pause_ms)
        self.world.wait(pause_ms)
        return self.guess(self.hidden.letters).body
