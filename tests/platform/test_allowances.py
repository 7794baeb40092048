"""No one player can run up the bill, and nobody who only plays meets a limit."""

from collections import Counter
from unittest.mock import Mock

import pytest

from tests.support.fakes import FakeStore
from tests.support.world import World
from wordduel.game.durations import DAY_MS


def outcome(reply):
    return reply.get("code", "ok")


def flood(world, *steps, seconds=60):
    """Ten messages a second. Counts the outcomes."""
    outcomes = Counter()
    for number in range(seconds * 10):
        outcomes[outcome(steps[number % len(steps)]())] += 1
        world.wait(100)
    return outcomes


def use_up(world, client):
    """In a room of their own."""
    tab = client.other_tab()
    tab.open_room()
    while outcome(tab.join()) == "ok":
        pass


def audience(world, watchers=19):
    """A host and watchers, and a count of the frames that they have been sent since."""
    [ada] = world.lobby(1)
    clients = [ada, *(world.guest() for _ in range(watchers))]
    for watcher in clients[1:]:
        watcher.watch(ada.code)
    before = sum(len(client.frames) for client in clients)
    return ada, lambda: sum(len(client.frames) for client in clients) - before


def test_a_guest_who_alternates_between_two_lobbies_is_limited(world):
    codes, mal = [world.lobby(1)[0].code for _ in range(2)], world.guest()

    def hop():
        reply = mal.join(codes[0])
        if outcome(reply) == "ok":
            codes.reverse()
        return reply

    assert flood(world, hop) == {"ok": 60 + 29, "rate_limited": 511}


def test_a_guest_who_alternates_watch_and_leave_is_limited_on_any_socket(world):
    ada, heard = audience(world)
    mal = world.guest()
    outcomes = flood(world, lambda: mal.watch(ada.code), lambda: mal.send("leave"))
    assert outcomes["ok"] == 60 + 29
    assert heard() <= 20 * outcomes["ok"]
    assert [outcome(mal.other_tab().watch(ada.code)) for _ in range(2)] == ["ok", "rate_limited"]
    assert outcome(world.guest().join(ada.code)) == "ok"


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("configure", {"options": {"rounds": 5}}),
        ("addbot", {}),
        ("kick", {"seat": 1}),
        ("start", {}),
        ("rematch", {}),
        ("leave", {}),
    ],
)
def test_every_change_is_limited_changes_nothing_and_can_be_resent(world, action, fields):
    ada, bo = world.finished()
    use_up(world, ada)
    before = world.room(ada.code), len(bo.frames), list(world.ports.timers.pending)
    assert outcome(ada.send(action, **fields)) == "rate_limited"
    assert (world.room(ada.code), len(bo.frames), world.ports.timers.pending) == before
    world.wait(6_000)
    assert outcome(ada.resend()) == "ok"


def test_a_refusal_for_the_limit_writes_nothing():
    world = World(store=Mock(wraps=FakeStore()))
    [ada], mal = world.lobby(1), world.guest()
    use_up(world, mal)
    world.ports.store.reset_mock()
    assert outcome(mal.join(ada.code)) == "rate_limited"
    assert {call[0] for call in world.ports.store.method_calls} == {"read"}


def test_moves_are_never_limited(world):
    ada, bo = world.playing(mode="duel")
    mover, rival = (ada, bo) if ada.room["turn"] == 0 else (bo, ada)
    for client in (ada, bo):
        use_up(world, client)
    replies = mover.miss(), rival.send("sync"), rival.send("resign", round_id=ada.room["round_id"])
    assert [outcome(reply) for reply in replies] == ["ok"] * 3


@pytest.mark.parametrize("action", ["start", "rematch"])
def test_beginning_matches_in_many_rooms_is_limited_by_their_rounds(world, action):
    tabs = [world.guest()]
    tabs += [tabs[0].other_tab() for _ in range(4)]
    for tab in tabs:
        tab.join(tab.open_room(rounds=5))
        tab.send("addbot")
        tab.send("start")
        world.wait_for(tab, "finished")
    assert [outcome(tab.send(action)) for tab in tabs] == ["ok"] * 4 + ["rate_limited"]


def test_a_fussy_host_on_a_bad_line_who_plays_at_top_speed_meets_no_limit(world):
    ada, bo = world.lobby()
    replies = [ada.send("configure", options={"rounds": rounds}) for rounds in (1, 3, 5) * 5]
    for _ in range(10):
        replies += ada.send("addbot"), ada.send("kick", seat=2)
    for _ in range(20):
        replies.append(ada.send("start"))
        for _ in range(5):
            world.wait_for(ada, "playing")
            ada.hang_up()
            replies += ada.come_back(), ada.solve(), bo.solve()
        world.wait_for(ada, "finished")
        replies += [ada.send("rematch", wanted=wanted) for wanted in (True, False)]
    assert {outcome(reply) for reply in replies} == {"ok"}


def test_a_change_that_loses_a_race_is_paid_for_once(world, monkeypatch):
    ada, bo = world.lobby()
    use_up(world, ada)
    world.wait(2_000)
    # Her first write is the allowance's, and her second the room's.
    world.once_before_write(
        monkeypatch, lambda _: world.once_before_write(monkeypatch, lambda _: bo.send("leave"))
    )
    assert outcome(ada.send("addbot")) == "ok"


def test_an_allowance_spent_under_a_clock_that_was_far_ahead_is_forgiven(world):
    [ada] = world.lobby(1)
    world.stall(DAY_MS // 2)
    use_up(world, ada)
    world.stall(-DAY_MS // 2)
    assert outcome(ada.send("addbot")) == "ok"


@pytest.mark.parametrize(("same_id", "pushes"), [(False, 0), (True, 20)])
def test_repeating_watch_pushes_only_what_a_crash_could_have_lost(world, same_id, pushes):
    ada, heard = audience(world)
    mal = world.guest()
    mal.watch(ada.code)
    for _ in range(25):
        world.wait(100)
        assert outcome(mal.resend() if same_id else mal.watch(ada.code)) == "ok"
    assert heard() == 20 + pushes


def test_other_repeats_that_change_nothing_push_nothing(world):
    ada, bo = world.finished()
    ada.send("rematch")
    heard = len(bo.frames)
    replies = ada.join(), ada.send("rematch"), ada.send("configure", options={}), ada.send("sync")
    assert ([outcome(reply) for reply in replies], len(bo.frames)) == (["ok"] * 4, heard)


def test_a_join_that_died_before_its_pushes_is_made_up_for_from_a_new_socket(world, monkeypatch):
    [ada], bo = world.lobby(1), world.guest()
    with monkeypatch.context() as patch:
        patch.setattr(world.ports.sockets, "send", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            bo.join(ada.code)
    bo.come_back()
    assert ada.column("seat") == [0, 1]


def test_only_reviews_that_have_to_be_worked_out_are_limited(world):
    ada, bo = world.lobby(mode="duel")
    paths = []
    for _ in range(21):
        ada.send("start")
        world.wait_for(ada, "playing")
        (ada, bo)[ada.room["turn"]].solve()
        world.wait_for(ada, "finished")
        paths.append(f"/matches/{ada.room['match_id']}/analysis")
    assert [ada.http("GET", path).status for path in paths] == [200] * 20 + [429]
    tried = {"round": 1, "row": 1, "word": "crane"}
    assert ada.http("POST", paths[0].replace("analysis", "tries"), tried).status == 429
    assert ada.http("GET", paths[0]).status == bo.http("GET", paths[-1]).status == 200
