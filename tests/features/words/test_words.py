"""A language's lists, the words that players vouch for, and those that the operator allows."""

import pytest

import wordduel_words
from tests.support import parties
from tests.support.classes import Classroom
from tests.support.puzzles import Solver
from tests.support.slow_duels import Slow
from tests.support.webhooks import site_of
from wordduel.features.words.suggestions import MOST_COUNTED, SUGGESTIONS
from wordduel.game.durations import DAY_MS
from wordduel_local.admin import words
from wordduel_words.blocklist import HOSTS_CANNOT, INNOCENT, parse
from wordduel_words.catalogue import DATA
from wordduel_words.word_files import read_entries

NEW = "qwxyz"
TODAY = "daily-en-2026-12-23"


def suggest(client, word, language="en"):
    return client.http("POST", f"/languages/{language}/suggestions", {"word": word})


def waiting(world):
    found = words.suggestions(site_of(world), 30, None).data["words"]
    return [(own["language"], own["word"], own["players"]) for own in found]


def allow(world, word=NEW):
    words.allow(site_of(world), "en", word)


@pytest.mark.parametrize("code", wordduel_words.codes())
def test_the_lists_are_the_tiles_that_the_game_hides_and_accepts(world, code):
    language, reply = wordduel_words.load(code), world.http("GET", f"/languages/{code}/words")
    assert reply.body == {"answers": list(language.answers), "guesses": list(language.guesses)}
    assert {len(word) for word in reply.body["guesses"]} == {5}
    assert len(str(reply.body).encode()) < 500_000
    assert reply.headers["cache-control"] == "public, max-age=3600"


def test_an_unknown_language_is_not_found(world):
    reply = world.http("GET", "/languages/zz/words")
    assert (reply.status, reply.headers["cache-control"]) == (404, "no-store")
    assert suggest(world.guest(), NEW, "zz").status == 404


def test_words_are_ranked_by_how_many_players_vouch_for_them(world):
    ada, bo = world.guest(), world.guest()
    assert [suggest(ada, typed).status for typed in (NEW, "QWXYZ", " qwxyz ")] == [202] * 3
    for client in (ada, bo):
        assert suggest(client, "ÑÁÑAQ", "es").body == {"letters": "ñañaq"}
    assert waiting(world) == [("es", "ñañaq", 2), ("en", NEW, 1)]
    world.wait(91 * DAY_MS)
    assert waiting(world) == []


@pytest.mark.parametrize(
    ("word", "code"),
    [("crane", "invalid"), ("qwxy", "wrong_length"), ("<b>x!", "bad_letters"), (5, "invalid")],
)
def test_only_a_word_that_would_be_refused_as_no_word_is_taken(world, word, code):
    reply = suggest(world.guest(), word)
    assert (reply.status, reply.body["code"], waiting(world)) == (422, code, [])


def five_tile_slurs():
    for code in wordduel_words.codes():
        lines = read_entries(DATA / code / "slurs.txt")
        for entry in parse(own.removeprefix(HOSTS_CANNOT) for own in lines):
            word = entry.text.strip("*")
            if entry.role != INNOCENT and len(wordduel_words.load(code).fold(word) or "") == 5:
                yield code, word


def test_no_slur_can_be_suggested(world):
    statuses = [
        suggest(world.guest(), word.upper(), code).status for code, word in five_tile_slurs()
    ]
    assert (len(statuses) > 50, set(statuses), waiting(world)) == (True, {422}, [])


def test_a_player_has_ten_in_a_row_and_a_word_stays_small(world):
    ada = world.guest()
    assert [suggest(ada, f"qwxy{c}").status for c in "abcdefghijk"] == [202] * 10 + [429]
    for _ in range(MOST_COUNTED + 5):
        suggest(world.guest(), NEW)
    assert waiting(world)[0] == ("en", NEW, MOST_COUNTED)
    assert len(world.ports.store.read(SUGGESTIONS.key("en", NEW)).body) < 900


def in_a_race(world):
    ada, _ = world.playing()
    return lambda word: ada.guess(word).get("code")


def in_a_duel(world):
    players = world.playing(mode="duel")
    return lambda word: players[players[0].room["turn"]].guess(word).get("code")


def in_a_party(world):
    _, pupil = parties.playing(world, 1)
    return lambda word: pupil.guess(word).get("code")


def at_the_daily_word(world):
    solver = Solver(world.guest(), TODAY)
    return lambda word: solver.guess(word).body.get("code")


def at_homework(world):
    room = Classroom(world, "Anna")
    solver = room.set(["crane"]).solvers(room.pupils[0])["crane"]
    return lambda word: solver.guess(word).body.get("code")


def in_a_slow_duel(world):
    duel = Slow.between(world.guest(), world.guest())
    return lambda word: duel.guess(duel.mover, word).body.get("code")


KINDS_OF_PLAY = [in_a_race, in_a_duel, in_a_party, at_the_daily_word, at_homework, in_a_slow_duel]


@pytest.mark.parametrize("begin", KINDS_OF_PLAY)
def test_a_word_is_allowed_and_taken_back_at_once_in_mid_round(world, begin):
    refusal_of = begin(world)
    assert refusal_of(NEW) == "not_a_word"
    allow(world)
    allow(world, "zyxwq")
    assert refusal_of(NEW) is None
    words.disallow(site_of(world), "en", "zyxwq")
    assert refusal_of("zyxwq") == "not_a_word"


@pytest.mark.parametrize("begin", KINDS_OF_PLAY)
def test_only_a_refused_guess_pays_a_read_for_it(world, begin, monkeypatch):
    refusal_of, store, keys = begin(world), world.ports.store, []
    allow(world)
    read = store.read
    monkeypatch.setattr(store, "read", lambda key: keys.append(key.prefix) or read(key))
    assert (refusal_of("xylyl"), keys.count("allowed")) == (None, 0)
    assert (refusal_of("zyxwq"), keys.count("allowed")) == ("not_a_word", 1)


def test_an_allowed_word_is_listed_as_a_guess_and_is_never_hidden(world):
    ada = world.guest()
    suggest(ada, NEW)
    allow(world)
    lists = world.http("GET", "/languages/en/words").body
    assert (NEW in lists["guesses"], NEW in lists["answers"]) == (True, False)
    assert lists["guesses"] == sorted(lists["guesses"])
    reply = ada.http("POST", "/puzzles", {"language": "en", "word": NEW})
    assert (reply.status, "guessed but not hidden" in reply.body["message"]) == (422, True)
    assert (waiting(world), suggest(ada, NEW).status) == ([], 422)
    assert Solver.making(ada, language="es").guess(NEW).body["code"] == "not_a_word"


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_bots_play_on_and_a_review_values_it_even_once_it_is_taken_back(world, mode):
    for word in (NEW, "zyxwq"):
        allow(world, word)
    [ada] = world.lobby(1, mode=mode, **({"rounds": 1} if mode == "race" else {}))
    ada.send("addbot", level="hard")
    ada.send("start")
    world.wait_for(ada, "playing")
    while ada.room.get("turn", 0) != 0:
        world.wait(1_000)
    assert "code" not in ada.guess(NEW)
    world.wait_for(ada, "finished")
    words.disallow(site_of(world), "en", NEW)
    path = f"/matches/{ada.room['match_id']}"
    moves = ada.http("GET", f"{path}/analysis").body["rounds"][0]["moves"]
    row = [move["letters"] for move in moves].index(NEW) + 1
    tried = ada.http("POST", f"{path}/tries", {"round": 1, "row": row, "word": "zyxwq"})
    assert tried.body["letters"] == "zyxwq"
    assert len(ada.record()["rounds"][0]["rows"]) > row
