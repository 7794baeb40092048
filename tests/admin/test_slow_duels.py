"""Slow duels, notifications and chats, in backups."""

import pytest

from tests.admin.test_backups import KINDS, arrive, move
from tests.support.groups import Circle, play
from tests.support.pushes import SLACK, SUBSCRIPTIONS, Phone, chat_texts, claims_of
from tests.support.slow_duels import Slow, duels_of
from wordduel.features.slow_duels.items import DUELS, OWN_DUELS
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.store import Put
from wordduel.players import guests


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"


def push_key(world):
    world.http("GET", "/config")
    world.settle()
    return world.http("GET", "/config").body["push_public_key"]


@pytest.mark.parametrize("to", KINDS)
def test_jobs_subscriptions_and_the_sites_keys_move_to_either_host(host, world, new_host, to, file):
    circle, target = Circle(world.guest("Ada")), new_host(to)
    ada, bo = circle.owner, circle.add("Bo")
    circle.ask(ada, "POST", "/chat", {"address": SLACK})
    play(bo, 3)
    phone, duel, key = Phone(bo), Slow.between(ada, bo), push_key(world)
    view = duel.view
    assert push_key(target.world) != key
    move(host, target, file, ada, bo)
    assert (duel.view, push_key(target.world)) == (view, key)
    target.world.live(7 * DAY_MS)
    assert (duel.stored.status, phone.kinds[0], phone.kinds[-1]) == (
        "finished",
        "reminder",
        "result",
    )
    assert claims_of(target.world.transport.to(phone.endpoint)[0].headers["authorization"], key)
    assert ["3/6 Bo" in text for text in chat_texts(target.world.transport, SLACK)] == [True]


def test_a_turn_that_ran_out_since_the_backup_begins_again(host, world, new_host, file):
    duel, target = Slow.between(world.guest(), world.guest()), new_host("sqlite")
    host.admin("backup", file)
    world.stall(9 * DAY_MS)
    arrive(host, target, file, duel.maker)
    assert (duel.stored.turns_taken, duel.view["turn_ends_at"]) == (0, world.now + DAY_MS)


def test_going_back_revives_no_subscription_chat_or_refused_maker(host, world, new_host, file):
    circle, target = (
        Circle(world.guest("Ada")),
        new_host("moto" if host.where[0] == "--stack" else "sqlite"),
    )
    ada, bo = circle.owner, circle.add("Bo")
    circle.ask(ada, "POST", "/chat", {"address": SLACK})
    Phone(ada)
    offer = Slow(bo, rival_id=ada.player_id)
    host.admin("backup", file)
    circle.ask(ada, "DELETE", "/chat")
    ada.http("DELETE", SUBSCRIPTIONS)
    offer.ask(ada, "decline", {"refuse_more": True})
    arrive(host, target, file, ada, bo)
    assert (circle.get()["chat"], ada.http("GET", SUBSCRIPTIONS).body["subscription"]) == (
        None,
        None,
    )
    assert offer.view["status"] == "withdrawn"


def test_a_duel_that_was_copied_at_another_moment_than_its_record_and_player_plays_on(
    host, world, new_host, file
):
    duel, target = Slow.between(world.guest(), world.guest()), new_host("sqlite")
    running = host.store.read(DUELS.key(duel.id))
    duel.solve()
    host.store.write(Put(running, replaces=running.version + 1))
    guests.change(world.ports, duel.maker.player_id, lambda g: OWN_DUELS.edited(g, slow_duels=()))
    world.stall(HOUR_MS)
    move(host, target, file, duel.maker, duel.accepter)
    assert [own["status"] for own in duels_of(duel.maker)] == ["playing"]
    assert duel.solve()["status"] == "finished"


def test_going_back_keeps_later_moves_and_reopens_no_word_that_was_shown(
    host, world, new_host, file
):
    target = new_host("moto" if host.where[0] == "--stack" else "sqlite")
    ada, bo = world.guest("Ada"), world.guest("Bo")
    running, resigned = Slow.between(ada, bo), Slow.between(ada, bo)
    accepted, taken_by_a_newcomer = Slow(ada), Slow(ada)
    host.admin("backup", file)
    running.miss(2)
    resigned.ask(bo, "resign")
    accepted.ask(bo, "accept")
    taken_by_a_newcomer.ask(world.guest(), "accept")
    before = duels_of(bo)
    arrive(host, target, file, ada, bo)
    assert (duels_of(bo), taken_by_a_newcomer.view["status"]) == (before, "withdrawn")
    target.world.live(8 * DAY_MS)
    assert sorted(own["result"]["reason"] for own in ada.matches()) == ["resigned", *["skips"] * 2]
