"""One schedule: a seed chooses the people, their rooms, the faults and every interleaving."""

from contextlib import suppress
from functools import partial
from random import Random
from unittest.mock import patch

from tests.faults.simulation import counting, words
from tests.faults.simulation.cloud import Cloud
from tests.faults.simulation.connection import Connection
from tests.faults.simulation.players import Person
from tests.faults.simulation.referee import Referee
from tests.faults.simulation.scheduler import Scheduler
from tests.support.fakes import FakeStore, fake_ports
from tests.support.guests import edit_guest
from wordduel.app import consumers
from wordduel.features.fair_play import voiding
from wordduel.features.ratings.rules.scale import UNRATED
from wordduel.features.rooms.crowd import CROWD
from wordduel.features.rooms.items import ROOMS
from wordduel.game.durations import HOUR_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Unavailable
from wordduel.players import guests
from wordduel_functions import clock, telemetry

CROWDED = 0.02  # Most faults need only two or three people, and small schedules are cheap.


def run_schedule(seed, store=FakeStore):
    """Returns the referee, with its findings and its tally of what happened."""
    rng, scheduler = Random(seed), Scheduler()
    storage = fake_ports(store=store(), rng=rng)
    referee = Referee(storage)
    cloud = Cloud(scheduler, rng, storage.store, referee)
    crowded = rng.random() < CROWDED
    matches = rng.choice((2, 3)) if rng.random() < 0.08 else 1
    # With no skill and much energy a duel can fill its board.
    skill, energy = (0, 18) if rng.random() < 0.005 else (0.6, 12 if crowded else 5 * matches)

    def new_guest(newcomer=True):
        sign_in = guests.create(storage, "Ada")
        guest, token = sign_in.guest, sign_in.token
        referee.on_sign_in(sign_in)
        if not newcomer:
            edit_guest(storage, guest.player_id, {"newcomer": False})
            referee.auditor.veterans.add(guest.player_id)
        return Connection(cloud, guest.player_id, token)

    def person(connection=None):
        connection = connection or new_guest()
        return Person(cloud, connection, energy=energy, skill=skill, matches=matches)

    mode, kind = rng.choice(("race", "duel")), rng.random()
    if kind < 0.1:
        cloud.stream.is_backlogged = True
        _two_at_once(scheduler, rng, person, mode, partial(new_guest, newcomer=False))
    elif kind > 0.965:
        _old_rivals(cloud, [new_guest(newcomer=False) for _ in range(2)])
    elif kind > 0.96:
        _crowd(scheduler, rng, person, storage, partial(new_guest, newcomer=False))
    else:
        (_quick_match if kind < 0.25 else _private_room)(scheduler, rng, person, mode, crowded)
    with (
        patch.object(telemetry, "logger", lambda: referee),
        patch.object(clock, "choose_word", words.choose_word),
        patch.object(consumers, "CONSUMERS", [*consumers.CONSUMERS, counting.CONSUMER]),
        patch.object(ROOMS, "open", decoding_once(ROOMS.open)),
    ):
        referee.close(at_rest=scheduler.run(limit_ms=6 * HOUR_MS))
    return referee


def decoding_once(open_item):
    """Decoding is the dearest part of a schedule, and the same bytes give the same value."""
    slots = {}
    return lambda storage, item: slots.get(item) or slots.setdefault(item, open_item(storage, item))


def _quick_match(scheduler, rng, person, mode, crowded):
    def tell_a_friend(code):
        if rng.random() < 0.1:
            scheduler.spawn(0, person().visit, code, "join")

    for _ in range(rng.randint(5, 9) if crowded else rng.randint(1, 3)):
        scheduler.spawn(rng.choice((0, 0, 4000, 10_000)), person().quick_match, mode, tell_a_friend)


def _two_at_once(scheduler, rng, person, mode, veteran):
    for tab in (veteran() for _ in range(rng.randint(1, 2))):
        scheduler.spawn(0, person(tab).quick_match, mode)
        scheduler.spawn(0, person(tab.other_tab()).join_in, mode, tab)


def _old_rivals(cloud, connections):
    """And an operator who voids one of them: at any moment, and again when all is quiet."""
    for connection in connections:
        person = Person(cloud, connection, energy=0, skill=0.4, matches=2)
        cloud.scheduler.spawn(0, person.play_the_same_rival, "duel")
    if cloud.rng.random() < 0.5:
        cheat_id = connections[0].id
        cloud.referee.accountant.voided.add(cheat_id)
        for at_ms in (cloud.rng.randrange(HOUR_MS), 4 * HOUR_MS):
            cloud.scheduler.spawn(at_ms, _void, cloud, cheat_id)


def _void(cloud, cheat_id):
    """Until it has finished."""
    while True:
        with cloud.running("operator") as ports, suppress(Unavailable):
            with suppress(Refusal):  # They have been forgotten.
                voiding.void(ports, cheat_id)
            return
        cloud.tally["voids stopped half-way"] += 1


def _crowd(scheduler, rng, person, storage, veteran):
    for number in range(CROWD + 6):
        connection = veteran()
        edit_guest(storage, connection.id, {"ratings": {"duel": UNRATED}})
        scheduler.spawn(number * rng.choice((20, 200)), person(connection).quick_match, "duel")


def _private_room(scheduler, rng, person, mode, crowded):
    options, rivals = {"mode": mode}, 1
    if mode == "race":
        options["rounds"] = rng.choice((1, 3, 5)) if rng.random() < 0.1 else 1
        rivals = rng.randint(3, 6) if crowded else rng.choice((1, 1, 2))
    bots = sum(rng.random() < 0.25 for _ in range(rivals))
    watchers = rng.randint(1, 3) if crowded else rng.random() < 0.2
    actions = ["join"] * (rivals - bots) + ["watch"] * watchers
    visitors = [(person(), action) for action in actions]

    def invite(code):
        for visitor, action in visitors:
            scheduler.spawn(rng.choice((0, 0, 1000, 2000)), visitor.visit, code, action)

    scheduler.spawn(0, person().host, options, bots, invite)
