from dataclasses import replace
from urllib.parse import urlsplit

from tests.faults.servers import ServeProcess, misses
from tests.support.live import eventually
from tests.support.pushes import SLACK, Browser
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.app.routes import ALL_ROUTES
from wordduel.app.venues import VENUES
from wordduel.features.groups import dates
from wordduel.game.durations import DAY_MS
from wordduel.platform import restrictions
from wordduel.platform.models import date_of


def reaches(player, phase):
    eventually(lambda: player.room("state")["phase"] == phase)


def own_words(player):
    state = player.room("sync")
    return [row["letters"] for row in state["seats"][state["you"]]["rows"]]


def racing(remote, url):
    ada, bo = remote(url), remote(url)
    code = ada.game("createRoom", {"rounds": 1})["code"]
    bo.game("join", f"{url}/?room={code}.")
    ada.room("start")
    return ada, bo, code


def host_a_party(server, host, player):
    def parties(remote, *call):
        return remote.call("parties", *call)

    words = parties(host, "readList", {"language": "en", "text": "1. Crane"})["words"]
    invitation = parties(host, "createParty", {"language": "en", "words": words})
    code = parties(host, "joinParty", invitation["join_url"])["code"]
    assert parties(player, "watchParty", invitation["screen_url"])["you"] is None
    player.room("close")
    player_id = parties(player, "joinParty", code)["you"]["player_id"]
    assert parties(player, "lookUpParty", code)["players"] == 1
    host.room("rename", player_id, "Bo")
    host.room("start")
    server.skip(3000)
    reaches(player, "playing")
    player.room("guess", "slate")
    eventually(lambda: host.room("boards")[0]["marks"] == ["--G-G"])
    assert host.room("endRound")["reveal"]["word"] == "crane"
    assert (host.room("finish")["phase"], host.room("verdict")) == ("finished", "held")
    removed = {"player_id": player_id, "name": "Bo", "program": False, "banned": True}
    assert host.room("kick", player_id)["removed"] == [removed]
    assert host.room("readmit", player_id)["removed"] == []
    assert parties(host, "results", code)["standings"][0]["name"] == "Bo"
    starts = [parties(host, "resultsFile", code, kind)[:6] for kind in ("csv", "xlsx")]
    assert starts == ["efbbbf", b"PK\3".hex()]
    assert parties(player, "resultsFile", code, "csv") == {"refused": "not_found"}
    assert parties(host, "usedLists")["lists"][0]["words"] == words
    assert parties(host, "invitation", code)["code"] == code
    assert parties(host, "hostedParties")["parties"][0]["code"] == code
    assert parties(player, "joinedParties")["parties"] == [parties(player, "record", code)]
    assert parties(player, "analysis", code)["rounds"][0]["moves"][0]["word"] == "slate"
    tried = {"round": 1, "row": 1, "word": "crate"}
    assert parties(player, "tryWord", code, tried)["marks"] == "GGG-G"
    for remote in (host, player):
        remote.room("close")
    return code


def be_a_group(server, owner, member):
    def groups(remote, *call):
        answer = remote.call("groups", *call)
        assert "refused" not in (answer or {}), call
        return answer

    made = groups(owner, "createGroup", {"name": "Us"})
    id_, link, today = made["group_id"], made["join_url"], date_of(server.clock.now_ms() // DAY_MS)
    assert groups(member, "previewGroup", link) == groups(member, "reportGroup", link)
    [_, joined] = groups(member, "joinGroup", link, "Dad")["members"]
    page, member_id = groups(member, "groupPage", id_, today), joined["player_id"]
    assert groups(member, "group", id_) == page["group"]
    assert groups(member, "groupWeek", id_, page["week"]["week"]) == page["week"]
    [of_word] = groups(member, "puzzleGroups", f"daily-en-{today}")["groups"]
    assert groups(member, "groupDay", id_, today) == page["day"] == of_word["day"]
    assert groups(member, "groupQr", id_)["qr"]
    groups(owner, "inviteGroup", id_, owner.game("createRoom")["code"])
    assert groups(member, "groups")["groups"][0]["offers"][0]["game"] == "race"
    owner.room("leave")
    assert groups(owner, "updateGroup", id_, {"name": "We"})["name"] == "We"
    assert (
        groups(owner, "updateMember", id_, member_id, {"name": "Pa"})["members"][1]["name"] == "Pa"
    )
    assert groups(owner, "setChat", id_, {"address": SLACK})["chat"]["service"] == "slack"
    groups(owner, "removeChat", id_)
    groups(owner, "reportMember", id_, member_id, "name")
    groups(owner, "removeMember", id_, member_id, {"keepOut": True})
    assert member.call("groups", "joinGroup", link) == {"refused": "kept_out"}
    groups(owner, "clearKeptOut", id_)
    groups(member, "joinGroup", groups(owner, "replaceInviteCode", id_)["invite_code"])
    groups(member, "removeMember", id_, member_id)
    groups(owner, "deleteGroup", id_)
    unknown_zone = {"name": "Us", "time_zone": "Mars/Olympus"}
    assert owner.call("groups", "createGroup", unknown_zone) == {"refused": "invalid"}


def play_a_slow_duel(server, maker, accepter):
    browser = Browser()
    maker.player("subscribe", browser.subscription | {"kinds": ["turn"]})
    assert maker.player("subscription")["subscription"]["kinds"] == ["turn"]
    offer = maker.call("duels", "offerDuel", {"turn_hours": 72})
    id_ = accepter.call("duels", "openDuel", f"<{offer['url']}>.")["duel_id"]
    duel = accepter.call("duels", "accept", id_)
    moves = [accepter.call("duels", "guess", duel, "xylyl") for _ in range(2)]
    assert moves[0] == moves[1]
    assert eventually(lambda: browser.shown(server.transport))[0]["kind"] == "turn"
    maker.player("unsubscribe")
    assert maker.call("duels", "duels")["duels"][0]["waits_for_you"]
    assert maker.call("duels", "resign", id_)["outcome"] == "lost"
    again = maker.call("duels", "rematch", id_)["duel_id"]
    assert accepter.call("duels", "decline", again, {"refuseMore": True})["status"] == "withdrawn"
    assert maker.call("duels", "rematch", id_) == {"refused": "not_found"}


def teach_a_class(teacher, pupil):
    def classes(remote, *call):
        return remote.call("classes", *call)

    class_id = teacher.call("groups", "createGroup", {"name": "4B", "kind": "class"})["group_id"]
    [read] = classes(teacher, "readRegister", class_id, "Ng, Anna")["pupils"]
    anna, ben = classes(teacher, "addPupils", class_id, [read["name"], "Ben"])["pupils"]
    [card] = classes(teacher, "replaceCards", class_id, [anna["player_id"]])["pupils"]
    assert pupil.player("link", card["url"])["has_card"]
    wish = {"title": "Week 1", "language": "en", "words": ["owl"]}
    id_ = classes(teacher, "createAssignment", wish | {"group_id": class_id})["assignment_id"]
    [word] = classes(pupil, "openAssignment", id_)["puzzles"]
    puzzle = pupil.call("puzzles", "openPuzzle", word["puzzle_id"])
    assert pupil.call("puzzles", "guess", puzzle, "owl")["solved"]
    assert classes(pupil, "practise", id_) == {"puzzles": []}
    assert classes(pupil, "assignments", {"classId": class_id})["assignments"][0]["solved"] == 1
    assert pupil.game("quickMatch") == {"refused": "class_only"}
    assert classes(teacher, "assignmentResults", id_)["players"][0]["name"] == "Anna Ng"
    assert classes(teacher, "gradebook", class_id)["pupils"][1]["grades"] == [None]
    for name, whose in (("assignmentFile", id_), ("gradebookFile", class_id)):
        starts = [classes(teacher, name, whose, kind)[:6] for kind in ("csv", "xlsx")]
        assert starts == ["efbbbf", b"PK\3".hex()]
    assert classes(teacher, "updateAssignment", id_, {"title": "Week 2"})["title"] == "Week 2"
    classes(teacher, "deleteAssignment", id_)
    open_id = classes(teacher, "createAssignment", wish)["assignment_id"]
    assert classes(pupil, "previewAssignment", open_id)["word_count"] == 1
    assert classes(teacher, "assignments")["assignments"][0]["made"]
    teacher.call("groups", "removeMember", class_id, ben["player_id"])
    assert classes(teacher, "removedPupils", class_id)["pupils"][0]["name"] == "Ben"
    assert len(classes(teacher, "putPupilBack", class_id, ben["player_id"])["members"]) == 3
    classes(teacher, "erasePupil", class_id, ben["player_id"])
    pupil.player("signOut")
    assert pupil.game("knownGuest") is None
    classes(teacher, "deleteClass", class_id)


def test_a_device_whose_time_zone_is_unknown_can_still_make_a_group(server, remote, monkeypatch):
    monkeypatch.setattr(dates, "_time_zones", frozenset)
    assert remote(server.url).call("groups", "createGroup", {"name": "Us"})["time_zone"] == "UTC"


def test_it_covers_every_route_and_action(server, remote):
    ada, bo = remote(server.url), remote(server.url)
    assert ada.game("rename", "Ada")["name"] == ada.game("knownGuest")["name"] == "Ada"
    code = ada.game("createRoom")["code"]
    assert ada.game("me")["room"] == code
    assert ada.room("configure", {"rounds": 2}) == {"refused": "invalid"}
    ada.room("configure", {"mode": "duel"})
    ada.room("addBot", "easy")
    bo.game("watch", code, {"wantsSeat": True})
    ada.room("lock")
    assert bo.game("lookUp", code)["locked"]
    assert [seat["bot"] for seat in ada.room("kick", 1)["seats"]] == [None, None]
    match_id = ada.room("start")["match_id"]
    server.skip(3000)
    reaches(bo, "playing")
    mover = bo if bo.room("state")["turn"] == 1 else ada
    reaches(mover, "playing")
    assert len(mover.room("guess", *misses(server.hidden_word(code), 1))["board"]) == 1
    assert bo.room("resign")["ending"] == {"reason": "resigned", "winner": 0}
    assert bo.room("verdict") == "held"
    server.skip(30_000)
    server.await_consumers()
    assert ada.room("sync")["phase"] == "finished"
    assert ada.call("groups", "groupPlayers", code, "Us")["members"][0]["name"] == "Ada"
    assert ada.room("rematch")["seats"][0]["wants_rematch"]
    assert [match["match_id"] for match in ada.game("matches")["matches"]] == [match_id]
    assert ada.game("match", match_id)["result"]["winners"] == [0]
    assert len(ada.game("analysis", match_id)["rounds"][0]["moves"]) == 1
    tried = {"round": 1, "row": 1, "word": server.hidden_word(code)}
    assert ada.game("tryWord", match_id, tried)["marks"] == "GGGGG"
    assert len(ada.game("openers", "en", "duel")["openers"]) == 100
    assert server.hidden_word(code) in ada.game("words", "en")["answers"]
    assert ada.game("suggest", "en", "QWXYZ") == {"letters": "qwxyz"}
    ada.room("kick", bo.room("playerId"), {"ban": False})
    eventually(lambda: bo.room("problem"))
    ada.room("leave")
    assert server.room(code).closed
    assert ada.player("stats")["duel"]["won"] == 1
    assert ada.player("ratingHistory", "duel")["steps"] == []
    assert ada.player("leaderboard", "race") == {"players": []}
    assert ada.player("setListed", False)["listed"] is False
    assert ada.player("setLanguage", "pl")["language"] == "pl"
    reported = {"player_id": bo.room("playerId"), "reason": "name"}
    assert ada.player("report", *reported.values()) == reported
    assert bo.player("report", *reported.values()) == {"refused": "invalid"}
    teacher, pupil = remote(server.url), remote(server.url)
    teach_a_class(teacher, pupil)
    made = ada.call("puzzles", "createPuzzle", {"language": "en", "word": "crane"})
    puzzle = bo.call("puzzles", "openPuzzle", made["url"])
    assert bo.call("puzzles", "guess", puzzle, "crane")["solved"]
    assert bo.call("puzzles", "guess", puzzle, "crate") == {"refused": "seat_finished"}
    assert bo.call("puzzles", "analysis", made["puzzle_id"])["rounds"][0]["word"] == "crane"
    tried = bo.call("puzzles", "tryWord", made["puzzle_id"], {"row": 1, "word": "crate"})
    assert tried["marks"] == "GGG-G"
    lists = [bo.call("puzzles", "puzzles", which)["puzzles"] for which in ({}, {"daily": "en"})]
    assert list(map(len, lists)) == [1, 0]
    be_a_group(server, ada, bo)
    party_code = host_a_party(server, ada, bo)
    export = ada.player("exportData")
    assert (len(export["matches"]), len(export["puzzles"])) == (1, 1)
    play_a_slow_duel(server, ada, bo)
    link = ada.player("linkCode")["link_url"]
    assert bo.player("ownerOf", link)["name"] == bo.player("link", link)["name"] == "Ada"
    bo.player("signOut")
    bo.player("restore")
    assert bo.game("knownGuest") is None
    assert bo.player("link", ada.player("recoveryCode")["code"])["name"] == "Ada"
    assert sorted(device["current"] for device in bo.player("devices")["devices"]) == [False, True]
    draft = ada.player("draftRecoveryCode")["code"]
    assert bo.player("ownerOf", draft) == {"refused": "unauthorized"}
    ada.player("confirmRecoveryCode", draft)
    assert bo.player("ownerOf", draft)["name"] == "Ada"
    assert {"matches", "word_lists", "recovery_code"} < set(ada.player("holdings")["holds"])
    assert ada.game("quickMatch", {"mode": "duel"})["quick"]
    ada.player("forget")
    assert ada.game("knownGuest") is None

    used = {use for each in (ada, bo, teacher, pupil) for use in each.call("tools", "used")}
    requests = [use.split() for use in used if " " in use]
    requests.append(["GET", urlsplit(ada.game("qrUrl", code)).path])
    requests.append(["GET", urlsplit(ada.call("parties", "qrUrl", party_code)).path])
    unused = [
        route.path
        for route in ALL_ROUTES
        if not any(m == route.method and route.match(path) is not None for m, path in requests)
    ]
    # For tools, monitors and a camera.
    assert {path for path in unused if not path.endswith(".json")} == {"/card", "/health"}
    assert VENUES.actions.keys() - used <= {
        "ping"
    }  # which waits for a silence, in the SDK's own tests


def test_a_guest_outlasts_a_clock_that_was_ahead_but_not_being_signed_out(server, remote):
    ada, bo = remote(server.url), remote(server.url)
    first = ada.game("rename", "Ada")["player_id"]
    ada.call("parties", "createParty")
    server.clock.skipped_ms = 400 * DAY_MS
    stand_in = ada.game("me")["player_id"]
    ada.call("puzzles", "createPuzzle", {"language": "en", "word": "crane"})
    server.clock.skipped_ms = 0
    (earlier,) = ada.player("earlierGuests")["guests"]
    assert (earlier["player_id"], earlier["holds"]) == (first, ["hosted_parties", "seat"])
    ada.player("switchTo", first)
    assert ada.game("me")["player_id"] == first != stand_in

    bo.player("link", ada.player("linkCode")["code"])
    ada.player("signOut", ada.player("devices")["devices"][-1]["device_id"])
    assert bo.game("me")["name"] != "Ada"
    assert bo.player("earlierGuests") == {"guests": [], "unavailable": 0}


def test_a_ban_closes_the_room_and_keeps_the_guest_and_a_pause_refuses_new_play(server, remote):
    ada, bo, code = racing(remote, server.url)
    guest = bo.game("knownGuest")
    PERSONAL_DATA.ban(server.backend.ports, guest["player_id"])
    eventually(lambda: bo.room("status") == "closed")
    assert bo.room("problem")["code"] == "banned"
    assert bo.game("me") == bo.game("watch", code) == {"refused": "banned"}
    assert bo.game("knownGuest") == guest

    ada.room("leave")
    ada.game("createRoom")
    ada.room("addBot")
    restrictions.change(server.backend.ports, lambda old: replace(old, paused=True))
    assert ada.room("start") == ada.game("quickMatch") == {"refused": "site_paused"}
    assert ada.room("status") == "online"


def test_sockets_cut_around_every_guess_lose_none_and_double_none(server, remote):
    ada, bo, code = racing(remote, server.url)
    server.skip(3000)
    reaches(ada, "playing")
    words = misses(server.hidden_word(code), 4)
    for played, word in enumerate(words):
        if played % 2:
            server.drop_sockets()
        ada.begin("room", "guess", word)
        server.drop_sockets()
        assert "refused" not in ada.outcome()
    assert own_words(ada) == words
    assert len(bo.room("sync")["seats"][0]["rows"]) == 4


def test_a_guess_made_while_the_server_lies_killed_is_played_when_it_returns(tmp_path, remote):
    server = ServeProcess(tmp_path)
    server.start()
    try:
        ada, bo, code = racing(remote, server.url)
        reaches(ada, "playing")
        hidden = server.hidden_word(code)
        (miss,) = misses(hidden, 1)
        ada.room("guess", miss)
        server.kill()
        ada.begin("room", "guess", hidden)
        eventually(lambda: bo.room("status") == "reconnecting")
        server.start(urlsplit(server.url).port)
        assert ada.outcome()["phase"] == "closing"
        assert own_words(ada) == [miss, hidden]
        reaches(bo, "closing")
    finally:
        server.kill()
