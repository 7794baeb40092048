"""Guessing at any puzzle, what it keeps secret, and challenges."""

import json
from hashlib import sha256

import pytest

import wordduel_words
from tests.support.puzzles import Solver, wrong_words
from wordduel.features.puzzles import personal_data as puzzles_data
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.ports import Unavailable
from wordduel.platform.restrictions import Limits

DAILY = "daily-en-2026-12-23"


def raced(world):
    """Ada solves the first of three rounds in three rows, and Bo plays one."""
    ada, bo = world.playing(rounds=3)
    for pause_ms in (4000, 7000):
        world.wait(pause_ms)
        ada.miss()
    bo.miss()
    world.wait(1500)
    ada.solve()
    world.wait_for(ada, "finished")
    return ada, bo


def made(world, kind):
    """By someone who has finished it."""
    if kind == "race":
        ada, _ = raced(world)
        return Solver.making(ada, match_id=ada.room["match_id"], round=1)
    if kind == "chosen":
        return Solver.making(world.guest("Ada"), language="en", word="fjord")
    ada = world.guest("Ada")
    solver = Solver(ada, DAILY) if kind == "daily" else Solver.making(ada)
    solver.solve(2)
    return solver


def names(solver):
    solver.world.wait(1)
    return [other["name"] for other in solver.view["others"]]


def test_rows_are_marked_and_the_reveal_keeps_the_commitment(world):
    puzzle_id = Solver.making(world.guest(), language="fr", word=" Élève").id
    bo = Solver(world.guest(), puzzle_id)
    first = bo.guess("LÈVRE").body
    assert first["rows"] == [{"letters": "levre", "marks": "AAA-G"}]
    assert (first["finished"], first["solved"], first["reveal"]) == (False, False, None)
    last = bo.guess("eleve").body
    reveal = last["reveal"]
    assert (last["finished"], last["solved"], reveal["word"]) == (True, True, "élève")
    assert sha256(f"{reveal['salt']}:eleve".encode()).hexdigest() == first["commitment"]


def test_a_refused_guess_costs_no_row_and_a_repeat_changes_nothing(world):
    ada = Solver(world.guest(), DAILY)
    before = ada.miss(2)
    one, two, new = wrong_words(ada.hidden, 3)
    refused = [
        *(("cr4ne", 3, 422, "bad_letters"), ("cran", 3, 422, "wrong_length")),
        *(("zzzzz", 3, 422, "not_a_word"), (one, 3, 422, "already_played")),
        *((new, row, 409, "stale_round") for row in (2, 4, 0, 7, 10**30)),
        *((one, -1, 409, "stale_round"), (two, 0, 409, "stale_round")),
        *((new, "3", 422, "invalid"), (new, True, 422, "invalid"), (None, 3, 422, "invalid")),
    ]
    for word, row, status, code in refused:
        reply = ada.guess(word, row)
        assert (reply.status, reply.body["code"]) == (status, code), (word, row)
    assert ada.guess(one.upper(), 1).body == ada.guess(two, 2).body == ada.view == before
    last = ada.miss(4)
    assert (last["finished"], last["solved"], last["solved_in"][6]) == (True, False, 1)
    assert ada.guess(last["rows"][5]["letters"], 6).body == last
    assert [ada.guess(ada.hidden.letters, row).body["code"] for row in (6, 7)] == [
        "seat_finished"
    ] * 2
    assert (len(world.take_events()), ada.client.stats("daily")["en"]["played"]) == (1, 1)


@pytest.mark.parametrize("kind", ["daily", "random", "chosen", "race"])
def test_no_route_gives_the_word_the_salt_or_others_letters_before_the_end(world, kind):
    maker = made(world, kind)
    hidden, cy = maker.hidden, Solver(world.guest("Cy"), maker.id)
    cy.solve(3)
    world.wait(1)
    theirs = [row["letters"] for solver in (maker, cy) for row in solver.view["rows"]]
    bo = Solver(world.guest("Bo"), maker.id)

    def seen():
        paths = ["", "/stats", "/export", "/matches", "/puzzles", "/puzzles?daily=en"]
        tried = {"round": 1, "row": 1, "word": "vozhd"}
        replies = [
            *(bo.client.http("GET", f"/players/me{path}") for path in paths),
            *(bo.get(), bo.get("/analysis"), bo.guess("zzzzz"), bo.guess("vozhd", 9)),
            bo.client.http("POST", f"/puzzles/{bo.id}/tries", tried),
        ]
        return json.dumps([reply.body for reply in replies])

    for word in ("waqfs", "nymph", "glyph", "vixen", "kudzu"):
        text = json.dumps(bo.guess(word).body) + seen()
        assert [secret for secret in (hidden.letters, hidden.salt, *theirs) if secret in text] == []
    assert (bo.get("/analysis").status, bo.view["solved_in"]) == (404, None)
    bo.guess("fjeld")
    assert {secret for secret in (hidden.salt, *theirs) if secret in seen()} == {
        hidden.salt,
        hidden.letters,
    }


def test_a_race_round_is_replayed_at_its_real_pace_and_its_racers_have_finished(world):
    ada, bo = raced(world)
    wish = {"match_id": ada.room["match_id"], "round": 1}
    maker = Solver.making(ada, **wish)
    round_ = ada.record()["rounds"][0]
    own = [row for row in round_["rows"] if row["seat"] == 0]
    assert (maker.view["finished"], maker.view["solved"], maker.view["made"]) == (True,) * 3
    assert maker.view["rows"] == [{"letters": r["letters"], "marks": r["marks"]} for r in own]
    paced = zip(own, (4000, 11_000, 12_500), strict=True)
    assert Solver(world.guest(), maker.id).view["others"] == [
        {
            "name": "Player 0",
            "program": False,
            "maker": True,
            "solved": True,
            "rows": [{"marks": row["marks"], "after_ms": ms} for row, ms in paced],
        }
    ]
    rival = Solver(bo, maker.id)
    assert rival.guess(round_["letters"], 2).body["code"] == "seat_finished"
    assert (len(rival.view["rows"]), rival.view["reveal"]["word"]) == (1, round_["word"])
    assert (names(maker), maker.view["solved_in"]) == ([], [0] * 7)
    assert Solver.making(ada, **wish).id == maker.id != Solver.making(bo, **wish).id


def test_a_racer_still_knows_the_word_when_the_record_has_gone(world):
    ada, bo = raced(world)
    world.wait(29 * DAY_MS)
    maker = Solver.making(ada, match_id=ada.room["match_id"], round=2)
    world.wait(2 * DAY_MS)
    assert (Solver(bo, maker.id).view["finished"], Solver(bo, maker.id).view["rows"]) == (True, [])


def test_only_ones_own_decided_race_can_be_a_challenge(world):
    ada, _ = world.playing(rounds=3)
    ada.solve()
    world.wait_for(ada, "reveal")

    def status(client, number):
        wish = {"match_id": ada.room["match_id"], "round": number}
        return client.http("POST", "/puzzles", wish).status

    assert (status(ada, 1), status(ada, 2)) == (404, 404)
    world.wait_for(ada, "finished")
    assert (status(world.guest(), 1), status(ada, 4), status(ada, 0)) == (404, 422, 422)
    ada.send("configure", options={"mode": "duel"})
    ada.send("start")
    ada.resign()
    assert status(ada, 1) == 422


@pytest.mark.parametrize(
    ("wish", "code", "cause"),
    [
        ({"language": "en", "word": "zzzzz"}, "not_a_word", "ZZZZZ"),
        ({"language": "en", "word": ""}, "wrong_length", "not 0"),
        ({"language": "ru", "word": "crane"}, "bad_letters", "letters"),
        ({"language": "en", "word": "arsed"}, "invalid", "not hidden"),
        ({"word": "crane"}, "invalid", "language"),
        ({"language": "xx"}, "invalid", "language"),
        ({"round": 1}, "invalid", "match_id and round"),
        ({"match_id": "0" * 24}, "invalid", "match_id and round"),
        ({"match_id": "0" * 24, "round": 1, "word": "crane"}, "invalid", "word"),
        ({"language": "en", "wrod": "crane"}, "invalid", "wrod"),
    ],
)
def test_a_bad_wish_is_told_why_and_uses_no_allowance(world, wish, code, cause):
    world.limits = Limits(rooms_per_guest_per_hour=1)
    ada = world.guest()
    reply = ada.http("POST", "/puzzles", wish)
    assert (reply.status, reply.body["code"], cause in reply.body["message"]) == (422, code, True)
    assert ada.http("POST", "/puzzles").status == 201


def test_making_is_limited_as_rooms_are_but_apart_from_them(world):
    ada = world.guest()
    assert [ada.http("POST", "/puzzles").status for _ in range(61)] == [201] * 60 + [429]
    assert (ada.http("POST", "/rooms").status, Solver(ada, DAILY).solve()["solved"]) == (201, True)
    world.wait(HOUR_MS)
    reply = ada.http("POST", "/puzzles", headers={"accept-language": "pl"})
    assert (reply.status, reply.body["language"]) == (201, "pl")


def test_a_chosen_word_is_known_to_its_maker_who_outlasts_it_and_sees_who_took_it(world):
    maker = Solver.making(world.guest("Ada"), language="en", word="cwtch")
    assert "cwtch" not in wordduel_words.load("en").answers
    assert (maker.view["finished"], maker.view["solved"], maker.view["rows"]) == (True, False, [])
    assert maker.guess("cwtch").status == 409
    assert maker.get("/analysis").body["seats"] == [{"seat": 0, "accuracy": None}]
    world.wait(30 * DAY_MS - 60_000)
    bo, idle = Solver(world.guest("Bo"), maker.id), Solver(world.guest("Idle"), maker.id)
    assert bo.view["others"] == [
        {"name": "Ada", "program": False, "maker": True, "solved": False, "rows": []}
    ]
    idle.miss()
    bo.solve(1, pause_ms=3000)
    assert bo.get("/analysis").body["rounds"][0]["moves"][1]["candidates_after"] == 1
    bo.client.http("PATCH", "/players/me", {"name": "Bob"})
    assert (names(maker), names(bo)) == (["Bob"], ["Ada"])
    assert [row["after_ms"] for row in maker.view["others"][0]["rows"]] == [3000, 6000]
    assert maker.view["solved_in"] == bo.view["solved_in"] == [0, 1, 0, 0, 0, 0, 0]
    world.wait(60_000)
    assert (maker.get().status, bo.get().status) == (404, 200)
    world.wait(DAY_MS)
    assert bo.get().status == 404


def test_a_random_words_maker_appears_once_finished_and_stays_ahead_of_the_latest_20(world):
    maker = Solver.making(world.guest("Ada"))
    maker.miss(pause_ms=5000)
    takers = [Solver(world.guest(f"Taker {n}"), maker.id) for n in range(25)]
    assert names(takers[0]) == []
    maker.solve(pause_ms=2000)
    for taker in takers:
        taker.solve(pause_ms=1)
    assert names(takers[-1]) == ["Ada", *(f"Taker {n}" for n in range(23, 3, -1))]
    assert (len(names(maker)), sum(maker.view["solved_in"])) == (20, 26)
    assert [row["after_ms"] for row in takers[0].view["others"][0]["rows"]] == [5000, 7001]


def test_a_link_that_was_put_off_is_paced_from_its_reopening_but_a_pause_in_play_is_real(world):
    maker = made(world, "chosen")
    bo = Solver(world.guest(), maker.id)
    bo.get()
    world.wait(DAY_MS)
    bo.get()
    world.wait(6000)
    bo.miss()
    world.wait(HOUR_MS)
    assert bo.solve()["pace"] == [6000, 6000 + HOUR_MS]


def test_a_review_is_a_races_and_other_words_can_be_tried_in_it(world):
    ada, _ = raced(world)
    match = f"/matches/{ada.room['match_id']}"
    maker = Solver.making(ada, match_id=ada.room["match_id"], round=1)
    review, races = maker.get("/analysis").body, ada.http("GET", f"{match}/analysis").body
    assert review == {"rounds": races["rounds"][:1], "seats": races["seats"][:1]}

    def tried(path, **changes):
        return ada.http("POST", f"{path}/tries", {"round": 1, "row": 2, "word": "crane"} | changes)

    puzzle = f"/puzzles/{maker.id}"
    assert tried(puzzle).body == tried(match).body
    assert [tried(puzzle, **bad).status for bad in ({"round": 2}, {"row": 4})] == [422, 422]


def test_an_export_has_every_board_once_however_its_pages_fall(world, monkeypatch):
    monkeypatch.setattr(puzzles_data, "PUZZLES_AT_ONCE", 2)
    ada, _ = world.finished()
    solvers = [Solver(ada, DAILY), *(Solver.making(ada) for _ in range(4))]
    solvers[0].solve(1)
    pages = [ada.http("GET", "/players/me/export").body]
    while cursor := pages[-1]["cursor"]:
        pages.append(ada.http("GET", f"/players/me/export?cursor={cursor}").body)
    exported = {puzzle["puzzle_id"]: puzzle for page in pages for puzzle in page["puzzles"]}
    assert [(len(p["matches"]), len(p["puzzles"])) for p in pages] == [(1, 2), (0, 2), (0, 1)]
    assert all(exported[s.id].items() <= s.view.items() for s in solvers)
    assert pages[0]["streak_dates"] == {"en": ["2026-12-23"]}


def test_a_forgotten_player_leaves_every_puzzle_which_others_can_still_play(world):
    maker = made(world, "random")
    bo = Solver(world.guest("Bo"), maker.id)
    Solver(maker.client, DAILY).solve()
    theirs = Solver.making(bo.client)
    Solver(maker.client, theirs.id).solve()
    assert names(bo) == names(theirs) == ["Ada"]
    assert maker.client.http("DELETE", "/players/me").status == 204
    assert [key for key in world.ports.store.items if maker.client.player_id in "".join(key)] == []
    assert names(bo) == names(theirs) == []
    assert sum(bo.solve()["solved_in"]) == 2


@pytest.mark.parametrize("act", ["open", "miss", "solve", "make"])
def test_being_forgotten_in_the_middle_of_a_write_leaves_no_board(world, monkeypatch, act):
    challenge, ada = made(world, "chosen"), world.guest()
    daily = Solver(ada, DAILY)
    daily.get()
    acts = {
        "open": Solver(ada, challenge.id).get,
        "miss": lambda: daily.guess("fjord", 1),
        "solve": lambda: daily.guess(daily.hidden.letters, 1),
        "make": lambda: ada.http("POST", "/puzzles"),
    }
    sort = "puzzle" if act == "make" else ""
    world.once_before_write(monkeypatch, lambda _: ada.http("DELETE", "/players/me"), sort)
    assert (acts[act]().status, ada.lasting_items()) == (401, [])


def test_forgetting_that_cannot_delete_a_board_can_be_asked_for_again(world, monkeypatch):
    ada = made(world, "daily").client

    def fail(_):
        raise Unavailable("throttled")

    world.once_before_write(monkeypatch, fail, DAILY)
    assert [ada.http("DELETE", "/players/me").status for _ in range(2)] == [503, 204]
    assert ada.lasting_items() == []


def listed(client):
    puzzles = client.http("GET", "/players/me/puzzles").body["puzzles"]
    return [(puzzle["maker_name"], puzzle["others_finished"]) for puzzle in puzzles]


def news(client):
    found = client.http("GET", "/players/me").body["challenge_news"]
    return [(own["puzzle_id"], own["name"]) for own in found]


def test_the_list_of_challenges_says_who_made_each_and_how_many_others_have_finished(world):
    ada, bo, cy = world.guest("Ada"), world.guest("Bo"), world.guest("Cy")
    made = Solver.making(ada)
    made.solve()
    world.wait(1000)
    Solver(cy, made.id).miss()
    assert (listed(ada), listed(cy)) == ([("Ada", 0)], [("Ada", 1)])
    Solver(bo, made.id).solve()
    assert listed(bo) == [("Ada", 1)]
    world.wait(1000)
    assert [listed(client) for client in (ada, bo, cy)] == [[("Ada", n)] for n in (1, 1, 2)]
    ada.http("DELETE", "/players/me")
    assert listed(bo) == [("Former player", 1)]


def test_a_maker_has_news_of_a_challenge_until_they_open_it_or_it_expires(world):
    ada, bo, cy = world.guest("Ada"), world.guest("Bo"), world.guest("Cy")
    first, second = Solver.making(ada), Solver.making(ada, word="crane", language="en")
    first.solve()
    world.wait(1000)
    assert news(ada) == []
    for client, made in ((bo, first), (bo, second), (cy, first)):
        Solver(client, made.id).solve()
        world.wait(1000)
    assert (news(ada), news(bo)) == ([(second.id, "Bo"), (first.id, "Cy")], [])
    first.get()
    assert news(ada) == [(second.id, "Bo")]
    world.wait(30 * DAY_MS)
    assert news(ada) == []


def test_a_long_break_is_cut_short_in_a_replay_and_stays_in_ones_own_pace(world):
    ada = Solver.making(world.guest())
    ada.miss(pause_ms=40_000)
    ada.miss(pause_ms=20 * 60_000)
    assert ada.solve(pause_ms=5000)["pace"] == [40_000, 1_240_000, 1_245_000]
    [replay] = Solver(world.guest(), ada.id).view["others"]
    assert [row["after_ms"] for row in replay["rows"]] == [40_000, 55_000, 60_000]
