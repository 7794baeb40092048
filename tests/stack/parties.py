"""A class's party on a deployed stack. After the host's one `start`, only guesses are sent."""

from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from tests.stack.plays import accepted, await_deadlines

PLAYERS = 30
AT_ONCE = 5  # The emulator starts a process for each.
WORDS = ["école", "gwénn"]  # The dictionary lacks the second.
MISS = "avion"
NEW_NAME = "Zoë"


class Party(NamedTuple):
    host: object
    screen: object
    players: list


def gather(stack):
    host, screen = stack.guest("Host"), stack.guest("Wall")
    file = b64encode("\r\n".join(WORDS).encode("cp1252")).decode()
    words = host.call("POST", "/word-lists/read", {"language": "fr", "file": file})["words"]
    options = {"language": "fr", "words": words, "pace": "auto", "round_seconds": 60}
    invitation = host.call("POST", "/parties", options)
    accepted(host.enter(invitation))
    accepted(screen.enter(invitation, "watch"))
    players = [stack.guest(f"Pupil {number}") for number in range(PLAYERS)]
    together(players, lambda player: player.enter(invitation))
    accepted(host.send("rename", player_id=players[0].room["you"]["player_id"], name=NEW_NAME))
    return Party(host, screen, players)


def play(stack, party):
    """In round 1 the first few miss and then solve, and the clock runs out on the rest.
    In round 2 everyone solves at the first try."""
    host, screen, players = party
    everyone, quick = [host, screen, *players], players[:AT_ONCE]
    first, second = (letters for letters, _ in stack.stored_party(host.code).words)
    accepted(host.send("start"))
    await_deadlines(everyone, "playing")
    together(quick, lambda player: player.guess(MISS))
    together(quick, lambda player: player.guess(first))
    await_deadlines(everyone, "reveal", "card", "playing")
    together(players, lambda player: player.guess(second))
    host.wait_for_phase("reveal")
    await_deadlines(everyone, "finished")
    return party


def together(players, send):
    with ThreadPoolExecutor(AT_ONCE) as pool:
        for reply in pool.map(send, players):
            accepted(reply)
