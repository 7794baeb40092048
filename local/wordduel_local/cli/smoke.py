"""`wordduel smoke`: plays a real race from outside, and checks it against the published rules.

The figures here are written out, not imported, so that the server is not its own witness.
"""

import time
from collections import Counter
from contextlib import ExitStack, closing
from hashlib import sha256
from statistics import median

import wordduel_words
from wordduel_local.cli.client import Json, Player, call
from wordduel_local.errors import CheckFailed

CARD_MS, ROUND_MS, CLOSING_MS, REVEAL_MS = 2_600, 60_000, 20_000, 6_500
ORDER_BONUS = {1: 15, 2: 10, 3: 5}
ROWS = 6
LATEST_TIMER_MS = 5_000  # allows for a cold clock function
LATEST_LISTING_S = 30  # and for a cold consumers function


def smoke(url: str) -> None:
    config = call(url, "GET", "/config")
    _check("languages" in config, "/config does not look like Word Duel's")
    _passed(f"reached {url}, with {len(config['languages'])} languages")
    with ExitStack() as stack:
        players = [stack.enter_context(closing(Player(url, f"Smoke {n}"))) for n in (1, 2, 3)]
        _seat(players)
        _start(players)
        _refusals(players[0])
        _race(players)
        _finish(players)
        for player in players:
            player.send("leave")
            player.call("DELETE", "/players/me")
    trips = [trip for player in players for trip in player.round_trips_ms]
    print(
        f"Round trips of {len(trips)} messages: fastest {min(trips):.1f} ms, "
        f"median {median(trips):.1f} ms, slowest {max(trips):.1f} ms"
    )
    print("Smoke test passed.")


def _seat(players: list[Player]) -> None:
    options = {"language": "en", "rounds": 1, "round_seconds": ROUND_MS // 1000}
    invitation = players[0].call("POST", "/rooms", options)
    for number, player in enumerate(players):
        _check(_accepted(player.enter(invitation))["room"]["you"] == number, "a seat is wrong")
    _check(players[0].send("ping")["type"] == "pong", "a ping was not answered with a pong")
    _passed(f"{len(players)} players are seated in room {invitation['code']}")


def _start(players: list[Player]) -> None:
    card = _accepted(players[0].send("start"))
    _check_length("the round card", card["now"], card, CARD_MS)
    playing = _await_timer(players, card, "playing")
    _check_length("the round", card["room"]["phase_ends_at"], playing, ROUND_MS)


def _refusals(player: Player) -> None:
    for word, code in {
        "zzzzz": "not_a_word",
        "cat": "wrong_length",
        "cr4ne": "bad_letters",
    }.items():
        _check(player.guess(word).get("code") == code, f"{word} was not refused with {code}")
    _check(not _seat_of(player)["rows"], "a refused guess used a row")
    _passed("bad guesses are refused, and cost no row")


def _race(players: list[Player]) -> None:
    """Two players pool what they learn. The third stays idle, so the closing window runs out."""
    language = wordduel_words.load("en")
    candidates = list(language.answers)
    hunters = players[:2]
    for turn in range(2 * ROWS):
        hunter = hunters[turn % 2]
        word = _best_splitter(candidates)
        state = _accepted(hunter.guess(word))
        marks = _seat_of(hunter)["rows"][-1]["marks"]
        if marks == "GGGGG":
            break
        candidates = [candidate for candidate in candidates if _marks(word, candidate) == marks]
        _check(bool(candidates), "no answer fits the marks: are the server's lists this release's?")
    _check(state["room"]["phase"] == "closing", "the first solve did not open the closing window")
    _check_length("the closing window", state["now"], state, CLOSING_MS)
    second = _accepted(hunters[(turn + 1) % 2].guess(word))
    _check_length("after a second solve, the closing window", state["now"], second, CLOSING_MS)
    reveal = _await_timer(players, second, "reveal")
    _check_length("the reveal", second["room"]["phase_ends_at"], reveal, REVEAL_MS)
    _check(reveal["room"]["reveal"]["letters"] == word, "the revealed word is not the solved one")
    _check(_seat_of(hunter)["solve_order"] == 1, "the first solver was not placed first")


def _finish(players: list[Player]) -> None:
    room = _await_timer(players, players[0].state, "finished")["room"]
    salt, hidden = room["reveal"]["salt"], room["reveal"]["letters"]
    commitment = sha256(f"{salt}:{hidden}".encode()).hexdigest()
    totals = [_check_board(player, hidden) for player in players]
    for player in players:
        _check_frames(player, commitment)
    winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
    _check(sorted(room["result"]["winners"]) == winners, "the wrong seats won")
    _passed(f"marks, points {totals} and the winner are right for {hidden.upper()}")
    _passed("the commitment held, and nobody saw a rival's letters")
    record = players[0].call("GET", f"/matches/{room['match_id']}")
    _check(record["result"] == room["result"], "the match record has another result")
    review = players[0].call("GET", f"/matches/{room['match_id']}/analysis")
    moves = review["rounds"][0]["moves"]
    _check(len(moves) == len(_seat_of(players[0])["rows"]), "the analysis misses a move")
    _passed("the match was recorded and analysed")
    _await_listing(players[0], room["match_id"])


def _await_listing(player: Player, match_id: str) -> None:
    give_up = time.monotonic() + LATEST_LISTING_S
    while not (listed := player.call("GET", "/players/me/matches")["matches"]):
        _check(time.monotonic() < give_up, "the match was not listed: are its consumers running?")
        time.sleep(0.5)
    _check(listed[0]["match_id"] == match_id, "another match was listed")
    _passed("its event put it in the player's list")


def _check_board(player: Player, hidden: str) -> int:
    seat = _seat_of(player)
    for row in seat["rows"]:
        _check(row["marks"] == _marks(row["letters"], hidden), f"wrong marks: {row}")
    order = seat["solve_order"]
    points = 70 - 10 * len(seat["rows"]) + ORDER_BONUS[order] if order else 0
    _check(seat["points"] == seat["total"] == points, f"{player.name} should have {points} points")
    return points


def _check_frames(player: Player, commitment: str) -> None:
    for room in (frame["room"] for frame in player.frames if frame["type"] == "state"):
        _check(room["commitment"] in (None, commitment), "the word changed during the round")
        _check(room["reveal"] is None or room["phase"] in ("reveal", "finished"), "an early reveal")
        rivals = [seat for seat in room["seats"] if seat["seat"] != room["you"]]
        letters = [row["letters"] for seat in rivals for row in seat["rows"]]
        _check(not any(letters), f"{player.name} was shown a rival's letters")


def _await_timer(players: list[Player], before: Json, phase: str) -> Json:
    due_ms = before["room"]["phase_ends_at"]
    within_s = (due_ms - before["now"] + 2 * LATEST_TIMER_MS) / 1000
    state, *_ = [player.wait_for_phase(phase, within_s) for player in players]
    late_ms = state["now"] - due_ms
    _check(0 <= late_ms <= LATEST_TIMER_MS, f"the {phase} phase began {late_ms} ms late")
    _passed(f"a timer ended the {before['room']['phase']} phase, {late_ms} ms after it was due")
    return state


def _check_length(what: str, from_ms: int, state: Json, length_ms: int) -> None:
    lasts_ms = state["room"]["phase_ends_at"] - from_ms
    _check(lasts_ms == length_ms, f"{what} lasts {lasts_ms} ms, not {length_ms}")


def _marks(guess: str, hidden: str) -> str:
    spare = Counter(letter for tile, letter in zip(guess, hidden, strict=True) if tile != letter)
    marks = ""
    for tile, letter in zip(guess, hidden, strict=True):
        spare[tile] -= tile != letter
        marks += "G" if tile == letter else "A" if spare[tile] >= 0 else "-"
    return marks


def _best_splitter(candidates: list[str]) -> str:
    sample = candidates[:: len(candidates) // 40 + 1]
    return max(sample, key=lambda word: len({_marks(word, other) for other in candidates}))


def _seat_of(player: Player) -> Json:
    seats: list[Json] = player.room["seats"]
    return next(seat for seat in seats if seat["seat"] == player.room["you"])


def _accepted(reply: Json) -> Json:
    _check(reply["type"] == "state", f"refused with {reply.get('code')}: {reply.get('message')}")
    return reply


def _check(holds: bool, complaint: str) -> None:
    if not holds:
        raise CheckFailed(f"Smoke test failed: {complaint}")


def _passed(what: str) -> None:
    print(f"ok  {what}", flush=True)
