"""A daily word and a challenge, through the gateway, both REST functions and the stream."""

from datetime import UTC, datetime

import pytest

from tests.support.live import eventually
from wordduel_local.errors import CheckFailed

# Never hidden, so that the daily word outlasts them.
MISSES = ["cwtch", "vozhd", "fjeld", "waqfs", "glyph", "kudzu"]


def play(player, puzzle_id, words):
    for row, word in enumerate(words, 1):
        puzzle = player.call("POST", f"/puzzles/{puzzle_id}/guesses", {"word": word, "row": row})
    return puzzle


def test_two_players_get_one_daily_word_and_the_stream_counts_them(stack):
    ada, bob = stack.guest("Ada"), stack.guest("Bob")
    daily = f"daily-en-{datetime.now(UTC).date()}"
    word = play(ada, daily, MISSES)["reveal"]["letters"]
    with pytest.raises(CheckFailed, match="404"):
        bob.call("GET", f"/puzzles/{daily}/analysis")
    assert play(bob, daily, [MISSES[0], word])["streak"] == 1
    eventually(lambda: ada.call("GET", f"/puzzles/{daily}")["solved_in"] == [0, 1, 0, 0, 0, 0, 1])
    assert len(bob.call("GET", f"/puzzles/{daily}/analysis")["rounds"][0]["moves"]) == 2
    tried = bob.call("POST", f"/puzzles/{daily}/tries", {"round": 1, "row": 1, "word": word})
    assert tried["marks"] == "GGGGG"


def test_a_challenges_maker_sees_who_took_it_until_they_are_forgotten(stack):
    ada, bob = stack.guest("Ada"), stack.guest("Bob")
    made = ada.call("POST", "/puzzles", {"language": "en", "word": "crane"})["puzzle_id"]
    assert play(bob, made, ["crate", "crane"])["others"][0]["name"] == "Ada"
    [other] = eventually(lambda: ada.call("GET", f"/puzzles/{made}")["others"])
    assert [row["marks"] for row in other["rows"]] == ["GGG-G", "GGGGG"]
    assert bob.call("GET", "/players/me/export")["puzzles"][0]["solved"]
    bob.call("DELETE", "/players/me")
    assert ada.call("GET", f"/puzzles/{made}")["others"] == []
