"""A group through the sample events."""

from tests.support.puzzles import hidden_in
from wordduel_functions import wiring
from wordduel_local.admin.sites import table_named

DAILY = "daily-en-2026-12-23"


def test_a_group_is_made_played_in_and_deleted_with_nothing_secret_in_the_logs(aws):
    ada, bo = aws.guest("ada"), aws.guest("bo")
    group = aws.rest("rest/create-group", **ada)
    ids = {"group_id": group["group_id"], "invite_code": group["invite_code"], "puzzle_id": DAILY}
    assert aws.rest("rest/preview-group", **ids)["name"] == "The office"
    ids["player_id"] = aws.rest("rest/join-group", **bo, **ids)["members"][1]["player_id"]
    ada, bo = ada | ids, bo | ids
    aws.rest("rest/puzzle", **bo)
    aws.rest("rest/puzzle-guess", **bo, word=hidden_in(wiring.ports(), DAILY).letters)
    [event] = [e for e in table_named("wordduel").scan("event#") if e.key.sort == "PuzzleFinished"]
    aws.invoke("consumers/puzzle-finished", event_id=event.key.id)

    page = aws.rest("rest/group-page", **ada)
    assert page["week"]["standings"][0]["points"] == 60
    parts = [aws.rest(f"rest/{name}", **ada) for name in ("group", "group-day", "group-week")]
    assert parts == [page["group"], page["day"], page["week"]]
    assert aws.rest("rest/puzzle-groups", **ada)["groups"][0]["day"] == page["day"]
    aws.rest("rest/invite-group", **bo, room_code=aws.rest("rest/create-room", **bo)["code"])
    assert len(aws.rest("rest/my-groups", **ada)["groups"][0]["offers"]) == 1
    assert aws.rest("rest/group-qr", **ada)["qr"]
    for name in ("report-group", "report-member", "update-group", "keep-out", "clear-kept-out"):
        aws.rest(f"rest/{name}", **ada)
    aws.rest("rest/join-group", **bo)
    assert aws.rest("rest/update-member", **ada)["members"][1]["role"] == "owner"
    aws.rest("rest/remove-member", **ada)
    new_code = aws.rest("rest/replace-invite-code", **ada)["invite_code"]
    aws.rest("rest/delete-group", **ada)
    assert list(table_named("wordduel").scan("group#")) == []

    written = aws.log.getvalue().replace("-", "")
    secrets = [code.replace("-", "")[-12:] for code in (group["invite_code"], new_code)]
    assert [secret for secret in (*secrets, "The office") if secret in written] == []


def test_a_private_matchs_players_become_a_group(aws):
    ada, bo = aws.lobby("ada", "bo")
    aws.invoke("websocket/start", **ada)
    aws.wait_for(ada, "finished")
    groups = [aws.rest("rest/match-group", **player) for player in (ada, bo)]
    assert [len(group["members"]) for group in groups] == [1, 2]
