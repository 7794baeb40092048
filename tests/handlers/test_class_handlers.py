"""A class through the sample events."""

from wordduel.game.durations import DAY_MS
from wordduel_local.admin.sites import table_named


def test_a_class_does_homework_and_is_erased_with_nothing_of_a_pupil_in_the_logs(aws):
    teacher = aws.guest("teacher")
    teacher["group_id"] = aws.rest("rest/create-class", **teacher)["group_id"]
    assert aws.rest("rest/read-register", **teacher)["pupils"][0]["name"] == "Anna Ng"
    anna, ben = aws.rest("rest/add-pupils", **teacher)["pupils"]
    teacher["player_id"] = anna["player_id"]
    [card] = aws.rest("rest/replace-cards", **teacher)["pupils"]
    teacher["assignment_id"] = aws.rest("rest/create-assignment", **teacher)["assignment_id"]
    pupil = teacher | {"token": aws.rest("rest/add-device", device_code=card["code"])["token"]}
    [word] = aws.rest("rest/assignment", **pupil)["puzzles"]
    aws.rest("rest/puzzle-guess", **pupil, puzzle_id=word["puzzle_id"], word="because")
    assert aws.rest("rest/practise", **pupil) == {"puzzles": []}
    assert aws.rest("rest/class-assignments", **pupil)["assignments"][0]["solved"] == 1
    assert aws.rest("rest/assignment-results", **teacher)["players"][0]["solved"] == 1
    assert aws.rest("rest/gradebook", **teacher)["pupils"][0]["grades"][0]["solved"] == 1
    for name in ("assignment-csv", "assignment-xlsx", "gradebook-csv", "gradebook-xlsx"):
        assert aws.rest(f"rest/{name}", **teacher)
    for name in ("update-assignment", "delete-assignment", "remove-member", "put-pupil-back"):
        aws.rest(f"rest/{name}", **teacher)
    aws.rest("rest/erase-pupil", **teacher)
    aws.rest("rest/remove-member", **teacher | {"player_id": ben["player_id"]})
    assert len(aws.rest("rest/removed-pupils", **teacher)["pupils"]) == 1
    aws.clock.time_ms += 31 * DAY_MS
    aws.invoke("schedule/checkups")
    assert list(table_named("wordduel").scan("card#")) == []

    written = aws.log.getvalue().replace("-", "")
    secrets = [own["code"].replace("-", "") for own in (anna, ben, card)]
    assert [own for own in (*secrets, "Anna", "because") if own in written] == []


def test_a_cards_page_has_the_status_that_keeps_its_address_out_of_suggestions(aws):
    page = aws.invoke("rest/card-page")
    assert (page["statusCode"], page["headers"]["content-type"]) == (404, "text/html")


def test_homework_without_a_class_is_a_link(aws):
    teacher = aws.guest("teacher")
    made = aws.rest("rest/create-open-assignment", **teacher)
    assert made["url"] == f"https://play.example/?homework={made['assignment_id']}"
    preview = aws.rest("rest/preview-assignment", assignment_id=made["assignment_id"])
    [listed] = aws.rest("rest/my-assignments", **teacher)["assignments"]
    assert preview["title"] == listed["title"] == "Week 3"
