"""Closing, blocking and pausing."""

import pytest

import wordduel_words
from tests.support.parties import Attendee, begin_round, gathered, playing
from tests.support.world import World
from wordduel.features.puzzles.items import PUZZLES

TODAY = "daily-en-2026-12-23"


def outcome(reply):
    return reply.get("code", "ok")


def test_closing_a_rated_match_tells_everyone_and_costs_nobody_their_rating(host, world):
    ada, bo = world.quick(world.veteran(), world.veteran(), mode="duel")
    assert ada.room["rated"]
    assert host.admin("close", ada.code.lower()) == {"code": ada.code, "kind": "room"}
    assert [player.frames[-1]["code"] for player in (ada, bo)] == ["no_such_room"] * 2
    assert (outcome(ada.guess("crane")), outcome(bo.come_back())) == (
        "no_such_room",
        "no_such_room",
    )
    world.wait(600_000)
    assert ada.stats("duel") == {"played": 0, "won": 0, "rating": None}


def test_closing_a_room_keeps_a_match_that_was_decided(host, world):
    ada, _ = world.playing(mode="duel")
    ada.resign()
    host.admin("close", ada.code)
    world.wait(1)
    assert len(ada.matches()) == 1


def test_closing_a_party_ends_it_with_its_results(host, world):
    teacher, ada, _ = playing(world)
    ada.solve()
    assert host.text("close", ada.code) == f"The party {ada.code} is closed.\n"
    assert (ada.room["phase"], teacher.results()["standings"][0]["total"]) == ("finished", 75)
    assert outcome(Attendee.new(world).join(ada.code)) == "no_such_room"


@pytest.mark.parametrize("code", ["K7QF2M", "nonsense"])
def test_closing_nothing_is_refused(host, code):
    assert "code" in host.refusal("close", code)


def words_hidden(world, block=lambda round_: None):
    """In a race, a party, a practice puzzle and a daily word. `block` comes before each draw."""
    ada, bo = world.playing(rounds=3)
    teacher, _ = gathered(world, 1)

    def next_round():
        ada.solve()
        bo.solve()
        world.wait_for(ada, "card")
        return ada.hidden

    def puzzle(id_):
        return PUZZLES.read(world.ports, id_).value.letters

    draws = [
        next_round,
        lambda: begin_round(teacher) or teacher.hidden,
        lambda: puzzle(ada.http("POST", "/puzzles", {}).body["puzzle_id"]),
        lambda: puzzle(ada.http("GET", f"/puzzles/{TODAY}").body["puzzle_id"]),
    ]
    return [block(number) or draw() for number, draw in enumerate(draws)]


def test_a_word_that_was_about_to_be_drawn_is_not_once_it_is_blocked(host, world, new_host):
    fated = words_hidden(World())
    assert words_hidden(new_host("sqlite").world) == fated

    def block(number):
        host.admin("block", "word", "en", fated[number].upper())

    drawn = words_hidden(world, block)
    assert set(drawn) <= set(wordduel_words.load("en").answers) - set(fated)


def test_a_blocked_word_cannot_be_chosen_but_can_be_guessed_until_it_is_unblocked(host, world):
    ada, bo = world.playing(language="fr")
    own = {"language": "fr", "word": "eleve"}
    earlier = f"/puzzles/{ada.http('POST', '/puzzles', own).body['puzzle_id']}"
    assert host.admin("block", "word", "fr", "ÉLÈVE")["blocked"]
    assert (outcome(ada.guess("eleve")), bo.http("GET", earlier).status) == ("ok", 404)
    assert bo.http("POST", f"{earlier}/guesses", {"word": "eleve", "row": 1}).status == 404
    for refused in (
        ada.http("POST", "/puzzles", own),
        ada.http("POST", "/parties", {"language": "fr", "words": ["élève"]}),
    ):
        assert (refused.status, "blocked" in refused.body["detail"]) == (422, True)
    read = ada.http("POST", "/word-lists/read", {"language": "fr", "text": "élève\ntable"}).body
    assert (read["words"], read["skipped"][0]["reason"]) == (["table"], "blocked")
    assert ada.http("POST", "/parties", {"language": "en", "words": ["eleve"]}).status == 201
    assert host.admin("status")["words"] == {"fr": ["élève"]}
    host.admin("unblock", "word", "fr", "eleve")
    assert (ada.http("POST", "/puzzles", own).status, bo.http("GET", earlier).status) == (201, 200)
    assert "is not blocked" in host.refusal("unblock", "word", "fr", "eleve")


def test_a_daily_word_that_is_already_drawn_stays_and_the_operator_is_told(host, world):
    commitment = world.guest().http("GET", f"/puzzles/{TODAY}").body["commitment"]
    word = PUZZLES.read(world.ports, TODAY).value.letters
    assert "stays the daily word of 2026-12-23" in host.text("block", "word", "en", word)
    assert world.guest().http("GET", f"/puzzles/{TODAY}").body["commitment"] == commitment


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["word", "en", "at"], "2 tiles, not 3 to 12"),
        (["word", "en", "слово"], "not a letter in English"),
        (["word", "xx", "crane"], "invalid choice"),
        (["name", " - "], "give letters"),
        (["name", "C#"], "comes to 'c'"),
    ],
)
def test_what_could_never_match_or_nearly_always_is_not_blocked(host, arguments, cause):
    assert cause in host.refusal("block", *arguments)
    assert (host.admin("status")["words"], host.admin("status")["names"]) == ({}, [])


def test_a_blocked_name_is_refused_wherever_one_is_chosen_and_through_disguises(host, world):
    teacher, ada = gathered(world, 1)
    assert host.admin("block", "name", "Mr. Smith") == {"text": "mrsmith", "blocked": True}
    for name in (
        "mr smith",
        "I hate MrSmith",
        "Mr Sm1th",
        "Mrr Smiiith",
        "Mr Smíth",
        "Mr S\u200bmith",
        "Мr Smіth",
    ):
        assert world.http("POST", "/players", {"name": name}).status == 422, name
    assert ada.http("PATCH", "/players/me", {"name": "mr_smith"}).status == 422
    assert outcome(teacher.send("rename", player_id=ada.player_id, name="Mr Smith")) == "invalid"
    assert world.http("POST", "/players", {"name": "Smith"}).status == 201
    assert "Blocked in names: mrsmith" in host.text("status")
    host.admin("unblock", "name", "MR SMITH")
    assert world.http("POST", "/players", {"name": "Mr Smith"}).status == 201
    assert "is not blocked" in host.refusal("unblock", "name", "Mr Smith")


def test_a_pause_stops_all_new_play_until_it_is_lifted(host, world):
    again, _ = world.finished()
    waiting, _ = world.lobby()
    teacher, _ = gathered(world, 1)

    def attempts():
        posts = [
            again.http("POST", path) for path in ("/rooms", "/quick-match", "/parties", "/puzzles")
        ]
        replies = [reply.body for reply in (*posts, again.http("GET", f"/puzzles/{TODAY}"))]
        replies += [again.send("rematch"), waiting.send("start"), teacher.send("start")]
        return [reply.get("code") == "site_paused" for reply in replies]

    assert host.admin("pause") == {"paused": True}
    assert (attempts(), again.http("POST", "/rooms").status) == ([True] * 8, 503)
    assert host.admin("status")["paused"]
    assert host.admin("resume") == {"paused": False}
    assert attempts() == [False] * 8


def test_what_is_running_finishes_during_a_pause(host, world):
    ada, bo = world.lobby(rounds=3)
    teacher, pupil = playing(world, 1, rounds=2)
    ada.send("start")
    start = ada.last_message
    ada.http("POST", f"/puzzles/{TODAY}/guesses", {"word": "aahed", "row": 1})
    host.admin("pause")
    assert (outcome(ada.resend(start)), outcome(bo.come_back())) == ("ok", "ok")
    pupil.solve()
    assert outcome(teacher.send("start")) == "ok"
    assert len(ada.http("GET", f"/puzzles/{TODAY}").body["rows"]) == 1
    world.wait_for(ada, "finished")
    assert len(ada.room["past_rounds"]) == 3
