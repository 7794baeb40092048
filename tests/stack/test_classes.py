"""A class and its homework, through the gateway and the REST function."""

import io
import re
from functools import partial
from urllib.parse import urlsplit

import httpx
import openpyxl

from tests.stack.deployment import aws
from tests.support.live import eventually


def test_a_pupil_with_a_card_plays_an_assignment_and_goes_with_the_class(stack):
    teacher = stack.guest("Ms Okoye")
    class_id = teacher.call("POST", "/groups", {"name": "4B", "kind": "class"})["group_id"]
    path, request = f"/groups/{class_id}", partial(httpx.request, timeout=60)
    [read] = teacher.call("POST", f"{path}/register", {"text": "Ng, Anna"})["pupils"]
    anna, _ = teacher.call("POST", f"{path}/pupils", {"names": [read["name"], "Ben"]})["pupils"]
    words = [{"word": "because", "clue": "for the reason that"}]
    wish = {"title": "Week 1", "language": "en", "words": words, "group_id": class_id}
    homework = "/assignments/" + teacher.call("POST", "/assignments", wish)["assignment_id"]

    scanned = request("GET", stack.url + urlsplit(anna["url"]).path)
    [script] = re.findall(r'<script src="/(.+?)">', scanned.text)
    assert (scanned.status_code, script in stack.site_files()) == (404, True)
    pupil = stack.guest("Nobody")
    pupil.token = pupil.call("POST", "/devices", {"code": anna["code"]})["token"]
    assert pupil.call("GET", "/players/me")["homework"][0]["title"] == "Week 1"
    [word] = pupil.call("GET", homework)["puzzles"]
    for row, guess in enumerate(("becuase", "because"), 1):
        puzzle = pupil.call(
            "POST", f"/puzzles/{word['puzzle_id']}/guesses", {"word": guess, "row": row}
        )
    assert (puzzle["solved"], puzzle["clue"]) == (True, "for the reason that")

    results = teacher.call("GET", f"{homework}/results")
    assert [(own["name"], own["solved"]) for own in results["players"]] == [
        ("Anna Ng", 1),
        ("Ben", 0),
    ]
    assert results["words"][0]["misspellings"] == [{"word": "becuase", "count": 1}]
    bearer = {"authorization": f"Bearer {teacher.token}"}
    file = request("GET", f"{stack.url}/api/v1{path}/gradebook.xlsx", headers=bearer).content
    assert list(openpyxl.load_workbook(io.BytesIO(file)).active.values)[1] == ("Anna Ng", 1)
    teacher.call("DELETE", path)
    assert (
        request("POST", f"{stack.url}/api/v1/devices", json={"code": anna["code"]}).status_code
        == 401
    )


def test_the_hourly_schedules_own_event_runs_the_checkups(stack, translated):
    [target] = translated["Resources"]["RestFunctionCheckups"]["Properties"]["Targets"]
    assert target["Arn"] == {"Fn::GetAtt": ["RestFunction", "Arn"]}
    reply = aws("lambda").invoke(FunctionName=stack.id_of("RestFunction"), Payload=target["Input"])
    assert "FunctionError" not in reply
    eventually(lambda: any(e.get("action") == "checkups" for e in stack.log_entries()))
