"""Data folders as each format left them, which every later release must open.
Never re-record one."""

import json
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.compatibility.matching import assert_keeps
from tests.support.parties import Attendee
from tests.support.pushes import SLACK
from tests.support.puzzles import Solver
from tests.support.world import Client, World
from wordduel.aws.dynamodb import DynamoStore
from wordduel.features.classes import items as homework
from wordduel.features.classes.consumers import HOMEWORK_SET
from wordduel.features.fair_play.items import EVIDENCE, SUSPECTS
from wordduel.features.groups import items as groups
from wordduel.features.groups.items import CHECKUPS, REMOVALS
from wordduel.features.groups.reports import NAME_REPORTS
from wordduel.features.matches.items import (
    LISTS,
    MATCHES_DECIDED,
    MENTIONS,
    RATED_MATCHES_ABANDONED,
    RECORDS,
    REVIEWS,
)
from wordduel.features.matches.rules import duel
from wordduel.features.moderation import action_log, reports
from wordduel.features.notifications.keys import PUSH_KEYS
from wordduel.features.parties.batches import PENDING
from wordduel.features.parties.items import (
    CLASS_PARTIES,
    HOSTED,
    PARTIES_BEGUN,
    PARTIES_FINISHED,
    PARTIES_JOINED,
    PARTIES_PROLONGED,
    SCORECARDS,
    WHOLE_LISTS,
    WORD_LISTS,
)
from wordduel.features.parties.roster import PAGES, PARTIES
from wordduel.features.puzzles import items
from wordduel.features.puzzles.items import BOARDS, CALENDARS, PUZZLE_ALLOWANCE
from wordduel.features.puzzles.outcomes import OUTCOMES, PUZZLES_FINISHED
from wordduel.features.ratings.items import LEADERS, MEETINGS, STEPS
from wordduel.features.rooms.items import CALLERS, PLACES, ROOMS, SEATINGS, TICKET_GROUPS
from wordduel.features.slow_duels import items as slow_duels
from wordduel.features.slow_duels.consumers import SLOW_DUEL_NEWS
from wordduel.features.usage.counts import USAGE
from wordduel.features.webhooks import items as webhooks
from wordduel.features.words.suggestions import SUGGESTIONS
from wordduel.game import modes, points
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform import allowances, deliveries, events, jobs, restrictions
from wordduel.platform.allowed_words import ALLOWED_WORDS
from wordduel.platform.ports import Timer
from wordduel.platform.repository import Repository
from wordduel.platform.store import Item, ItemKey, Put
from wordduel.players import authentication, cards, devices, guests, presence
from wordduel_local.admin import sites
from wordduel_local.cli.main import main
from wordduel_local.errors import UsageError
from wordduel_local.server import relay
from wordduel_local.server.database import Database
from wordduel_local.server.store import SqliteStore

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "format-1.json").read_text(encoding="utf-8"))
PLAYERS = json.loads((HERE / "format-2-players.json").read_text(encoding="utf-8"))
PUZZLES = json.loads((HERE / "format-2-puzzles.json").read_text(encoding="utf-8"))
VENUES = json.loads((HERE / "format-2-venues.json").read_text(encoding="utf-8"))
OPERATOR = json.loads((HERE / "format-2-with-operator.json").read_text(encoding="utf-8"))
RELEASE_1_1 = json.loads((HERE / "format-2-release-1.1.json").read_text(encoding="utf-8"))
USE = json.loads((HERE / "format-2-with-use.json").read_text(encoding="utf-8"))
CLUES = json.loads((HERE / "format-2-with-whole-lists.json").read_text(encoding="utf-8"))
FAIR_PLAY = json.loads((HERE / "format-2-with-evidence.json").read_text(encoding="utf-8"))
ROSTER = json.loads((HERE / "format-3.json").read_text(encoding="utf-8"))
CLASS_1_1 = json.loads((HERE / "class-in-mid-round-1.1.json").read_text(encoding="utf-8"))
LATEST_FOLDER = "format-3"
FOLDERS = sorted(path.stem for path in HERE.glob("format-*.sql"))
# Every way for a match to end, and matches that are about to: with what their release replied.
ENDINGS = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(HERE.glob("format-*-endings.json"))
}
MATCHES = [(folder, name) for folder, played in ENDINGS.items() for name in played["matches"]]
REPOSITORIES = {
    ("room", "room"): ROOMS,
    ("player", "guest"): guests.GUESTS,
    ("player", "recent-rooms"): allowances.ROOM_ALLOWANCE.recent,
    ("player", "quick-match"): PLACES,
    ("table", "room"): TICKET_GROUPS,
    ("socket", "room"): presence.SOCKET_ROOMS,
    ("match", "record"): RECORDS,
    ("match", "analysis"): REVIEWS,
    ("matches", ""): LISTS,
}
# Release 1.0 had none of these.
LATER_REPOSITORIES = {
    ("card", "holder"): cards.HOLDERS,
    ("removals", ""): REMOVALS,
    ("checkups", ""): CHECKUPS,
    ("class-parties", ""): CLASS_PARTIES,
    ("class-assignments", ""): homework.CLASS_ASSIGNMENTS,
    ("assignment", "assignment"): homework.ASSIGNMENTS,
    ("assignment", "takers"): homework.TAKERS,
    ("work", ""): homework.WORK,
    ("event", "MatchDecided"): MATCHES_DECIDED,
    ("event", "RatedMatchAbandoned"): RATED_MATCHES_ABANDONED,
    ("marker", ""): events.MARKERS,
    ("player", "allowance"): Repository(allowances.Spent, "player"),
    ("visits", ""): presence.VISITS,
    ("link", "offer"): devices.LINK_OFFERS,
    ("ratings", ""): STEPS,
    ("leaderboard", ""): LEADERS,
    ("player", "recent-puzzles"): PUZZLE_ALLOWANCE.recent,
    ("calendar", "words"): CALENDARS,
    ("puzzle", "puzzle"): items.PUZZLES,
    ("boards", ""): BOARDS,
    ("outcomes", ""): OUTCOMES,
    ("event", "PuzzleFinished"): PUZZLES_FINISHED,
    ("room", "party"): PARTIES,
    ("scorecards", ""): SCORECARDS,
    ("hosted", ""): HOSTED,
    ("word-lists", ""): WORD_LISTS,
    ("event", "PartyBegun"): PARTIES_BEGUN,
    ("event", "PartyJoined"): PARTIES_JOINED,
    ("site", "all"): restrictions.RESTRICTIONS,
    ("reports", ""): reports.REPORTS,
    ("usage", ""): USAGE,
    ("log", ""): action_log.ENTRIES,
    ("forgotten", "tokens"): authentication.FORGOTTEN,
    ("event", "PartyProlonged"): PARTIES_PROLONGED,
    ("whole-lists", ""): WHOLE_LISTS,
    ("meetings", "pair"): MEETINGS,
    ("mentions", ""): MENTIONS,
    ("evidence", "latest"): EVIDENCE,
    ("suspects", ""): SUSPECTS,
    ("callers", ""): CALLERS,
    ("seating", "tables"): SEATINGS,
    ("roster", "page"): PAGES,
    ("pending", ""): PENDING,
    ("group", "group"): groups.GROUPS,
    ("group", "member"): groups.MEMBERS,
    ("group", "ban"): groups.BANS,
    ("match-group", "invited"): groups.MATCH_GROUPS,
    ("scores", ""): groups.SCORES,
    ("group-reports", ""): NAME_REPORTS,
    ("event", "GroupJoined"): groups.GROUPS_JOINED,
    ("event", "GroupInvited"): groups.GROUPS_INVITED,
    ("event", "HomeworkSet"): HOMEWORK_SET,
    ("duel", "duel"): slow_duels.DUELS,
    ("rivals", ""): slow_duels.SCORES,
    ("event", "SlowDuelNews"): SLOW_DUEL_NEWS,
    ("jobs", ""): jobs.JOBS,
    ("delivery", "delivery"): deliveries.DELIVERIES,
    ("retry", "delivery"): deliveries.PUT_OFF,
    ("site", "keys"): PUSH_KEYS,
    ("allowed", ""): ALLOWED_WORDS,
    ("suggestions", ""): SUGGESTIONS,
    ("webhooks", ""): webhooks.WEBHOOKS,
    ("webhook", "failures"): webhooks.FAILURES,
    ("webhook", "removal"): webhooks.REMOVALS,
    ("event", "ReportMade"): reports.REPORTS_MADE,
    ("event", "PartyFinished"): PARTIES_FINISHED,
}


@pytest.fixture
def folder():
    return "format-1"


@pytest.fixture
def database(tmp_path, folder):
    with closing(sqlite3.connect(tmp_path / "wordduel.sqlite")) as file:
        file.executescript((HERE / f"{folder}.sql").read_text())
    with closing(Database(tmp_path)) as database:
        yield database


@pytest.fixture
def world(database, folder):
    world = World(seed=99, store=SqliteStore(database))
    later = {**ENDINGS, "format-2-players": PLAYERS, "format-2-puzzles": PUZZLES}
    later |= {
        "format-2-venues": VENUES,
        "format-2-with-operator": OPERATOR,
        "format-2-with-use": USE,
    }
    later |= {"format-2-release-1.1": RELEASE_1_1, "format-2-with-whole-lists": CLUES}
    later |= {"format-2-with-evidence": FAIR_PLAY, "format-3": ROSTER}
    later |= {"class-in-mid-round-1.1": CLASS_1_1}
    world.ports.clock.time_ms = later.get(folder, RELEASED)["now"]
    world.serial = iter(range(1_000, 10_000))
    with database.transaction() as sql:
        rows = sql.execute("SELECT room, due_ms, version FROM timers")
        world.ports.timers.pending += [Timer(*row) for row in rows]
        for key in map(ItemKey._make, sql.execute("SELECT pk, sk FROM outbox")):
            if deliveries.is_delivery(key):
                world.ports.store.deliveries.append(key.id)
            else:
                world.ports.store.stream.append(key)
    return world


def in_todays_words(kind, old):
    """Format 1's JSON, less what format 2 says otherwise."""
    if kind == ("matches", ""):
        return {"match_id": old["match_id"]}  # The rest is compared as replies.
    if kind == ("player", "guest"):
        return {"devices": [{"token_hash": old.pop("token_hash")}], **old}
    text = json.dumps(old).replace('"link":', '"connection":').replace('"laid_ms":', '"formed_ms":')
    if kind == ("match", "record"):
        text = text.replace('"phase": "finished", "phase_ends_ms":', '"finished_ms":')
    return json.loads(text)


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_kind_of_item_opens_with_nothing_lost(world, database, folder):
    with database.transaction() as sql:
        keys = [ItemKey(*row) for row in sql.execute("SELECT pk, sk FROM items WHERE body != x''")]
    world.ports.clock.time_ms = 0  # so that none has expired
    opened, known = set(), REPOSITORIES | LATER_REPOSITORIES
    for key in keys:
        prefix = key.partition.partition("#")[0]
        kind = prefix, "" if (prefix, "") in known else key.sort.partition("#")[0]
        item = world.ports.store.read(key)
        kind = ("room", "party") if PARTIES.holds(item) else kind
        repository = known[kind]
        stored = (PARTIES.open_alone if repository is PARTIES else repository.open)(
            world.ports, item
        )
        assert stored.unknown == {}, key
        rewritten = stored.put(stored.value, stored.expires_ms).item
        again, old = (json.loads(zlib.decompress(i.body)) for i in (rewritten, item))
        assert_keeps(again, in_todays_words(kind, old) if item.format == 1 else old, str(key))
        opened.add((kind, item.format))
    assert {kind for kind, _ in opened} >= REPOSITORIES.keys()
    if folder == LATEST_FOLDER:
        assert opened >= {(kind, repository.format) for kind, repository in known.items()}


@pytest.mark.parametrize(("folder", "name"), MATCHES)
def test_a_match_carries_on_with_the_replies_that_its_release_gave(world, folder, name):
    played = ENDINGS[folder]["matches"][name]
    player = Client(world, {"token": played["token"], "player_id": None})
    assert_keeps(player.join(played["room"]["code"], resume=True)["room"], played["room"])
    world.wait_for(player, "finished")
    assert len(player.http("GET", "/players/me/matches").body["matches"]) == 1
    assert_keeps(player.room["result"], played.get("result", {}))
    for path, reply in played.get("replies_once_finished", {}).items():
        assert_keeps(player.http("GET", path).body, reply, path)


@pytest.mark.parametrize("folder", ENDINGS)
def test_stored_timers_alone_finish_each_match_and_new_scoring_changes_none(
    world, folder, monkeypatch
):
    """The one race that is still in its closing window is scored when that ends."""
    monkeypatch.setattr(points, "POINTS_PER_ROW", 7)
    monkeypatch.setattr(points, "ORDER_BONUS", (30, 20, 10))
    monkeypatch.setattr(duel, "LOSING_SKIP", 9)
    monkeypatch.setattr(modes, "DUEL_ROWS", 40)
    world.wait(30_000)
    decided = [m for m in ENDINGS[folder]["matches"].values() if m["room"]["phase"] != "closing"]
    replies = [
        (m["token"], *r) for m in decided for r in m.get("replies_once_finished", {}).items()
    ]
    assert len(replies) > 20
    for token, path, reply in replies:
        assert_keeps(world.http("GET", path, token=token).body, reply, path)


@pytest.mark.parametrize("path", RELEASED["replies"])
def test_a_guest_still_has_their_token_matches_and_analysis(world, path):
    reply = world.http("GET", path, token=RELEASED["token"])
    assert_keeps(reply.body, RELEASED["replies"][path])


@pytest.mark.parametrize("folder", ["format-2-players"])
def test_a_guest_still_has_their_ratings_devices_codes_and_cookie(world, folder):
    for path, reply in PLAYERS["replies"].items():
        assert_keeps(world.http("GET", path, token=PLAYERS["token"]).body, reply, path)
    restored = world.http("POST", "/devices/restore", headers={"cookie": PLAYERS["cookie"]})
    assert restored.body["guest"]["token"] == PLAYERS["restored_token"]
    assert [world.redeem(code).status for code in PLAYERS["codes"]] == [201, 201]


@pytest.mark.parametrize("folder", ["format-2-puzzles"])
def test_a_guest_still_has_their_streak_and_challenges_and_can_finish_a_board(world, folder):
    ada = Client(world, {"token": PUZZLES["token"], "player_id": None})
    for path, reply in PUZZLES["replies"].items():
        assert_keeps(ada.http("GET", path).body, reply, path)
    assert len(Solver(ada, PUZZLES["unfinished"]).solve()["rows"]) == 3


@pytest.mark.parametrize("folder", ["format-2-venues"])
def test_a_party_keeps_its_results_and_carries_on_in_mid_round(world, folder):
    host, ada = (Attendee(world, {"token": token, "player_id": None}) for token in VENUES["tokens"])
    for client, replies in zip((host, ada), VENUES["replies"], strict=True):
        for path, reply in replies.items():
            assert_keeps(client.http("GET", path).body, reply, path)
        client.join(VENUES["code"], resume=True)
    assert ada.solve()["party"]["you"]["solve_order"] == 2
    world.wait_for(host, "finished")
    assert [(own["name"], own["total"]) for own in host.room["top"]] == [("Ada", 125), ("Bea", 75)]


@pytest.mark.parametrize("folder", ["format-2-with-whole-lists"])
def test_a_party_keeps_its_clues_a_bonus_that_passed_on_and_a_withheld_name(world, folder):
    people = {
        w: Attendee(world, {"token": t, "player_id": None}) for w, t in CLUES["tokens"].items()
    }
    for who, replies in CLUES["replies"].items():
        for path, reply in replies.items():
            assert_keeps(people[who].http("GET", path).body, reply, path)
    people["host"].join(CLUES["code"], resume=True)
    party = people["host"].send("end_round")["party"]
    assert party["clue"] in ("to make room", "Grace is elegance")
    top = [(own["name"], own["total"]) for own in party["top"]]
    assert top == [("Player 0", 140), (CLUES["latecomer"], 0)]


@pytest.mark.parametrize(
    ("folder", "played"), [("class-in-mid-round-1.1", CLASS_1_1), ("format-3", ROSTER)]
)
def test_a_party_of_several_pages_keeps_its_results_and_carries_on_in_mid_round(world, played):
    """In its second round, of 25, the 20th and the 21st have solved. The last has missed once."""
    host, last = (Attendee(world, {"token": own, "player_id": None}) for own in played["tokens"])
    for path, reply in played["replies"].items():
        assert_keeps(host.http("GET", path).body, reply, path)
    for client in (last, host):
        client.join(played["code"], resume=True)
    assert [*host.boards] == [f"Player {number}" for number in range(25)]
    assert last.solve()["party"]["you"]["solve_order"] == 3
    world.wait_for(host, "finished")
    totals = {name: board["total"] for name, board in host.boards.items() if board["total"]}
    assert totals == {"Player 0": 75, "Player 19": 75, "Player 20": 70, "Player 24": 70 + 55}


@pytest.mark.parametrize("folder", ["format-3"])
def test_a_group_keeps_its_members_tables_offer_and_invitations(world, folder):
    played = ROSTER["group"]
    bo = Client(world, {"token": played["token"], "player_id": None})
    for path, reply in played["replies"].items():
        assert_keeps(bo.http("GET", path).body, reply, path)
    assert_keeps(bo.http("GET", "/players/me").body["group_invitation"], played["invitation"])
    assert world.guest().http("POST", "/groups/join", {"code": played["invite_code"]}).status == 200


@pytest.mark.parametrize("folder", ["format-3"])
def test_a_class_keeps_its_cards_homework_gradebook_and_removed_pupils(world, folder):
    played = ROSTER["class"]
    teacher = Client(world, {"token": played["token"], "player_id": None})
    for path, reply in played["replies"].items():
        assert_keeps(teacher.http("GET", path).body, reply, path)
    anna = Client(world, world.redeem(played["card"]).body)
    assert anna.http("GET", "/players/me").body["homework"][0]["finished"] == 2
    undo = "/groups/{group_id}/pupils/{removed}/return".format(**played)
    assert len(teacher.http("POST", undo).body["members"]) == 3


@pytest.mark.parametrize("folder", ["format-3"])
def test_slow_duels_keep_their_boards_scores_refusals_and_jobs(world, folder):
    played = ROSTER["slow_duels"]
    for path, reply in played["replies"].items():
        assert_keeps(world.http("GET", path, token=played["token"]).body, reply, path)
    offer = {"rival_id": played["player_id"]}
    assert world.http("POST", "/slow-duels", offer, played["refused_token"]).status == 404
    world.live(8 * DAY_MS)
    matches = world.http("GET", "/players/me/matches", token=played["token"]).body["matches"]
    assert [match["result"]["reason"] for match in matches].count("skips") == 2


@pytest.mark.parametrize("folder", ["format-3"])
def test_the_sites_key_a_chat_and_news_that_was_yet_to_be_sent_are_kept(world, folder):
    played = ROSTER["slow_duels"]
    assert world.http("GET", "/config").body["push_public_key"] == played["push_public_key"]
    world.live(10_000)  # One push had failed, and is tried again by then.
    assert [len(world.transport.to(endpoint)) for endpoint in played["endpoints"]] == [1, 1]
    owner = Client(world, {"token": played["chat"]["token"], "player_id": None})
    invitations = f"/groups/{played['chat']['group_id']}/invitations"
    owner.http("POST", invitations, {"code": owner.open_room()})
    world.live()
    assert len(world.transport.to(SLACK)) == 1


def holder(world, who):
    return Client(world, {"token": RELEASE_1_1["tokens"][who], "player_id": None})


@pytest.mark.parametrize("folder", ["format-2-release-1.1"])
@pytest.mark.parametrize(("who", "part"), [("host", "results"), ("pupil", "record")])
def test_a_party_from_1_1_gets_the_longer_life_when_it_is_next_used(world, folder, who, part):
    path = f"/parties/{RELEASE_1_1['code']}/{part}"
    for days in (29, 60):
        world.wait(days * DAY_MS)
        assert_keeps(holder(world, who).http("GET", path).body, RELEASE_1_1["replies"][who][path])


@pytest.mark.parametrize("folder", ["format-2-release-1.1"])
@pytest.mark.parametrize("who", RELEASE_1_1["tokens"])
def test_so_does_a_guest(world, folder, who):
    for days in (6, 30 if who == "idler" else 365):
        world.stall(days * DAY_MS)
        assert holder(world, who).http("GET", "/players/me").status == 200


@pytest.mark.parametrize("folder", ["format-2-release-1.1"])
def test_a_win_by_an_early_resignation_that_1_1_rated_is_not_called_a_forfeit(world, folder):
    ada = holder(world, "player")
    record = ada.http("GET", f"/matches/{ada.matches()[0]['match_id']}").body
    assert (record["rating"]["after"], len(record["rounds"][0]["rows"]) < 3) == (1531, True)
    assert (record["stakes"]["why_unrated"], record["stakes"]["forfeited"]) == (None, [])


@pytest.fixture
def admin(world, monkeypatch, capsys):
    def run(folder, *command):
        capsys.readouterr()
        assert main(["admin", "--data", str(folder), *map(str, command), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    monkeypatch.setattr(sites, "SystemClock", lambda: world.ports.clock)
    return run


@pytest.mark.parametrize("folder", ["format-3"])
def test_a_program_a_webhook_with_its_retry_and_allowed_words_are_kept(
    world, admin, tmp_path, folder
):
    played = ROSTER["building"]
    assert world.http("GET", "/players/me", token=played["token"]).body["program"] is True
    for command, answer in played["answers"].items():
        assert_keeps(admin(tmp_path, *command.split()), answer, command)
    assert played["allowed"] in world.http("GET", "/languages/en/words").body["guesses"]
    world.live(10_000)
    sent = [post.headers for post in world.transport.to(played["url"])]
    assert played["retry"] in sent


@pytest.mark.parametrize("folder", ["format-2-with-operator"])
def test_what_an_operator_did_is_kept_in_a_folder_and_in_its_backup(world, admin, tmp_path, folder):
    assert [world.http("GET", "/players/me", token=t).status for t in OPERATOR["tokens"]] == [
        200,
        403,
    ]
    admin(tmp_path / "restored", "restore", HERE / "backup-1.gz")
    for site in (tmp_path, tmp_path / "restored"):
        for command, answer in OPERATOR["answers"].items():
            assert_keeps(admin(site, command), answer, command)
        entries = [e for e in admin(site, "log")["entries"] if e["command"] != "restore"]
        assert_keeps(entries, OPERATOR["log"], "log")


@pytest.mark.parametrize("folder", ["format-2-release-1.1"])
@pytest.mark.parametrize("site", [".", "restored"])
def test_a_folder_and_a_backup_of_1_1_give_the_replies_that_it_gave(
    world, admin, tmp_path, folder, site
):
    admin(tmp_path / "restored", "restore", HERE / "backup-1-release-1.1.gz")
    with closing(Database(tmp_path / site, beside_server=True)) as database:
        world = World(store=SqliteStore(database), clock=world.ports.clock)
        for who, replies in RELEASE_1_1["replies"].items():
            for path, reply in replies.items():
                assert_keeps(holder(world, who).http("GET", path).body, reply, path)
        assert world.redeem(RELEASE_1_1["recovery_code"]).body["name"] == "Saver"


@pytest.mark.parametrize("folder", ["format-2-with-use"])
@pytest.mark.parametrize("site", [".", "restored"])
def test_ended_tokens_a_draft_and_a_removed_pupil_are_kept(world, admin, tmp_path, folder, site):
    admin(tmp_path / "restored", "restore", HERE / "backup-1-with-source.gz", "--no-newer")
    with closing(Database(tmp_path / site, beside_server=True)) as database:
        world = World(store=SqliteStore(database), clock=world.ports.clock)
        host, ada = (
            Client(world, {"token": USE[w], "player_id": None}) for w in ("host", "player")
        )
        assert_keeps(host.http("GET", f"/parties/{USE['code']}/results").body, USE["results"])
        assert_keeps(ada.devices(), USE["devices"])
        assert all(world.http("GET", "/players/me", token=t).body["ended"] for t in USE["ended"])
        ada.http("POST", "/players/me/recovery-code/confirm", {"code": USE["draft"]})
        assert world.redeem(USE["draft"]).status == 201


@pytest.mark.parametrize("folder", ["format-2-with-evidence"])
def test_a_hold_a_timed_ban_a_refund_and_three_meetings_are_kept(world, admin, tmp_path, folder):
    people = {
        w: Client(world, {"token": t, "player_id": None}) for w, t in FAIR_PLAY["tokens"].items()
    }
    for command, answer in FAIR_PLAY["answers"].items():
        assert_keeps(admin(tmp_path, command), answer, command)
    for who, replies in FAIR_PLAY["replies"].items():
        for path, reply in replies.items():
            assert_keeps(people[who].http("GET", path).body, reply, path)
    winner, _ = world.quick(people["winner"], people["loser"], mode="duel")
    assert winner.room["stakes"]["why_unrated"] == "same_rivals"


def test_a_released_folder_moves_by_a_backup_and_its_players_are_not_new(world, admin, tmp_path):
    admin(tmp_path, "backup", tmp_path / "backup")
    admin(tmp_path / "moved", "restore", tmp_path / "backup")
    with closing(Database(tmp_path / "moved")) as database:
        moved = World(store=SqliteStore(database), clock=world.ports.clock)
        relay.carry_out(database, moved.ports, moved.ports.store.stream.append)
        moved.wait(HOUR_MS)
        assert_keeps(
            moved.http("GET", "/players/me/matches", token=RELEASED["token"]).body,
            RELEASED["replies"]["/players/me/matches"],
        )
    [today] = admin(tmp_path / "moved", "usage", "--days", 1)["days"]
    # The sixth was in a quick match's lobby, and is not connected to the new site.
    assert (today["players"], today["new_players"]) == (5, 0)


def test_a_released_token_is_a_device_like_any_other(world):
    ada = Client(world, {"token": RELEASED["token"], "player_id": None})
    cookie = ada.http("GET", "/players/me").cookies[0].partition(";")[0]
    restored = world.http("POST", "/devices/restore", headers={"cookie": cookie})
    assert restored.body["guest"]["token"] == ada.token
    phone = ada.other_device()
    old, new = phone.devices()
    assert (old["created_at"], new["created_at"]) == (None, world.now)
    assert ada.matches() == phone.matches() != []
    phone.http("DELETE", f"/players/me/devices/{old['device_id']}")
    assert ada.http("GET", "/players/me").status == 401


def recount(player, mode):
    played = [m for m in player.matches() if m["options"]["mode"] == mode]
    counts = {"played": len(played), "won": sum(m["you"] in m["result"]["winners"] for m in played)}
    boards = [
        [row["marks"] for row in round_["rows"] if row["seat"] == match["you"]]
        for match in played
        for round_ in player.http("GET", f"/matches/{match['match_id']}").body["rounds"]
    ]
    rows = [len(board) for board in boards if "GGGGG" in board]
    spread = {"rounds": len(boards), "solved_in": [rows.count(row) for row in range(1, 7)]}
    return {**counts, **(spread if mode == "race" else {}), "rating": None}


@pytest.mark.parametrize("folder", ["format-1", *ENDINGS])
@pytest.mark.parametrize("comes_back_to", ["look", "play"])
def test_statistics_count_the_matches_that_an_earlier_release_left_once(
    world, folder, comes_back_to
):
    held = ENDINGS[folder]["matches"].values() if folder in ENDINGS else [RELEASED]
    world.wait(600_000)
    for player in (Client(world, {"token": old["token"], "player_id": None}) for old in held):
        if comes_back_to == "look":
            player.stats("race")
        player.join(player.open_room(mode="duel"))
        player.send("addbot")
        player.send("start")
        player.resign()
        world.wait_for(player, "finished")
        right = {mode: recount(player, mode) for mode in ("race", "duel")}
        assert right["race"]["played"] + right["duel"]["played"] > 1
        now_ms = world.now
        world.stall(31 * DAY_MS)  # without the records
        assert player.http("GET", "/players/me/stats").body == {**right, "daily": {}}
        world.ports.clock.time_ms = now_ms


def test_an_old_list_and_review_gain_what_their_release_lacked(world):
    def get(path):
        return world.http("GET", path, token=RELEASED["token"]).body

    moves = []
    for summary in get("/players/me/matches")["matches"]:
        rounds = get(f"/matches/{summary['match_id']}/analysis")["rounds"]
        assert summary["words"] == [round_["word"] for round_ in rounds]
        moves += [move for round_ in rounds for move in round_["moves"]]
    assert moves
    assert all({"fits", "candidate", "best_common"} <= move.keys() for move in moves)


@pytest.mark.parametrize("seat", RELEASED["seats"], ids=["duel", "race", "quick lobby"])
def test_a_player_returns_to_the_same_room_and_its_stored_timers_finish_the_match(world, seat):
    player = Client(world, {"token": seat["token"], "player_id": None})
    assert_keeps(player.join(seat["room"]["code"], resume=True)["room"], seat["room"])
    world.wait_for(player, "finished")
    assert player.http("GET", f"/matches/{player.room['match_id']}").status == 200


def test_a_dynamodb_item_of_format_1_opens():
    client = Mock()
    client.get_item.return_value = {
        "Item": {
            "pk": {"S": "room#K7QF2M"},
            "sk": {"S": "room"},
            "version": {"N": "17"},
            "format": {"N": "1"},
            "expires_at": {"N": "1798086400"},
            "body": {"B": b"x"},
        }
    }
    key = ROOMS.key("K7QF2M")
    assert DynamoStore(client, "table").read(key) == Item(key, 17, 1, 1798086400, b"x")


def test_an_item_from_a_later_release_is_left_untouched(world):
    seat = RELEASED["seats"][0]
    item = world.ports.store.read(ROOMS.key(seat["room"]["code"]))
    later = replace(item, format=99)
    world.ports.store.write(Put(later, item.version))
    player = Client(world, {"token": seat["token"], "player_id": None})
    assert player.join(seat["room"]["code"])["code"] == "try_again"
    assert world.ports.store.read(item.key) == later


def test_a_data_folder_from_a_later_release_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "wordduel.sqlite")) as file:
        file.execute("PRAGMA user_version = 99")
    with pytest.raises(UsageError, match="newer release"):
        Database(tmp_path)


def test_a_guests_word_language_and_news_keep_the_names_that_they_are_stored_under():
    """A guest keeps fields that it does not know, so a new name would lose these unnoticed."""
    world = World()
    ada, bo = world.guest(), world.guest("Bo")
    made = Solver.making(ada)
    Solver(bo, made.id).solve()
    world.wait(1000)
    ada.http("PATCH", "/players/me", {"language": "es"})
    body = json.loads(
        zlib.decompress(world.ports.store.read(guests.GUESTS.key(ada.player_id)).body)
    )
    assert_keeps(body, {"language": "es", "played_challenges": {made.id: made.hidden.expires_ms}})
