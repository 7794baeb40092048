"""A group, through the gateway, the REST function and the stream."""

from datetime import UTC, datetime

from tests.stack.test_puzzles import play
from tests.support.live import eventually
from wordduel_words import load


def test_the_stream_fills_a_groups_table_and_a_forgotten_member_leaves_it(stack):
    ada, bob, cy = (stack.guest(name) for name in ("Ada", "Bob", "Cy"))
    group = ada.call("POST", "/groups", {"name": "Us", "language": "fr", "time_zone": "Asia/Seoul"})
    path, today, french = f"/groups/{group['group_id']}", datetime.now(UTC).date(), load("fr")
    for player in (bob, cy):
        player.call("POST", "/groups/join", {"code": group["invite_code"], "time_zone": "UTC"})
    misses = [word for word in french.guesses[:100] if word not in french.answers][:6]
    word = play(bob, f"daily-fr-{today}", misses)["reveal"]["letters"]
    play(cy, f"daily-fr-{today}", [misses[0], word])

    def table():
        """Ada has not played, so all of this has come by the consumer."""
        standings = ada.call("GET", f"{path}/weeks/{today:%G-W%V}")["standings"]
        return [(own["name"], own["points"]) for own in standings if own["played"]]

    eventually(lambda: table() == [("Cy", 50), ("Bob", 0)])
    assert [own["marks"] for own in ada.call("GET", f"{path}/days/{today}")["results"]] == [
        None
    ] * 2
    assert len(bob.call("GET", f"{path}/days/{today}")["results"][0]["marks"]) == 2
    eventually(lambda: ada.call("GET", "/players/me")["groups"][0]["news"]["kind"] == "played")
    cy.call("DELETE", "/players/me")
    assert table() == [("Bob", 0)]
    ada.call("DELETE", path)
    assert bob.call("GET", "/players/me/groups") == {"groups": []}
