"""An operator's webhook, in a World."""

import json

from wordduel_local.admin import webhooks
from wordduel_local.admin.sites import Place, Site

URL = "https://hooks.example/word-duel"


def site_of(world):
    return Site(Place(), world.ports, world.ports.store, "operator")


class Hook:
    def __init__(self, world, url=URL, types=None):
        self.world, self.url = world, url
        added = webhooks.add(site_of(world), url, types).data
        self.id, self.secret = added["webhook_id"], added["secret"]
        self.answers = world.transport.answers[url]

    @property
    def posts(self):
        self.world.settle()
        return self.world.transport.to(self.url)

    def data(self, type_):
        bodies = (json.loads(post.body) for post in self.posts)
        return [body["data"] for body in bodies if body["type"] == type_]

    @property
    def listed(self):
        found = webhooks.show(site_of(self.world)).data["webhooks"]
        return next(own for own in found if own["webhook_id"] == self.id)
