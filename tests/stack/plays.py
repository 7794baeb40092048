"""Matches played on a deployed stack, for the tests to examine afterwards.

Nobody sends `sync`, and nobody sends anything while a deadline is awaited: only a timer can
move these matches on.
"""

import time
from itertools import pairwise

import wordduel_words
from tests.support.client import VIEWS

# Far more than a timer should be late, since the emulator starts functions slowly.
PATIENCE_S = 45


def race(stack):
    """Round 1 runs out of time, round 2's closing window does, and round 3 ends early."""
    ada, bob = start_match(stack, rounds=3, round_seconds=60)
    miss(ada)
    miss(bob)
    await_deadlines([ada, bob], "reveal", "card", "playing")
    solve(stack, ada)
    await_deadlines([ada, bob], "reveal", "card", "playing")
    miss(ada)
    solve(stack, bob)
    solve(stack, ada)
    await_deadlines([ada, bob], "finished")
    return ada, bob


def duel(stack):
    """The first mover lets the turn pass; after one miss by the other, they win."""
    players = start_match(stack, mode="duel")
    first, second = sorted(players, key=lambda player: player.room["you"] != player.room["turn"])
    skipped = first.room["turn"]
    for player in players:
        player.wait_for("a skip", lambda room: room["turn"] != skipped, 45 + PATIENCE_S)
    miss(second)
    solve(stack, first)
    second.wait_for_phase("reveal")
    await_deadlines([first, second], "finished")
    return first, second


def quick_match(stack):
    """One newcomer, who waits for every bot to move, and then solves."""
    ada = stack.guest("Ada")
    accepted(ada.enter(ada.call("POST", "/quick-match", {"language": "en"})))
    await_deadlines([ada], "card", "playing")

    def every_bot_moved(room):
        return all(seat["rows"] for seat in room["seats"] if seat["bot"])

    ada.wait_for("a row from every bot", every_bot_moved, 60)
    solve(stack, ada)
    ada.wait_for_phase("finished", 20 + 7 + PATIENCE_S)
    return ada


def rated_duel(stack):
    """Two strangers by quick match. Returns the winner, then the one who resigned."""
    ada, bob = players = stack.guest("Ada"), stack.guest("Bob")
    # Both have their seats before either joins, so the lobby cannot run out between them.
    tickets = [player.call("POST", "/quick-match", {"mode": "duel"}) for player in players]
    for player, ticket in zip(players, tickets, strict=True):
        accepted(player.enter(ticket))
    await_deadlines([bob, ada], "playing")
    lose_to(bob, ada)
    await_deadlines([bob, ada], "finished")
    return players


def lose_to(loser, winner):
    """They resign after the two guesses that make a duel count."""
    for _ in range(4):
        room = loser.send("sync")["room"]
        miss(loser if room["turn"] == room["you"] else winner)
    accepted(loser.send("resign", round_id=loser.room["round_id"]))


def resigned_duel(stack):
    """Returns in its reveal."""
    ada, bob = start_match(stack, mode="duel")
    miss(ada if ada.room["turn"] == 0 else bob)
    accepted(ada.send("resign", round_id=ada.room["round_id"]))
    return ada, bob


def listed(player):
    return [match["match_id"] for match in player.call("GET", "/players/me/matches")["matches"]]


def start_match(stack, **options):
    players = stack.guest("Ada"), stack.guest("Bob")
    invitation = players[0].call("POST", "/rooms", {"language": "en", **options})
    for player in players:
        accepted(player.enter(invitation))
    accepted(players[0].send("start"))
    await_deadlines(players, "playing")
    return players


def await_deadlines(players, *phases):
    """The first player must have seen the latest change."""
    for phase in phases:
        remaining_s = (players[0].room["phase_ends_at"] - players[0].state["now"]) / 1000
        for player in players:
            player.wait_for_phase(phase, remaining_s + PATIENCE_S)


def hidden_word(stack, player):
    return stack.stored_room(player.code).match.round.letters


def solve(stack, player):
    accepted(player.guess(hidden_word(stack, player)))


def miss(player):
    """Plays a word that is no answer, and that this player's rival will not also choose."""
    english = wordduel_words.load("en")
    never_hidden = sorted(set(english.guesses) - set(english.answers))
    accepted(player.guess(never_hidden[len(player.frames) * 2 + player.room["you"]]))


def accepted(reply):
    assert reply["type"] in VIEWS, f"refused: {reply}"
    return reply


def transitions(stack, player):
    """Each change of phase or turn that the player saw: (from, to, by "timer" or "player")."""
    time.sleep(1)  # An execution succeeds a moment after its push arrives.
    timers = stack.timers(player.code)
    states = sorted((f for f in player.frames if f["type"] in VIEWS), key=lambda f: f["version"])
    seen = []
    for before, after in pairwise(states):
        old, new = (state[VIEWS[state["type"]]] for state in (before, after))
        if (old["phase"], old.get("turn_id")) != (new["phase"], new.get("turn_id")):
            due_ms = old["phase_ends_at"]
            pushed = "reply_to" not in after
            timed = pushed and timers.get(due_ms) == "SUCCEEDED" and after["now"] >= due_ms
            seen.append((old["phase"], new["phase"], "timer" if timed else "player"))
    return seen
