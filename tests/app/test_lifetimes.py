"""Lifetimes run from use, and nothing expires while someone is playing in it."""

import pytest

from tests.support.parties import Attendee, begin_round, gathered, joined, playing
from tests.support.puzzles import Solver
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.models import date_of

WORDS = ["crane", "slate"]


def is_known(client):
    """Asking is a use, so ask last."""
    return client.http("GET", "/players/me/devices").status == 200


def todays_word(client):
    return Solver(client, f"daily-en-{date_of(client.world.now // DAY_MS)}")


def prepared(world, days_later_ms):
    """A party that its host opened that long ago, and now enters with one pupil."""
    host = Attendee.new(world, "Host")
    host.open_party(words=WORDS)
    world.wait(days_later_ms)
    host.join()
    return host, joined(host, "Ada")


def totals(host):
    return [own["total"] for own in host.results().get("standings", [])]


@pytest.mark.parametrize(("days", "is_kept"), [(30, True), (31, False)])
def test_a_guest_lasts_30_days_from_any_request(world, days, is_kept):
    ada = world.guest()
    for _ in range(3):
        world.wait(29 * DAY_MS)
        assert ada.http("GET", "/players/me/matches").status == 200
    world.wait(days * DAY_MS)
    assert is_known(ada) == is_kept


def test_entering_a_room_is_a_use_too(world):
    ada = world.guest()
    world.wait(29 * DAY_MS)
    ada.watch(world.guest().open_room())
    world.wait(29 * DAY_MS)
    assert is_known(ada)


def finish_a_puzzle(world):
    Solver.making(ada := world.guest()).solve()
    return ada


def make_a_recovery_code(world):
    (ada := world.guest()).http("POST", "/players/me/recovery-code")
    return ada


@pytest.mark.parametrize(("days", "is_kept"), [(365, True), (366, False)])
@pytest.mark.parametrize(
    "begin",
    [
        lambda world: world.finished()[1],
        finish_a_puzzle,
        make_a_recovery_code,
        lambda world: gathered(world)[0],
        lambda world: gathered(world)[1],
    ],
    ids=["match", "puzzle", "recovery code", "hosting", "joining"],
)
def test_one_with_something_to_lose_lasts_a_year_from_any_request(world, begin, days, is_kept):
    ada = begin(world)
    world.wait(300 * DAY_MS)
    assert is_known(ada)
    world.wait(days * DAY_MS)
    assert is_known(ada) == is_kept


def test_a_week_of_unfinished_daily_words_keeps_a_guest_and_their_recovery_code(world):
    ada = world.guest("Ada")
    code = ada.http("POST", "/players/me/recovery-code").body["code"]
    for _ in range(8):
        todays_word(ada).miss()
        world.wait(DAY_MS)
    assert is_known(ada)
    assert world.redeem(code).body["name"] == "Ada"


def test_renewing_writes_once_a_day(world):
    ada, items = world.guest(), world.ports.store.items
    [key] = items
    versions = []
    for _ in range(3 * 24):
        world.wait(HOUR_MS)
        assert is_known(ada)
        versions.append(items[key].version)
    assert len(set(versions)) == 4


def test_ten_recoveries_on_a_forgetful_computer_spare_the_phone_in_daily_use(world):
    phone = world.guest()
    code, computers = phone.http("POST", "/players/me/recovery-code").body["code"], []
    for _ in range(12):
        world.wait(DAY_MS)
        assert is_known(phone)
        computers.append(world.redeem(code).body["token"])
    known = [world.http("GET", "/players/me", token=token).status == 200 for token in computers]
    assert (is_known(phone), known) == (True, [False] * 3 + [True] * 9)


def test_so_do_ten_on_one_day(world):
    phone = world.guest()
    code = phone.http("POST", "/players/me/recovery-code").body["code"]
    world.wait(DAY_MS)
    assert is_known(phone)
    for _ in range(12):
        world.wait(60_000)
        world.redeem(code)
    assert is_known(phone)


@pytest.mark.parametrize(("over_ms", "status"), [(-1000, 200), (1000, 404)])
def test_a_party_waits_30_days_to_be_played(world, over_ms, status):
    code = Attendee.new(world).open_party()
    world.wait(30 * DAY_MS + over_ms)
    assert world.http("GET", f"/parties/{code}").status == status


@pytest.mark.parametrize("to_spare_ms", [HOUR_MS, 40_000])
def test_one_played_at_the_last_moment_lasts_90_days_from_its_last_round(world, to_spare_ms):
    host, ada = prepared(world, 30 * DAY_MS - to_spare_ms)
    for _ in WORDS:
        begin_round(host)
        world.wait(50_000)
        assert ada.solve()["type"] == "party"
    world.wait_for(host, "finished")
    world.wait(90 * DAY_MS - HOUR_MS)
    assert totals(host) == [150]
    assert [len(own["boards"][0]["rows"]) for own in host.results()["rounds"]] == [1, 1]
    assert len(host.http("GET", "/players/me/parties").body["parties"]) == 1
    assert len(ada.http("GET", "/players/me/joined-parties").body["parties"]) == 1
    assert len(ada.http("GET", f"/parties/{host.code}/record").body["rounds"]) == 2
    world.wait(2 * HOUR_MS)
    assert host.results()["code"] == "no_such_room"
    assert host.http("GET", "/players/me/parties").body["parties"] == []
    assert ada.http("GET", "/players/me/joined-parties").body["parties"] == []


def test_a_lobby_that_people_are_in_does_not_expire_under_them(world):
    host, _ = prepared(world, 30 * DAY_MS - 1000)
    world.wait(DAY_MS)
    assert host.send("sync")["party"]["players"] == 1


def test_a_party_is_dated_by_its_first_round_and_kept_by_its_last(world):
    host, ada = prepared(world, 10 * DAY_MS)
    assert host.results()["played_at"] is None
    played_ms = world.now
    begin_round(host)
    ada.solve()
    for client in (ada, host):
        client.hang_up()
    world.wait(80 * DAY_MS)
    host.come_back()
    ada.come_back()
    begin_round(host)
    ada.solve()
    world.wait(89 * DAY_MS)
    assert (host.results()["played_at"], totals(host)) == (played_ms, [150])
    assert len(ada.http("GET", f"/parties/{host.code}/record").body["rounds"]) == 2


def test_a_pupil_who_missed_the_later_rounds_keeps_theirs_for_as_long(world):
    host, ada, bo = playing(world, words=WORDS)
    bo.solve()
    ada.solve()
    for client in (ada, bo, host):
        client.hang_up()
    world.wait(60 * DAY_MS)
    host.come_back()
    ada.come_back()
    begin_round(host)
    ada.solve()
    world.wait(89 * DAY_MS)
    assert len(bo.http("GET", f"/parties/{host.code}/record").body["rounds"][0]["rows"]) == 1


def test_every_one_of_36_weekly_lists_can_be_reached_for_its_year(world):
    host = Attendee.new(world)
    lists = [["crane", f"aa{chr(97 + week // 6)}{chr(97 + week % 6)}z"] for week in range(36)]
    for words in lists:
        host.open_party(words=words)
        world.wait(7 * DAY_MS)

    def offered():
        return [own["words"] for own in host.http("GET", "/players/me/word-lists").body["lists"]]

    assert offered() == lists[::-1]
    world.wait((365 - 36 * 7) * DAY_MS + 1000)
    assert offered() == lists[:0:-1]


def test_a_list_that_was_used_hundreds_of_times_hides_no_older_one(world):
    host = Attendee.new(world)
    for words in [["slate"], *[["crane"]] * 205]:
        host.open_party(words=words)
        world.wait(HOUR_MS)
    first = host.http("GET", "/players/me/word-lists").body
    last = host.http("GET", f"/players/me/word-lists?cursor={first['cursor']}").body
    assert [own["words"] for own in first["lists"] + last["lists"]][-1] == ["slate"]
    assert last["cursor"] is None


def test_a_challenge_that_was_begun_in_time_can_be_finished(world):
    challenge = Solver.making(world.guest())
    world.wait(30 * DAY_MS - 40_000)
    begun = Solver(world.guest(), challenge.id)
    begun.miss()
    world.wait(HOUR_MS)
    assert Solver(world.guest(), challenge.id).get().status == 404
    assert len(begun.solve()["rows"]) == 2
