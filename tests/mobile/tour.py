"""Two players use every route, action and frame. Each stop gives the ids of what it made."""

from tests.faults.servers import misses
from tests.support.pushes import SLACK, Browser
from wordduel.features.groups.dates import week_of
from wordduel.game.durations import DAY_MS
from wordduel.platform.models import date_of

TRY = {"round": 1, "row": 1, "word": "slate"}


def race(server, ada, bo):
    room = ada.call("createRoom")
    ada.enter(room)
    bo.enter(room, "watch")
    bo.send("leave")
    bo.enter(room)
    ada.send("ping", expect=["pong"])
    assert bo.send("start", expect=["error"])["code"] == "not_host"
    ada.send("addbot")
    ada.send("kick", seat=2)
    ada.send("configure", options={"rounds": 1})
    ada.send("start")
    server.skip(3000)
    for player in (ada, bo):
        player.wait_for("playing")
    hidden = server.hidden_word(ada.code)
    bo.guess(misses(hidden, 1)[0])
    ada.guess(hidden)
    server.skip(30_000)
    for player in (ada, bo):
        player.wait_for("finished")
    assert ada.view["result"]["winners"] == [ada.view["you"]]
    match_id = ada.view["match_id"]
    ada.send("sync")
    server.await_consumers()
    ada.call("tryWord", TRY, match_id=match_id)
    ada.call("groupPlayers", {"name": "Racers"}, code=ada.code)
    ada.send("rematch")
    return {"match_id": match_id, "rooms": room["code"]}


def duel(server, ada, bo):
    for player in (ada, bo):
        player.enter(player.call("quickMatch", {"mode": "duel"}))
    server.skip(3000)
    for player in (ada, bo):
        player.wait_for("playing")
    mover = ada if ada.view["turn"] == ada.view["you"] else bo
    mover.guess(misses(server.hidden_word(ada.code), 1)[0], turn_id=mover.view["turn_id"])
    bo.send("resign", round_id=bo.view["round_id"])
    server.skip(30_000)
    ada.wait_for("finished")
    return {"mode": "duel"}


def party(server, ada, bo):
    invitation = ada.call("createParty", {"words": [{"word": "crane", "clue": "Журавль"}]})
    ada.enter(invitation)
    bo.enter(invitation)
    ada.send("rename", player_id=bo.player_id)
    ada.send("kick", player_id=bo.player_id)
    ada.send("readmit", player_id=bo.player_id)
    bo.enter(invitation)
    ada.send("start")
    server.skip(3000)
    bo.wait_for("playing")
    assert bo.guess("slate")["party"]["clue"] == "Журавль"
    assert ada.send("end_round")["party"]["reveal"]["word"] == "crane"
    ada.send("finish")
    bo.wait_for("finished")
    bo.call("tryPartyWord", TRY, code=bo.code)
    bo.call("getPartyRecord", code=bo.code)
    bo.call("getPartyAnalysis", code=bo.code)
    ada.call("readWordList", {"language": "en", "text": "crane - a bird\nowl - another"})
    return {"parties": invitation["code"]}


def puzzle(server, ada, bo):
    puzzle_id = bo.call("createPuzzle", {"language": "en", "word": "crane"})["puzzle_id"]
    ada.call("guessPuzzle", {"word": "crane", "row": 1}, puzzle_id=puzzle_id)
    ada.call("tryPuzzleWord", TRY, puzzle_id=puzzle_id)
    ada.call("suggestWord", {"word": "zzxqy"}, code="en")
    return {"puzzle_id": puzzle_id}


def slow_duel(server, ada, bo):
    duel_id = ada.call("createSlowDuel", {"turn_hours": 72})["duel_id"]
    bo.call("acceptSlowDuel", duel_id=duel_id)
    bo.call("guessSlowDuel", {"word": "aahed", "row": 1}, duel_id=duel_id)
    bo.call("resignSlowDuel", duel_id=duel_id)
    bo.call("declineSlowDuel", duel_id=ada.call("rematchSlowDuel", duel_id=duel_id)["duel_id"])
    return {"duel_id": duel_id}


def group(server, ada, bo):
    made = ada.call("createGroup", {"name": "Us"})
    invitation, ours = {"code": made["invite_code"]}, {"group_id": made["group_id"]}
    bo.call("previewGroup", invitation)
    bo.call("joinGroup", invitation)
    bo.call("reportGroup", invitation)
    today = server.clock.now_ms() // DAY_MS
    daily = f"daily-en-{date_of(today)}"
    for row, word in enumerate(misses("", 6), 1):
        ada.call("guessPuzzle", {"word": word, "row": row}, puzzle_id=daily)
    server.await_consumers()
    ada.call("getPuzzleGroups", puzzle_id=daily)
    ada.call("getGroupPage", **ours)
    ada.call("getGroupDay", date=date_of(today), **ours)
    ada.call("getGroupWeek", week=week_of(today), **ours)
    ada.call("inviteGroup", {"code": ada.call("createRoom")["code"]}, **ours)
    ada.call("updateGroup", {"name": "Ourselves"}, **ours)
    ada.call("setGroupChat", {"address": SLACK}, **ours)
    ada.call("removeGroupChat", **ours)
    ada.call("updateMember", {"name": "Bob"}, player_id=bo.player_id, **ours)
    ada.call("reportMember", {"reason": "name"}, player_id=bo.player_id, **ours)
    ada.call("keepOutMember", {"player_id": bo.player_id}, **ours)
    ada.call("clearKeptOut", **ours)
    ada.call("replaceInviteCode", **ours)
    ada.call("deleteGroup", group_id=ada.call("createGroup", {"name": "Gone"})["group_id"])
    return {}


def class_(server, ada, bo):
    made = ada.call("createGroup", {"name": "4B", "kind": "class"})
    ours = {"group_id": made["group_id"]}
    bo.call("joinGroup", {"code": made["invite_code"]})
    ada.call("readRegister", {"text": "Ng, Anna"}, **ours)
    anna, ben = ada.call("addPupils", {"names": ["Anna", "Ben"]}, **ours)["pupils"]
    ada.call("replaceCards", {"player_ids": [anna["player_id"]]}, **ours)
    for operation in ("removeMember", "putPupilBack", "removeMember", "erasePupil"):
        ada.call(operation, player_id=ben["player_id"], **ours)
    homework = {"title": "Week 1", "language": "en", "words": [{"word": "owl"}]}
    gone, work, linked = (
        {"assignment_id": ada.call("createAssignment", homework | more)["assignment_id"]}
        for more in (ours, ours, {})
    )
    ada.call("deleteAssignment", **gone)
    ada.call("updateAssignment", {"title": "Week 2"}, **work)
    bo.call("previewAssignment", **linked)
    [word] = bo.call("getAssignment", **work)["puzzles"]
    for row, guess in enumerate(("oul", "owl"), 1):
        bo.call("guessPuzzle", {"word": guess, "row": row}, puzzle_id=word["puzzle_id"])
    bo.call("practiseAssignment", **work)
    server.skip(1000)
    ada.call("createAssignment", homework | ours)
    rows = {row["player_id"]: row for row in ada.call("getGradebook", **ours)["pupils"]}
    assert [rows[id_]["graded_columns"] for id_ in (bo.player_id, anna["player_id"])] == [[0], []]
    return ours | work


def profile(server, ada, bo):
    ada.call("updatePlayer", {"language": "ko"})
    ada.call("createReport", {"player_id": bo.player_id, "reason": "name"})
    ada.call("subscribe", Browser().subscription)
    ada.call("getSubscription")
    ada.call("unsubscribe")
    ada.call("createRecoveryCode")
    ada.call("confirmRecoveryCode", ada.call("draftRecoveryCode"))
    code = {"code": ada.call("createLinkCode")["code"]}
    ada.call("previewCode", code)
    ada.call("addDevice", code)
    [other] = [each for each in ada.call("listDevices")["devices"] if not each["current"]]
    ada.call("signOutDevice", device_id=other["device_id"])
    ada.call("restoreDevice")
    ada.call("clearCookies")
    bo.call("deletePlayer")
    return {"languages": "en"}


STOPS = (race, duel, party, puzzle, slow_duel, group, class_, profile)


def read_the_rest(operations, used, reader, ids):
    """Each route that only reads, and that no stop has used. A `code` goes by what it follows."""
    for name, operation in operations.items():
        if operation["method"] in ("get", "head") and name not in used:
            known = ids | {"code": ids.get(operation["path"].split("/")[3])}
            needed = [each["name"] for each in operation["parameters"] if each["required"]]
            reader.call(name, **{key: known[key] for key in needed})
