"""Short cuts to a slow duel between a visitor and a rival who needs no browser."""

from urllib.parse import parse_qs, urlsplit

from wordduel.features.slow_duels.items import DUELS


class Duel:
    def __init__(self, arena, rival, duel_id):
        self.arena, self.rival, self.id = arena, rival, duel_id

    @classmethod
    def offered_by(cls, arena, rival, **wish):
        return cls(arena, rival, rival.call("POST", "/slow-duels", wish)["duel_id"])

    @classmethod
    def accepted(cls, arena, visitor, name="Rita", **wish):
        """It is open in the visitor's browser, and it is their turn."""
        duel = cls.offered_by(arena, arena.rival(name), **wish)
        visitor.open(duel.path)
        visitor.press("slow.accept")
        visitor.sees("duel.yourTurn")
        return duel

    @classmethod
    def shown_to(cls, arena, visitor, rival):
        visitor.page.wait_for_url(lambda url: "duel=" in url)
        return cls(arena, rival, parse_qs(urlsplit(visitor.page.url).query)["duel"][0])

    @property
    def path(self):
        return f"/?duel={self.id}"

    @property
    def stored(self):
        return DUELS.read(self.arena.server.backend.ports, self.id).value

    @property
    def hidden(self):
        return self.stored.match.round.letters

    @property
    def next_miss(self):
        match = self.stored.match
        words = self.arena.words_near(match.options.language, self.hidden, 30)
        return words[len(match.round.moves)]

    def rival_does(self, action, body=None):
        return self.rival.call("POST", f"/slow-duels/{self.id}/{action}", body)

    def rival_plays(self, word=None):
        row = len(self.stored.match.round.moves) + 1
        return self.rival_does("guesses", {"word": word or self.next_miss, "row": row})
