"""A server that is wrong for a while, a lost reply or a slip of the hand costs a player nothing."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import wordduel_words
from tests.browser.arena import PHONE
from tests.browser.parties.party import Party
from tests.browser.players.test_lasting_player import at_profile, choose_name
from tests.support.client import call
from wordduel.features.parties import word_lists
from wordduel.features.puzzles.items import BOARDS, PUZZLES, challenge_id
from wordduel.game.board import Board
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.writes import try_write
from wordduel_local.server.database import FILE_NAME


def teacher(arena, **options):
    """A visitor who has opened a party."""
    ada = arena.visitor(**options)
    ada.expected_statuses, ada.has_bad_network = {401}, True
    ada.open()
    choose_name(ada, "Ada")
    ada.press("host.title")
    return ada, Party.opened_by(arena, ada)


def practise(arena, visitor, page="practice"):
    visitor.open(f"/?page={page}")
    visitor.guess(*arena.near_words(arena.puzzle(visitor), 1))


def sees_own_party(visitor, party):
    visitor.open("/?page=host")
    expect(visitor.page.locator(".onward")).to_contain_text(party.code)


def clear_script_storage(visitor):
    visitor.open("/manifest.webmanifest")
    visitor.page.evaluate("localStorage.clear()")


def with_two_guests(arena):
    """The server has been ahead, so that a stand-in has a record too."""
    ada, party = teacher(arena)
    ada.open("/manifest.webmanifest")
    arena.server.clock.skipped_ms += 400 * DAY_MS
    ada.open()
    ada.sees("replaced.stand_in")
    arena.server.clock.skipped_ms -= 400 * DAY_MS
    token = ada.guest["token"]
    call(ada.url, "POST", "/puzzles", {"language": "en", "word": "crane"}, token=token)
    return ada, party


def opens(arena, code):
    reply = arena.visitors[0].page.request.post(
        f"{arena.server.url}/api/v1/devices/preview", data={"code": code}
    )
    return reply.ok


@pytest.mark.parametrize("is_cleared", [False, True], ids=["storage", "only cookies"])
def test_a_start_on_the_wrong_folder_loses_nobody(arena, tmp_path, is_cleared):
    ada, party = teacher(arena)
    before = ada.guest
    if is_cleared:
        clear_script_storage(ada)
    arena.restart_on(tmp_path / "elsewhere")
    practise(arena, ada)
    assert ada.guest["player_id"] != before["player_id"]

    arena.restart_on(tmp_path)
    ada.expected_statuses.add(404)  # The home page asks for her party as a room first.
    ada.open()
    ada.sees("replaced.returned")
    assert ada.guest["token"] == before["token"]
    sees_own_party(ada, party)


def test_a_stand_in_that_played_nothing_gives_way_by_itself(arena):
    ada, party = teacher(arena)
    ada.open("/manifest.webmanifest")
    arena.server.clock.skipped_ms += 400 * DAY_MS
    ada.open()
    ada.sees("replaced.stand_in")
    arena.server.clock.skipped_ms -= 400 * DAY_MS
    sees_own_party(ada, party)
    expect(at_profile(ada).page.locator(".guests")).to_have_count(0)


def test_when_the_stand_in_has_a_record_too_the_player_chooses_once(arena):
    ada, party = with_two_guests(arena)
    ada.open("/?page=daily")
    ada.sees("puzzle.goal")
    ada.type("cra")
    ada.open()
    ada.press("earlier.choose")
    guests = ada.page.locator(".guests li")
    expect(guests).to_contain_text(
        [ada.texts[f"holds.{h}"] for h in ("hosted_parties", "challenges")]
    )
    with ada.page.expect_response("**/me/devices"):
        ada.press("earlier.keep")
    with ada.page.expect_response("**/players/me"):
        ada.open()
    expect(ada.page.locator(".warning")).to_have_count(0)
    ada.press("daily.title")
    expect(ada.draft).to_have_text("CRA")

    at_profile(ada).press("earlier.switch")
    expect(guests.last).to_contain_text(ada.texts["holds.hosted_parties"])
    expect(ada.page.locator(".warning")).to_have_count(0)
    sees_own_party(ada, party)


@pytest.mark.parametrize("way", ["devices.signOut", "forget.title"])
def test_a_shared_computer_hands_no_earlier_guest_to_the_next_person(arena, way):
    ada, _ = with_two_guests(arena)
    at_profile(ada).press(way)
    expect(ada.dialog).to_contain_text(ada.texts["earlier.dropped"])
    ada.press(way)
    ada.until(lambda: ada.guest is None)
    assert ada.page.context.cookies() == []
    assert "token" not in ada.page.evaluate("JSON.stringify(localStorage)")


def test_an_open_tab_follows_a_server_that_has_lost_its_last_moves(arena, tmp_path):
    ada = arena.visitor()
    ada.has_bad_network = True
    words = arena.wrong_words(arena.match(ada).code, 5)
    (tmp_path / "older/data").mkdir(parents=True)
    with (
        closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as live,
        closing(sqlite3.connect(tmp_path / "older/data" / FILE_NAME)) as older,
    ):
        live.backup(older)
    for word in words:
        ada.guess(word)
    arena.restart_on(tmp_path / "older")
    expect(ada.rows).to_have_count(0)
    ada.guess(words[1])
    expect(ada.rows).to_have_text([words[1].upper()])


def test_a_recovery_code_counts_only_once_the_player_has_it(arena):
    ada, _ = teacher(arena)
    secret = ada.dialog.locator(".secret")
    at_profile(ada).press("recovery.make")
    unsaved = secret.inner_text()
    ada.page.mouse.click(2, 2)
    expect(ada.dialog).to_contain_text(ada.texts["recovery.notYet"])
    ada.press("nav.close")
    ada.press("devices.signOut")
    expect(ada.dialog).to_contain_text(ada.texts["devices.signOutLast"])
    ada.press("nav.cancel")
    assert not opens(arena, unsaved)

    ada.press("recovery.make")
    old = secret.inner_text()
    ada.press("recovery.confirm")
    expect(ada.toast).to_have_text(ada.texts["recovery.confirmed"])

    def lose_reply(route):
        route.fetch()
        route.abort()

    def ask_to_replace():
        ada.press("recovery.replace")
        expect(ada.dialog).to_contain_text(ada.texts["recovery.replaceWarning"])
        ada.press("recovery.replace")

    ada.page.route("**/recovery-code/draft", lose_reply, times=1)
    ask_to_replace()
    expect(ada.toast).to_have_text(ada.texts["error.offline"])
    assert opens(arena, old)

    ada.page.route("**/recovery-code/confirm", lose_reply, times=1)
    ask_to_replace()
    new = secret.inner_text()
    ada.press("recovery.confirm")
    expect(ada.dialog).to_contain_text(ada.texts["recovery.unanswered"])
    ada.press("recovery.confirm")
    expect(ada.dialog).to_be_hidden()
    assert (opens(arena, old), opens(arena, new)) == (False, True)


def test_a_draft_that_another_has_replaced_is_not_left_to_be_copied(arena):
    ada, _ = teacher(arena)
    ada.expected_statuses = {422}
    at_profile(ada).press("recovery.make")
    expect(ada.dialog.locator(".secret")).to_be_visible()
    call(ada.url, "POST", "/players/me/recovery-code/draft", token=ada.guest["token"])
    ada.press("recovery.confirm")
    expect(ada.dialog).to_contain_text(ada.texts["recovery.outdated"])
    expect(ada.dialog.locator(".secret")).to_have_count(0)


@pytest.mark.parametrize(
    ("page", "held"), [("daily", "unfinished_words"), ("practice", "challenges")]
)
def test_linking_tells_what_a_guest_with_no_match_would_leave_behind(arena, page, held):
    phone = arena.visitor(PHONE)
    practise(arena, phone, page)
    # A link whose reply was lost: nobody has this device's token.
    offer = call(phone.url, "POST", "/players/me/link-codes", token=phone.guest["token"])
    call(phone.url, "POST", "/devices", {"code": offer["code"]})
    phone.page.goto(arena.rival("Ada").call("POST", "/players/me/link-codes")["link_url"])
    question = phone.page.get_by_role("status")
    for key in (f"holds.{held}", "code.lost"):
        expect(question).to_contain_text(phone.texts[key])
    expect(question).not_to_contain_text("0 matches")


def test_devices_say_when_they_were_last_used_in_any_time_zone(arena):
    ada, _ = teacher(arena, timezone_id="America/Los_Angeles")
    offer = call(ada.url, "POST", "/players/me/link-codes", token=ada.guest["token"])
    other = call(ada.url, "POST", "/devices", {"code": offer["code"]})
    at_profile(ada).sees("devices.unused")
    call(ada.url, "GET", "/players/me", token=other["token"])
    expect(at_profile(ada).page.locator(".devices")).to_contain_text(f"Last used {today(arena)}")


def today(arena):
    now = datetime.fromtimestamp(arena.server.clock.now_ms() / 1000, UTC)
    return f"{now:%b} {now.day}, {now.year}"


def test_a_pupil_removed_on_the_final_screen_is_put_back_with_their_results(arena):
    host, party = teacher(arena)
    bo, _ = party.pupils("<b>Bo</b>", "Cy")
    party.begin_round(host, "lobby.start")
    bo.guess(party.round.letters)
    host.press("wall.menu")
    host.press("wall.finish")
    host.press("wall.finish")
    host.sees_phase("finished")
    players = host.page.locator(".host-bar button").first
    players.click()
    host.dialog.get_by_role("button", name="Bo").click()
    expect(host.dialog).to_contain_text("deletes nothing")
    host.press("kick.ban")
    expect(players).to_have_text("Players · 1")

    host.press("results.title")
    expect(host.page.locator(".warning")).to_contain_text("<b>Bo</b>")
    host.press("results.toParty")
    players.click()
    expect(host.dialog).to_contain_text(host.texts["wall.banned"])
    host.press("wall.putBack")
    expect(players).to_have_text("Players · 2")
    host.press("nav.close")
    host.press("results.title")
    expect(host.page.locator(".entrants summary").first).to_have_text("1<b>Bo</b>1 of 1 found75")
    expect(host.page.locator(".warning")).to_have_count(0)


def test_a_party_is_dated_by_its_first_round(arena):
    host, party = teacher(arena, timezone_id="UTC")
    host.open("/manifest.webmanifest")
    arena.server.skip(20 * DAY_MS)
    bo = arena.visitor(timezone_id="UTC")
    party.admit(bo, "Bo")
    host.open(f"/?party={party.code}&host=1")
    party.begin_round(host, "lobby.start")
    bo.sees_phase("playing")
    bo.guess(party.round.letters)
    host.sees_phase("reveal")
    for visitor, place in [
        (host, "page=host"),
        (host, f"results={party.code}"),
        (bo, "page=matches"),
    ]:
        visitor.open(f"/?{place}")
        expect(visitor.page.locator("main")).to_contain_text(today(arena))


def test_every_list_that_a_host_has_used_is_offered_once(arena, monkeypatch):
    monkeypatch.setattr(word_lists, "USES_AT_ONCE", 15)
    host, _ = teacher(arena)
    token, words = host.guest["token"], wordduel_words.load("en").answers[:36]
    host.open("/manifest.webmanifest")
    # The latest is used so often that it fills a later page by itself.
    for word in [*words[:21], *[words[-1]] * 15, *words[21:]]:
        arena.server.skip(HOUR_MS)
        call(host.url, "POST", "/parties", {"language": "en", "words": [word]}, token=token)
    host.open("/?page=host")
    host.choose("result.words", host.texts["host.ownWords"])
    host.page.get_by_text(host.texts["words.used"]).click()
    offered = host.page.locator(".own-words details span[lang]")
    for count in (15, 30):
        expect(offered).to_have_count(count)
        host.page.locator(".own-words").get_by_text(host.texts["matches.more"]).click()
    expect(offered).to_have_text(list(reversed(words)))
    offered.last.click()
    expect(host.page.locator("textarea")).to_have_value(words[0])


def copy_puzzle(ports, puzzle, count):
    now_ms = ports.clock.now_ms()

    def puts(number):
        id_ = challenge_id(now_ms, f"{number:016x}")
        yield PUZZLES.empty(id_).put(replace(puzzle, id=id_), puzzle.expires_ms)
        yield BOARDS.empty(puzzle.maker, id_).put(Board(now_ms), puzzle.expires_ms)

    for numbers in (range(count)[start : start + 50] for start in range(0, count, 50)):
        assert try_write(ports, *(put for number in numbers for put in puts(number)))


def test_a_download_of_10_000_puzzles_shows_its_progress_and_outlasts_a_limit(arena):
    ada = arena.visitor()
    ada.expected_statuses = {429}
    ada.pause_timers()
    practise(arena, ada)
    copy_puzzle(arena.server.backend.ports, arena.puzzle(ada), 9_999)
    refusal = {"status": 429, "json": {"code": "rate_limited", "message": ""}}
    ada.page.route("**/export?cursor=*", lambda route: route.fulfill(**refusal), times=1)
    with at_profile(ada).page.expect_download() as download:
        ada.press("data.download")
        note = ada.page.get_by_role("status")
        expect(note).to_contain_text(f"Items so far: 500. {ada.texts['data.waiting']}")
        ada.page.clock.run_for(1000)
    puzzles = json.loads(download.value.path().read_bytes())["puzzles"]
    assert len({puzzle["puzzle_id"] for puzzle in puzzles}) == len(puzzles) == 10_000
    expect(note).to_have_count(0)
