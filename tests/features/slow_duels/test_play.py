"""A slow duel from its first move to its record."""

import json
from hashlib import sha256

import pytest

from tests.support.slow_duels import Slow, duels_of
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform import jobs
from wordduel.platform.ports import Unavailable


@pytest.fixture
def ada(world):
    return world.guest("Ada")


@pytest.fixture
def bo(world):
    return world.guest("Bo")


@pytest.fixture
def duel(ada, bo):
    return Slow.between(ada, bo)


def refusal(reply):
    return reply.status, reply.body["code"]


def skips(duel):
    return [player["skips"] for player in duel.view["players"]]


@pytest.mark.parametrize("hours", [24, 72])
def test_whoever_accepts_moves_first_and_each_move_gives_the_rival_a_whole_turn(
    world, ada, bo, hours
):
    duel = Slow.between(ada, bo, turn_hours=hours, language="fr")
    view = duel.view
    assert (view["status"], view["language"], view["turn"]) == ("playing", "fr", bo.player_id)
    assert view["turn_ends_at"] == world.now + hours * HOUR_MS
    world.live(hours * HOUR_MS - 1)
    word = duel.next_miss
    view = duel.miss()
    assert (view["turn"], view["turn_ends_at"]) == (ada.player_id, world.now + hours * HOUR_MS)
    assert [(row["player_id"], row["letters"]) for row in view["board"]] == [(bo.player_id, word)]
    assert skips(duel) == [0, 0]


def test_the_word_is_kept_until_the_end_and_then_proves_the_commitment(ada, duel):
    duel.miss(3)
    before = [duel.view, duels_of(ada), ada.http("GET", "/players/me/export").body]
    assert [
        own for own in (duel.hidden.letters, duel.hidden.salt) if own in json.dumps(before)
    ] == []
    assert ada.http("GET", f"/matches/{duel.stored.match.id}").status == 404
    reveal = duel.solve()["reveal"]
    proof = sha256(f"{reveal['salt']}:{reveal['letters']}".encode()).hexdigest()
    assert proof == before[0]["commitment"]


def test_a_guess_is_safe_to_repeat_and_each_refusal_says_why(ada, bo, duel):
    word = duel.next_miss
    assert refusal(duel.guess(ada, word)) == (409, "not_your_turn")
    assert refusal(duel.guess(bo, "zzzzz")) == (422, "not_a_word")
    assert refusal(duel.guess(bo, "owl")) == (422, "wrong_length")
    assert refusal(duel.guess(bo, word, row=2)) == (409, "stale_round")
    first = duel.guess(bo, word)
    assert duel.guess(bo, word.upper(), row=1) == first
    assert refusal(duel.guess(bo, duel.next_miss, row=1)) == (409, "stale_round")
    assert refusal(duel.guess(ada, word, row=1)) == (409, "stale_round")
    assert refusal(duel.guess(ada, word)) == (422, "already_played")
    won = duel.solve()
    assert duel.guess(ada, duel.hidden.letters, row=2).body == won
    assert refusal(duel.guess(bo, duel.next_miss)) == (409, "seat_finished")


def test_it_ends_in_an_unrated_record_a_review_and_statistics(world, ada, bo, duel):
    for _ in range(3):
        world.live(5 * HOUR_MS)
        duel.miss()
    view = duel.solve()
    assert (view["status"], view["reason"], view["outcome"]) == ("finished", "solved", "won")
    assert (view["turn"], view["turn_ends_at"], view["ended_at"]) == (None, None, world.now)
    world.settle()
    record = bo.http("GET", f"/matches/{view['match_id']}").body
    assert record["options"] == {"mode": "duel", "language": "en", "seats": 2, "turn_hours": 24}
    assert (record["rated"], record["stakes"]["why_unrated"]) == (False, "slow")
    assert [own["name"] for own in record["result"]["standings"]] == ["Ada", "Bo"]
    assert record["rounds"][0]["rows"][0]["at"] == world.now - 10 * HOUR_MS
    assert [match["match_id"] for match in ada.matches()] == [view["match_id"]]
    assert ada.stats("duel") == {"played": 1, "won": 1, "rating": None}
    analysis = bo.http("GET", f"/matches/{view['match_id']}/analysis").body
    assert len(analysis["rounds"][0]["moves"]) == 4


def test_thirty_rows_are_a_draw(duel):
    view = duel.miss(30)
    assert (view["reason"], view["outcome"], view["score"]["drawn"]) == ("board_full", "drawn", 1)


def test_resigning_needs_no_turn_and_is_safe_to_repeat(ada, bo, duel):
    view = duel.ask(ada, "resign").body
    assert (view["reason"], view["outcome"]) == ("resigned", "lost")
    assert duel.ask(ada, "resign").body == view
    assert refusal(duel.ask(bo, "resign")) == (409, "wrong_phase")


def test_a_duel_that_both_have_abandoned_ends_by_its_jobs_alone(world, ada, bo, duel):
    began_ms = world.now
    world.live(7 * DAY_MS - 1)
    assert ada.matches() == []
    world.live(1)
    [match] = ada.matches()
    assert (match["result"]["reason"], match["result"]["winners"]) == ("skips", [match["you"]])
    assert (match["finished_at"], skips(duel)) == (began_ms + 7 * DAY_MS, [3, 4])
    assert list(jobs.due_by(world.ports, world.now + 400 * DAY_MS)) == []


def test_with_no_job_at_all_whoever_reads_it_finds_the_same(world, ada, bo, duel):
    began_ms = world.now
    world.stall(DAY_MS)
    assert refusal(duel.guess(bo, duel.next_miss)) == (409, "not_your_turn")
    assert (skips(duel), duel.view["turn_ends_at"]) == ([0, 1], began_ms + 2 * DAY_MS)
    world.stall(20 * DAY_MS)
    [listed] = duels_of(ada)
    assert (listed["outcome"], listed["ended_at"]) == ("won", began_ms + 7 * DAY_MS)
    assert ada.http("GET", f"/matches/{listed['match_id']}").status == 200


def test_a_move_writes_no_job_since_the_one_that_stands_leaves_the_next(world, duel):
    def standing():
        return list(jobs.due_by(world.ports, world.now + 400 * DAY_MS))

    first = standing()
    world.live(HOUR_MS)
    deadline_ms = duel.miss(5)["turn_ends_at"]
    assert standing() == first
    world.live(21 * HOUR_MS)
    assert list(map(jobs.due_ms_of, standing())) == [deadline_ms - 2 * HOUR_MS]


def test_it_can_be_read_on_a_full_disk(world, ada, duel, monkeypatch):
    def full(*writes):
        raise Unavailable("full")

    world.stall(DAY_MS)
    monkeypatch.setattr(world.ports.store, "write", full)
    assert [duel.view["turn"], duels_of(ada)[0]["turn"]] == [ada.player_id] * 2


def test_the_first_to_ask_offers_a_rematch_and_the_second_accepts_it(world, ada, bo):
    duel = Slow.between(ada, bo, turn_hours=72, language="es")
    assert refusal(duel.ask(ada, "rematch")) == (409, "wrong_phase")
    assert duel.solve()["score"] == {"won": 1, "lost": 0, "drawn": 0}
    offered = duel.ask(ada, "rematch").body
    assert (offered["status"], offered["turn_hours"], offered["language"]) == ("open", 72, "es")
    assert duel.ask(ada, "rematch").body == offered
    assert duel.view["rematch_id"] == offered["duel_id"]
    begun = duel.ask(bo, "rematch").body
    assert (begun["duel_id"], begun["turn"]) == (offered["duel_id"], bo.player_id)
    duel.id = begun["duel_id"]
    assert duel.ask(bo, "resign").body["score"] == {"won": 1, "lost": 1, "drawn": 0}
    assert Slow.between(ada, world.guest()).view["score"] == {"won": 0, "lost": 0, "drawn": 0}


def test_two_who_ask_for_a_rematch_at_once_get_one(world, ada, bo, duel, monkeypatch):
    duel.solve()
    world.once_before_write(monkeypatch, lambda _: duel.ask(bo, "rematch"), prefix="duel")
    assert duel.ask(ada, "rematch").body["status"] == "playing"
    assert [own["status"] for own in duels_of(bo)] == ["playing", "finished"]


def test_a_player_who_is_forgotten_resigns_and_is_named_nowhere(world, ada, bo, duel):
    offer = Slow(ada)
    assert ada.http("DELETE", "/players/me").status == 204
    world.settle()
    view = duel.get(bo).body
    assert (view["outcome"], view["rival"]["name"], view["score"]) == ("won", "Former player", None)
    assert [own["name"] for own in bo.matches()[0]["result"]["standings"]] == [
        "Bo",
        "Former player",
    ]
    assert offer.get(bo).status == 404
    assert duel.ask(bo, "rematch").status == 404


def test_it_can_be_fetched_for_as_long_as_its_record(world, duel):
    duel.solve()
    world.live(30 * DAY_MS - 1)
    assert duel.view["status"] == "finished"
    world.live(1_000)
    assert (duel.get(duel.maker).status, duels_of(duel.maker)) == (404, [])
