"""The ports in memory, with a clock that moves only when told."""

import json
from collections import defaultdict
from dataclasses import replace
from random import Random
from threading import Lock

import wordduel_words
from wordduel.app.guest_copiers import GUEST_COPIERS
from wordduel.platform.deliveries import Answer, is_delivery
from wordduel.platform.events import new_events
from wordduel.platform.ports import Ports
from wordduel.platform.store import COUNTER_FORMAT, Conflict, Item, Put, created
from wordduel.platform.writes import require_within_limits

START_MS = 1_798_000_000_123


class FakeClock:
    def __init__(self):
        self.time_ms = START_MS

    def now_ms(self):
        return self.time_ms

    def sleep(self, duration_ms):
        self.time_ms += round(duration_ms)


class FakeStore:
    def __init__(self):
        self.items = {}
        self._turn = Lock()

    def read(self, key):
        return self.items.get(key)

    def read_many(self, keys):
        return {key: self.items[key] for key in keys if key in self.items}

    def read_range(self, partition, limit, *, after=None, descending=False):
        keys = sorted((key for key in self.items if key.partition == partition), reverse=descending)
        if after:
            keys = [key for key in keys if (key.sort < after if descending else key.sort > after)]
        return [self.items[key] for key in keys[:limit]]

    def write(self, *writes):
        require_within_limits(writes)
        with self._turn:
            for write in writes:
                found = self.items.get(write.key)
                if (found and found.version) != write.replaces:
                    raise Conflict(self.items.get(writes[0].key))
            for write in writes:
                if isinstance(write, Put):
                    # So that these tests go through the stored bytes.
                    self.items[write.key] = replace(write.item, value=None)
                else:
                    del self.items[write.key]

    def increment(self, key, expires_s):
        with self._turn:
            count = self.items[key].version + 1 if key in self.items else 1
            self.items[key] = Item(key, count, COUNTER_FORMAT, expires_s, b"")
        return count


class Streamed:
    """Any store, with a stream of the events and deliveries that are written to it."""

    def __init__(self, store):
        self._store = store
        self.stream = []
        self.deliveries = []

    def __getattr__(self, name):
        return getattr(self._store, name)

    def write(self, *writes):
        self._store.write(*writes)
        self.stream += new_events(writes)
        self.deliveries += [key.id for key in created(writes) if is_delivery(key)]


class FakeTimers:
    def __init__(self):
        self.pending = []

    def start(self, timer):
        self.pending.append(timer)

    def pop_due(self, now_ms):
        timer = min(self.pending, key=lambda timer: timer.due_ms, default=None)
        if timer is None or timer.due_ms > now_ms:
            return None
        self.pending.remove(timer)
        return timer


class FakeSockets:
    def __init__(self):
        self.received = defaultdict(list)
        self.dead = set()

    def send(self, frames):
        for socket in frames.keys() - self.dead:
            self.received[socket].append(json.loads(frames[socket]))
        return self.dead & frames.keys()

    def close(self, sockets):
        self.dead.update(sockets)


class FakeTransport:
    """It calls nobody. `answers` holds what an address says next, and otherwise it takes all."""

    def __init__(self):
        self.posts = []
        self.answers = defaultdict(list)

    async def post(self, post):
        self.posts.append(post)
        return self.answers[post.url].pop(0) if self.answers[post.url] else Answer(201)

    def to(self, url):
        return [post for post in self.posts if post.url == url]


class FakeMeter:
    def __init__(self):
        self.values = defaultdict(list)

    def record(self, metric, value=1, **dimensions):
        self.values[" ".join([metric, *dimensions.values()])].append(value)


def fake_ports(seed=1, **others):
    ports = {
        "store": FakeStore(),
        "clock": FakeClock(),
        "rng": Random(seed),
        "meter": FakeMeter(),
        "guest_copiers": GUEST_COPIERS,
        "timers": FakeTimers(),
        "sockets": FakeSockets(),
        "lexicons": wordduel_words.load,
    }
    return Ports(**{**ports, **others})
