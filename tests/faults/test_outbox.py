"""On one machine, an event waits in SQLite until its consumers have had it."""

from tests.faults.servers import StillServer
from tests.support.live import eventually, players_of, seat_players
from wordduel_local.server import outbox


def resigned_duel(ada, bo):
    invitation = ada.call("POST", "/rooms", {"mode": "duel"})
    for player in (ada, bo):
        player.enter(invitation)
    ada.send("start")
    assert ada.send("resign", round_id=ada.room["round_id"])["room"]["phase"] == "reveal"
    return ada


def refuse_to_list(server, player):
    player_id = player.call("GET", "/players/me")["player_id"]
    server.sql(
        f"""CREATE TRIGGER no BEFORE INSERT ON items WHEN NEW.pk = 'matches#{player_id}'
            BEGIN SELECT RAISE(ABORT, 'no'); END"""
    )
    return player


def listed(player):
    return player.call("GET", "/players/me/matches")["matches"]


def test_an_event_that_keeps_failing_holds_up_no_other_and_is_tried_again(
    server, new_player, monkeypatch
):
    monkeypatch.setattr(outbox, "FIRST_RETRY_S", 0.01)
    stuck = resigned_duel(refuse_to_list(server, new_player()), new_player())
    other = resigned_duel(new_player(), new_player())
    eventually(lambda: listed(other))
    assert listed(stuck) == []
    server.sql("DROP TRIGGER no")
    server.await_consumers()
    assert len(listed(stuck)) == 1


def test_an_event_that_the_server_stopped_short_of_is_delivered_at_its_next_start(tmp_path):
    with StillServer(tmp_path) as server, players_of(server) as new_player:
        ada = resigned_duel(refuse_to_list(server, new_player()), new_player())
    later = StillServer(tmp_path)
    later.sql("DROP TRIGGER no")
    assert len(later.sql("SELECT * FROM outbox")) == 1
    with later:
        later.await_consumers()
        ada.url = later.url
        assert len(listed(ada)) == 1


def test_a_match_is_not_decided_without_its_row_in_the_outbox(server, new_player):
    ada, _ = seat_players(new_player, 2, mode="duel")
    round_id = ada.send("start")["room"]["round_id"]
    server.sql("CREATE TRIGGER no BEFORE INSERT ON outbox BEGIN SELECT RAISE(ABORT, 'no'); END")
    assert ada.send("resign", round_id=round_id)["code"] == "try_again"
    assert server.room(ada.code).phase == "card"
    assert server.sql("SELECT pk FROM items WHERE pk LIKE 'match%'") == []
