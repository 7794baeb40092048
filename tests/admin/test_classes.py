"""A class, for its operator: restoring it, deleting it, and banning its teacher."""

import pytest

from tests.support.classes import Classroom, check_classes
from wordduel.features.classes.items import WORK
from wordduel.game.durations import DAY_MS
from wordduel.players.guests import GUESTS


@pytest.fixture
def room(new_host):
    host = new_host("sqlite")
    room = Classroom(host.world, "Anna", "Ben")
    room.host, room.homework, room.cleo = host, room.set(), room.invite("Cleo")
    for pupil in (room.pupils[0], room.cleo):
        room.homework.do(pupil, owl=1)
    return room


def move(room, host, backup, *flags):
    host.admin("restore", backup, *flags)
    room.world = room.teacher.world = host.world


def pass_months(world, months):
    for _ in range(3 * months):
        world.stall(10 * DAY_MS)
        check_classes(world)


def test_a_class_moves_to_the_other_host_with_its_cards_and_work(room, new_host, tmp_path):
    before = room.gradebook(), room.homework.results()["players"]
    for kind in ("dynamodb", "sqlite"):
        room.host.admin("backup", tmp_path / kind)
        room.host = new_host(kind)
        move(room, room.host, tmp_path / kind)
        assert (room.gradebook(), room.homework.results()["players"]) == before
        assert room.sign_in(room.pupils[0].player_id).http("GET", "/players/me").body["homework"]


def test_going_back_to_a_backup_brings_back_no_replaced_card(room, new_host, tmp_path):
    anna = room.pupils[0].player_id
    room.host.admin("backup", tmp_path / "backup")
    [card] = room.ask(room.teacher, "POST", "/cards", {"player_ids": [anna]}).body["pupils"]
    move(room, new_host("sqlite"), tmp_path / "backup", "--newer", tmp_path / "site-0")
    assert [room.world.redeem(code).status for code in (room.cards[anna], card["code"])] == [
        401,
        201,
    ]


@pytest.mark.parametrize("since", ["removed", "put back"])
def test_a_pupil_who_came_or_went_since_the_backup_can_be_put_back(room, new_host, tmp_path, since):
    anna, before = room.pupils[0], room.gradebook()
    undo = f"/pupils/{anna.player_id}/return"
    if since == "put back":
        room.remove(anna, by=room.teacher)
    room.host.admin("backup", tmp_path / "backup")
    room.ask(room.teacher, "POST", undo) if since == "put back" else room.remove(anna, room.teacher)
    move(room, new_host("sqlite"), tmp_path / "backup", "--newer", tmp_path / "site-0")
    assert [own["name"] for own in room.get("/removed-pupils")["pupils"]] == ["Anna"]
    assert room.ask(room.teacher, "POST", undo).status == 200
    pass_months(room.world, 2)
    assert room.gradebook() == before


@pytest.mark.parametrize("since", ["removed", "deleted"])
def test_those_who_went_since_the_backup_are_erased_all_the_same(room, new_host, tmp_path, since):
    room.host.admin("backup", tmp_path / "backup")
    gone = [room.pupils[0], room.cleo]
    for pupil in gone:
        room.remove(pupil, by=room.teacher)
    if since == "deleted":
        room.ask(room.teacher, "DELETE")
    move(room, new_host("sqlite"), tmp_path / "backup", "--newer", tmp_path / "site-0")
    pass_months(room.world, 2)
    ports = room.world.ports
    assert GUESTS.read(ports, gone[0].player_id).version is None
    assert [list(WORK.items(ports, pupil.player_id)) for pupil in gone] == [[], []]


def test_deleting_a_class_erases_its_pupils(room):
    room.host.admin("group", "delete", room.id)
    assert GUESTS.read(room.world.ports, room.pupils[0].player_id).version is None
    assert room.cleo.http("GET", "/players/me").body["groups"] == []


def test_a_class_that_closed_for_its_teachers_ban_opens_when_that_is_lifted(room):
    room.host.admin("ban", room.teacher.player_id)
    pass_months(room.world, 1)
    assert room.ask(room.cleo, "GET").status == 404
    room.host.admin("unban", room.teacher.player_id)
    assert len(room.gradebook()) == 3
