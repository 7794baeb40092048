"""Being in a group, in a World."""

from tests.support.pushes import SLACK
from tests.support.puzzles import Solver, ms_at
from wordduel.features.groups import chat_routes, routes
from wordduel.features.groups.dates import week_of
from wordduel.game.board import ROWS
from wordduel.game.durations import DAY_MS
from wordduel.platform.models import date_of

GROUP_ROUTES = [*routes.routes, *chat_routes.routes]


class Circle:
    """A group that this client has made."""

    def __init__(self, owner, name="The office", **wish):
        self.owner, self.world = owner, owner.world
        reply = owner.http("POST", "/groups", {"name": name, **wish})
        assert reply.status == 201, reply.body
        self.id, self.code = reply.body["group_id"], reply.body["invite_code"]

    def join(self, client, **fields):
        return client.http("POST", "/groups/join", {"code": self.code, **fields})

    def add(self, own_name=None, **fields):
        client = self.world.guest(own_name)
        assert self.join(client, **fields).status == 200
        return client

    def ask(self, client, method, path="", body=None):
        return client.http(method, f"/groups/{self.id}{path}", body)

    def get(self, path="", by=None):
        reply = self.ask(by or self.owner, "GET", path)
        assert reply.status == 200, reply.body
        return reply.body

    def remove(self, client, by=None):
        return self.ask(by or client, "DELETE", f"/members/{client.player_id}")

    def roles(self, by=None):
        return {member["name"]: member["role"] for member in self.get(by=by)["members"]}

    def table(self, week, by=None):
        standings = self.get(f"/weeks/{week}", by)["standings"]
        return [(own["rank"], own["name"], own["points"], own["played"]) for own in standings]


def play(client, guesses, date=None, language="en"):
    """The daily word, by default today's in UTC. Seven guesses is a failure."""
    solver = Solver(client, f"daily-{language}-{date or date_of(client.world.now // DAY_MS)}")
    return solver.miss(ROWS) if guesses > ROWS else solver.solve(guesses - 1)


def wait_until(world, moment):
    world.wait(ms_at(moment) - world.now)


def group_items(world):
    return [key for key in world.ports.store.items if key.prefix in ("group", "scores")]


def sound_request(route, group, member_id, room_code, now_ms):
    """The path's parameters and a body with which the group's owner would be answered."""
    today = date_of(now_ms // DAY_MS)
    ids = {"group_id": group["group_id"], "player_id": member_id, "date": today}
    ids |= {"week": week_of(now_ms // DAY_MS), "puzzle_id": f"daily-en-{today}"}
    fields = {"name": "Us", "code": group["invite_code"], "player_id": member_id, "reason": "name"}
    fields |= {"code": room_code} if route.path.endswith("invitations") else {}
    fields |= {"address": SLACK}
    body = route.body and {k: v for k, v in fields.items() if k in route.body.model_fields}
    return ids, body
