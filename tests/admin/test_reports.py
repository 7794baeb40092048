"""What players report, as the operator sees it."""

from wordduel.game.durations import DAY_MS


def report(by, about, reason="cheating"):
    return by.http("POST", "/reports", {"player_id": about.player_id, "reason": reason})


def own_accuracy(player):
    review = player.http("GET", f"/matches/{player.room['match_id']}/analysis").body
    return review["seats"][player.room["you"]]["accuracy"]


def played(world):
    ada, bo = world.playing(rounds=1)
    bo.miss(2)
    ada.miss()
    ada.solve()
    world.wait_for(ada, "finished")
    return ada, bo


def test_reports_are_grouped_by_player_with_the_accuracy_of_their_reviews(host, world):
    ada, bo = played(world)
    cy = world.guest("Cy")
    for by, about, reason in [(bo, ada, "cheating"), (cy, ada, "cheating"), (cy, ada, "name")] * 2:
        assert report(by, about, reason).status == 202
    report(ada, cy, "name")
    cy.http("PATCH", "/players/me", {"name": "Innocent"})
    first, second = host.admin("reports")["players"]
    assert (first["player_id"], first["reasons"]) == (ada.player_id, {"name": 1, "cheating": 2})
    assert (first["accuracy"], first["reviews"]) == (own_accuracy(ada), 1)
    assert (second["name"], second["accuracy"]) == ("Innocent", None)
    made = {"reason": "name", "name": "Cy", "own_name": "Cy", "confirmed": True, "at": world.now}
    assert second["reports"] == [made]
    assert "Innocent (was Cy)" in host.text("reports")
    assert "1 of 2 reported players" in host.text("reports", "--limit", 1)


def test_the_banned_go_last_and_reports_can_be_dismissed_or_lapse(host, world):
    ada, bo, cy = (world.guest(name) for name in ("Ada", "Bo", "Cy"))
    for by, about in ((bo, ada), (cy, ada), (cy, bo)):
        report(by, about)
    host.admin("ban", ada.player_id)
    assert [player["name"] for player in host.admin("reports")["players"]] == ["Bo", "Ada"]
    assert host.admin("dismiss", bo.player_id)["dismissed"] == 1
    assert [player["name"] for player in host.admin("reports")["players"]] == ["Ada"]
    world.wait(30 * DAY_MS + 1000)
    assert host.text("reports") == "No player is reported.\n"


def test_show_has_a_players_matches_reports_and_what_was_done_to_them(host, world):
    ada, bo = played(world)
    report(bo, ada)
    host.admin("unlist", ada.player_id, "--note", "too good")
    host.admin("ban", bo.player_id)
    shown = host.admin("show", ada.player_id)
    [match], [entry] = shown["matches"], shown["log"]
    assert (match["accuracy"], match["rank"], match["solved_in"]) == (own_accuracy(ada), 1, [2])
    assert (shown["room"], len(shown["reports"]), entry["note"]) == (ada.code, 1, "too good")
    text = host.text("show", ada.player_id)
    for part in ("Player 0", "unlisted", "1 played, 1 won", "race en", "cheating", "too good"):
        assert part in text


def test_a_reported_program_is_shown_as_one(host, world):
    robo = world.program("Robo")
    world.guest().http("POST", "/reports", {"player_id": robo.player_id, "reason": "cheating"})
    for look in (["reports"], ["find", "Robo"], ["show", robo.player_id]):
        assert "program" in host.text(*look), look
