"""Playing a slow duel, in a World."""

import wordduel_words
from wordduel.features.slow_duels.items import DUELS


class Slow:
    """An offer that this client has made."""

    def __init__(self, maker, **wish):
        reply = maker.http("POST", "/slow-duels", wish)
        assert reply.status == 201, reply.body
        self.maker, self.id = maker, reply.body["duel_id"]

    @classmethod
    def between(cls, maker, accepter, **wish):
        duel = cls(maker, **wish)
        assert duel.ask(accepter, "accept").status == 200
        duel.accepter = accepter
        return duel

    @property
    def stored(self):
        return DUELS.read(self.maker.world.ports, self.id).value

    @property
    def hidden(self):
        return self.stored.match.round

    @property
    def view(self):
        return self.get(self.maker).body

    @property
    def mover(self):
        return self.maker if self.view["turn"] == self.maker.player_id else self.accepter

    def get(self, client):
        return client.http("GET", f"/slow-duels/{self.id}")

    def ask(self, client, action, body=None):
        return client.http("POST", f"/slow-duels/{self.id}/{action}", body)

    def guess(self, client, word, row=None):
        row = row or len(self.hidden.moves) + 1
        return self.ask(client, "guesses", {"word": word, "row": row})

    @property
    def next_miss(self):
        used = {self.hidden.letters, *(move.letters for move in self.hidden.moves)}
        words = wordduel_words.load(self.stored.match.options.language).answers
        return next(word for word in words if word not in used)

    def miss(self, times=1):
        for _ in range(times):
            reply = self.guess(self.mover, self.next_miss)
            assert reply.status == 200, reply.body
        return reply.body

    def solve(self):
        return self.guess(self.mover, self.hidden.letters).body


def duels_of(client):
    return client.http("GET", "/players/me/slow-duels").body["duels"]


def sound_duel_request(route, call, rivals_call):
    """The path's parameters and a body with which the first caller would be answered."""
    action = route.path.rpartition("/")[2]
    for old in call("GET", "/players/me/slow-duels")["duels"]:
        if old["status"] in ("open", "playing"):
            call("POST", f"/slow-duels/{old['duel_id']}/resign")
    duel_id = rivals_call("POST", "/slow-duels")["duel_id"]
    if action in ("guesses", "resign", "rematch"):
        call("POST", f"/slow-duels/{duel_id}/accept")
    if action == "rematch":
        call("POST", f"/slow-duels/{duel_id}/resign")
    bodies = {"guesses": {"word": "house", "row": 1}}
    return {"duel_id": duel_id}, route.body and bodies.get(action, {})
