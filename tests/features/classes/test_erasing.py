"""What goes when, and that nothing of a child is left afterwards."""

import zlib

import pytest

from tests.support.classes import Classroom, Homework, check_classes
from tests.support.groups import play
from tests.support.parties import begin_round
from wordduel.features.classes import erasing
from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Unavailable
from wordduel.players.guests import GUESTS
from wordduel_functions import rest

# Ids that expire within a month, and lead to nobody.
PASSING = ("event", "marker", "socket", "outcomes", "checkups", "pending")


@pytest.fixture
def room(world):
    """Zebulonia has a card, and Cleo has her own guest. Both have played everything."""
    room = Classroom(world, "Zebulonia", "Ben")
    room.pupils.append(room.invite("Cleo"))
    host, room.homework = room.teacher, room.set(["quixotic", "owl"], title="Quagmire")
    host.join(host.open_party(group_id=room.id))
    for pupil in room.pupils:
        room.homework.do(pupil, quixotic=6)
        room.homework.solvers(pupil)["owl"].miss()
        play(pupil, 2)
        pupil.join(host.code)
    begin_round(host)
    room.pupils[0].solve()
    host.send("finish")
    world.wait(1_000)
    return room


def holding(world, text):
    """The kinds of item that have it, even expired ones."""
    items = world.ports.store.items.values()
    found = (i for i in items if text in str((i.key, i.body and zlib.decompress(i.body))))
    return {item.key.prefix for item in found} - {*PASSING}


def pass_days(world, days, *visitors):
    for _ in range(days // 10):
        world.wait(10 * DAY_MS)
        for visit in visitors:
            visit()
        check_classes(world)


def assert_erased(world, room):
    zebulonia = room.pupils[0]
    for text in ("Zebulonia", zebulonia.player_id, room.homework.id, room.id):
        assert holding(world, text) == set(), text
    assert holding(world, room.teacher.code) <= {"visits", "player"}  # where the others have been
    assert holding(world, "quixotic") <= {"whole-lists"}  # The teacher's list is their own.
    assert world.redeem(room.cards[zebulonia.player_id]).status == 401


def test_deleting_a_class_erases_it_and_leaves_a_pupils_own_guest_their_own_play(world, room):
    assert room.ask(room.teacher, "DELETE").status == 204
    assert_erased(world, room)
    me = room.pupils[2].http("GET", "/players/me").body
    assert (me["groups"], me["homework"], me["stats"]["daily"]["en"]["played"]) == ([], [], 1)


def test_a_deletion_that_takes_several_requests_finishes(world, room, monkeypatch):
    store, real_write = world.ports.store, world.ports.store.write

    def slowly(*writes):
        world.stall(erasing.STINT_MS // 4)
        real_write(*writes)

    monkeypatch.setattr(store, "write", slowly)
    statuses = [room.ask(room.teacher, "DELETE").status]
    while statuses[-1] == 503:
        statuses.append(room.ask(room.teacher, "DELETE").status)
    assert (statuses[0], statuses[-1]) == (503, 204)
    assert_erased(world, room)


@pytest.mark.parametrize("failing", range(1, 32))
def test_a_deletion_that_fails_at_any_write_is_finished_by_the_next_or_by_a_checkup(
    world, room, monkeypatch, failing
):
    store, real_write, count = world.ports.store, world.ports.store.write, []

    def write(*writes):
        count.append(1)
        if len(count) == failing:
            raise Unavailable("lost")
        real_write(*writes)

    monkeypatch.setattr(store, "write", write)
    if room.ask(room.teacher, "DELETE").status == 503:
        assert room.ask(room.teacher, "DELETE").status in (204, 404)
    pass_days(world, 40)
    store.items = {
        key: item for key, item in store.items.items() if not item.has_expired(world.now)
    }
    assert_erased(world, room)


def test_a_removed_pupil_is_signed_out_and_can_be_put_back_whole_for_30_days(world, room):
    pupil, before = room.pupils[0], room.gradebook()
    assert room.ask(room.teacher, "POST", "/kept-out", {"player_id": pupil.player_id}).status == 204
    assert pupil.http("GET", "/players/me").status == 401
    assert world.redeem(room.cards[pupil.player_id]).status == 401
    assert "Zebulonia" not in room.gradebook()
    [removed] = room.get("/removed-pupils")["pupils"]
    assert (removed["name"], removed["erased_at"]) == ("Zebulonia", world.now + 30 * DAY_MS)
    world.wait(29 * DAY_MS)
    check_classes(world)
    assert room.ask(room.teacher, "POST", f"/pupils/{pupil.player_id}/return").status == 200
    pass_days(world, 60)
    assert room.gradebook() == before
    assert room.sign_in(pupil.player_id).http("GET", "/players/me").body["groups"]


def test_after_30_days_a_removed_pupil_is_erased_though_nobody_comes_to_the_class(world, room):
    zebulonia, _, cleo = room.pupils
    world.wait(3 * DAY_MS)
    room.remove(zebulonia, by=room.teacher)
    room.remove(cleo)
    for _ in range(30):
        assert "player" in holding(world, "Zebulonia")
        world.wait(DAY_MS)
        check_classes(world)
    assert holding(world, "Zebulonia") == set()
    assert {"work", "scorecards", "roster"} & holding(world, cleo.player_id) == set()
    assert room.ask(room.teacher, "POST", f"/pupils/{zebulonia.player_id}/return").status == 404
    assert list(room.gradebook()) == ["Ben"]


def test_a_teacher_can_erase_one_pupil_at_once(world, room):
    assert room.ask(room.teacher, "DELETE", f"/pupils/{room.pupils[0].player_id}").status == 204
    assert holding(world, "Zebulonia") == set()
    assert room.get("/removed-pupils") == {"pupils": []}


def test_a_class_without_a_teacher_is_erased_after_30_days_and_no_sooner(world, room):
    world.wait(3 * DAY_MS)
    room.teacher.http("DELETE", "/players/me")
    for _ in range(30):
        assert room.sign_in(room.pupils[0].player_id)
        world.wait(DAY_MS)
        check_classes(world)
    assert_erased(world, room)


def test_a_class_whose_teacher_has_lapsed_or_that_is_idle_goes_with_its_pupils(world, room):
    pass_days(world, 380, lambda: room.pupils[0].http("GET", "/players/me"))
    assert GUESTS.read(world.ports, room.pupils[0].player_id).version is None
    assert "player" not in holding(world, "Zebulonia")


def test_a_card_that_lies_in_a_drawer_works_for_as_long_as_the_class_is_in_use(world, room):
    pass_days(world, 800, room.get)
    assert room.sign_in(room.pupils[1].player_id).http("GET", "/players/me").body["groups"]
    assert len([key for key in world.ports.store.items if key.prefix == "checkups"]) == 1


def test_setting_homework_is_use_enough_to_keep_a_class(world, room):
    pass_days(world, 400, room.set)
    assert len(room.gradebook()) == 3


def test_a_clock_that_is_not_trusted_erases_nothing(world, room):
    trusted_ms = world.now + 31 * DAY_MS
    world.stall(800 * DAY_MS)
    rest.check_classes(world.ports, trusted_ms, "request")
    world.stall(-800 * DAY_MS)
    assert len(room.gradebook()) == 3


def test_deleting_an_assignment_takes_everyones_work_with_it(world, room):
    assert room.homework.ask(room.pupils[2], "DELETE").status == 404
    assert room.homework.ask(room.teacher, "DELETE").status == 204
    assert holding(world, room.homework.id) == set()


def test_a_forgotten_makers_link_stops_working_but_a_class_keeps_its_homework(world, room):
    helper, taker = room.invite("Mr Ray", "owner"), world.guest()
    open_to_all = Homework(room.teacher, ["xylophone"], title="Private")
    open_to_all.do(taker, xylophone=1)
    room.teacher.http("DELETE", "/players/me")
    assert open_to_all.ask(taker).status == 404
    assert holding(world, "Private") == set()
    assert len(room.homework.results(helper)["players"]) == 3
