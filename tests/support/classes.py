"""Teaching a class and doing its homework, in a World."""

from itertools import product

from tests.support.groups import Circle
from tests.support.parties import Attendee
from tests.support.puzzles import Solver
from wordduel.features.classes import pupil_routes, routes
from wordduel.game.board import ROWS
from wordduel_functions import rest

CLASS_ROUTES = [*pupil_routes.routes, *routes.routes]
WORDS = [{"word": "because", "clue": "for the reason that"}, "crane", "owl"]
FIVES = ["house", "mouse", "plant", "brick", "jumpy", "waltz"]


class Classroom(Circle):
    """A class, whose pupils have signed in with their cards."""

    def __init__(self, world, *names, teacher=None):
        super().__init__(teacher or Attendee.new(world, "Ms Okoye"), "4B", kind="class")
        self.teacher, self.cards = self.owner, {}
        self.pupils = self.enrol(*names) if names else []

    def enrol(self, *names):
        reply = self.ask(self.teacher, "POST", "/pupils", {"names": names})
        assert reply.status == 201, reply.body
        self.cards |= {card["player_id"]: card["code"] for card in reply.body["pupils"]}
        return [self.sign_in(card["player_id"]) for card in reply.body["pupils"]]

    def sign_in(self, player_id):
        reply = self.world.redeem(self.cards[player_id])
        assert reply.status == 201, reply.body
        return Attendee(self.world, reply.body)

    def invite(self, name, role="member"):
        """Someone who joins by the invitation, as their own guest."""
        client = Attendee.new(self.world, name)
        assert self.join(client).status == 200
        if role == "owner":
            path = f"/members/{client.player_id}"
            assert self.ask(self.teacher, "PATCH", path, {"role": role}).status == 200
        return client

    def set(self, words=WORDS, **wish):
        return Homework(self.teacher, words, group_id=self.id, **wish)

    def gradebook(self):
        rows = self.get("/gradebook")["pupils"]
        return {row["name"]: row["grades"] for row in rows}


class Homework:
    def __init__(self, teacher, words=WORDS, **wish):
        self.teacher, self.world = teacher, teacher.world
        body = {"title": "Week 1", "language": "en", "words": words, **wish}
        reply = teacher.http("POST", "/assignments", body)
        assert reply.status == 201, reply.body
        self.id = reply.body["assignment_id"]

    def ask(self, client, method="GET", path="", body=None):
        return client.http(method, f"/assignments/{self.id}{path}", body)

    def solvers(self, client):
        """By word, in their own order."""
        reply = self.ask(client)
        assert reply.status == 200, reply.body
        found = [Speller(client, own["puzzle_id"]) for own in reply.body["puzzles"]]
        return {solver.hidden.word: solver for solver in found}

    def do(self, client, **misses):
        """Each word that is named, after so many wrong guesses. Six is a failure."""
        solvers = self.solvers(client)
        for word, count in misses.items():
            solvers[word].miss(count) if count == ROWS else solvers[word].solve(count)

    def results(self, by=None):
        reply = self.ask(by or self.teacher, path="/results")
        assert reply.status == 200, reply.body
        return reply.body

    def counts(self):
        players = self.results()["players"]
        return {own["name"]: (own["finished"], own["solved"], own["late"]) for own in players}


class Speller(Solver):
    """At a word of any length."""

    @property
    def hidden(self):
        return Solver(self.client, self.id.removesuffix("-again")).hidden

    def miss(self, times=1, pause_ms=0):
        view = self.view
        for word in wrong_guesses(view["word_length"])[len(view["rows"]) :][:times]:
            view = self.guess(word).body
        return view


def wrong_guesses(length):
    return FIVES if length == 5 else [letter * length for letter in "jkqvxz"]


def many_words(count, length=7):
    pairs = ("".join(pair) for pair in product("bcdfghlmnp", "aeiouy"))
    return [f"{next(pairs)}nderstanding"[:length] for _ in range(count)]


def check_classes(world):
    """As the hourly schedule does."""
    while rest.check_classes(world.ports, world.now, "request"):
        pass


def sound_class_request(route, call):
    """The path's parameters and a body with which the teacher who makes each `call` is answered."""
    class_id = call("POST", "/groups", {"name": "4B", "kind": "class"})["group_id"]
    path = f"/groups/{class_id}"
    present, gone = call("POST", f"{path}/pupils", {"names": ["Anna", "Ben"]})["pupils"]
    call("DELETE", f"{path}/members/{gone['player_id']}")
    homework = {"title": "Week 1", "language": "en", "words": WORDS}
    of_class = {} if "preview" in route.path else {"group_id": class_id}
    ids = {"group_id": class_id, "player_id": gone["player_id"]}
    ids["assignment_id"] = call("POST", "/assignments", homework | of_class)["assignment_id"]
    fields = {"text": "Ng, Anna", "names": ["Cleo"], "player_ids": [present["player_id"]]}
    fields |= homework
    return ids, route.body and {k: v for k, v in fields.items() if k in route.body.model_fields}
