"""Between matches: rematches, watchers who want in, and going home."""

import re

from playwright.sync_api import expect

from tests.browser.arena import PHONE
from tests.browser.wire import Wire


def results_with(arena, visitor, rivals):
    """The visitor hosts, and a match has run out."""
    joined = arena.hosting(visitor, rivals)
    visitor.press("lobby.start")
    visitor.sees_phase("card")
    arena.finish(visitor.code)
    visitor.sees("reason.points")
    return joined


def test_a_double_tap_on_rematch_asks_once_and_moves_nothing(arena):
    ada = arena.visitor(PHONE)
    (rita, _) = results_with(arena, ada, ["Rita", "Sam"])
    controls = [ada.page.locator(".rematch > .button"), ada.button("review.title")]
    places = [control.bounding_box() for control in controls]
    rita.send("rematch")
    for _ in range(2):
        ada.page.touchscreen.tap(places[0]["x"] + places[0]["width"] * 0.8, places[0]["y"] + 20)
        ada.sees("rematch.asked")
    ada.page.mouse.move(0, 0)
    assert [control.bounding_box() for control in controls] == places
    assert [m["action"] for m in ada.sent[-1:]] == ["rematch"]
    assert len(ada.messages("rematch")) == 1
    ada.press("rematch.withdraw")
    ada.press("rematch.ask")
    ada.press("rematch.startNow")
    ada.sees_phase("card")


def test_the_last_undecided_players_reload_shows_a_countdown_that_their_return_stops(arena):
    ada, bo = arena.visitor(), arena.visitor()
    ada.pause_timers()
    (rita,) = results_with(arena, ada, ["Rita"])
    bo.open(f"/?room={ada.code}")
    bo.sees("rematch.ask")
    rita.send("rematch")
    ada.press("rematch.ask")
    ada.sees("rematch.asked")
    bo.page.goto("about:blank")
    notes = ada.page.locator(".rematch .subtitle")
    expect(notes).to_contain_text("Starts in 10 s")
    bo.page.go_back()
    expect(notes).to_contain_text(ada.texts["rematch.waiting"])
    bo.press("nav.home")
    expect(notes).to_contain_text("Starts in 10 s")
    arena.run_out(ada.code)
    ada.sees_phase("card")


def test_friends_see_a_change_of_language_and_agree_again(arena):
    ada = arena.visitor()
    host = arena.match(ada, rounds=1)
    arena.finish(host.code)
    ada.press("rematch.ask")
    ada.sees("rematch.asked")
    host.send("configure", options={"language": "pl"})
    expect(ada.toast).to_contain_text("The host changed the options: Race · Polski")
    expect(ada.page.locator(".rematch")).to_contain_text("Next: Race · Polski")
    assert host.send("rematch")["room"]["phase"] == "finished"
    ada.press("rematch.ask")
    ada.sees_phase("card")


def test_a_watcher_asks_for_a_seat_is_seen_and_is_in_the_rematch(arena):
    ada, bo = arena.visitor(), arena.visitor(PHONE)
    host = arena.match(ada, rounds=1)
    bo.open(f"/?room={host.code}")
    bo.press("connection.watch")
    bo.page.get_by_role("switch", name="Ask for a seat").click()
    expect(ada.toast).to_contain_text("Asking for a seat:")
    expect(bo.page.get_by_role("switch")).to_be_checked()
    bo.page.wait_for_url("**/*watch=seat")  # The click ticks the box before the server has replied.
    bo.page.reload()
    expect(bo.page.get_by_role("switch")).to_be_checked()
    arena.finish(host.code)
    host.send("start")
    bo.sees_phase("card")
    expect(bo.page.locator(".keyboard")).to_be_visible()
    assert "watch" not in bo.page.url


def win_a_quick_duel(arena, ada):
    rita = arena.rival("Rita")
    ada.open()
    ada.quick("duel")
    ada.sees_heading("quick.title")
    rita.enter(rita.call("POST", "/quick-match", {"mode": "duel"}))
    arena.run_out(rita.code)
    rita.send("resign", round_id=rita.send("sync")["room"]["round_id"])
    arena.finish(rita.code)
    ada.sees_heading("result.youWin")
    return rita


def test_a_quick_seat_that_merely_lapsed_is_not_blamed_on_a_rematch(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    ada.pause_timers()
    rita = win_a_quick_duel(arena, ada)
    wire.routes[-1].close()
    rita.wait_for("the socket to go", lambda room: not room["seats"][0]["connected"])
    ada.sees_connection("reconnecting")
    arena.server.skip(120_000)
    ada.page.clock.run_for(1000)
    ada.sees("error.not_joined")
    ada.press("connection.joinAgain")
    ada.sees("rematch.ask")


def test_sitting_out_a_quick_rematch_keeps_the_result_its_review_and_its_grid(arena):
    ada = arena.visitor()
    rita = win_a_quick_duel(arena, ada)
    rita.send("rematch")
    arena.run_out(rita.code)
    for _ in ("as it happens", "after a reload"):
        ada.sees("rematch.without")
        ada.sees_heading("result.youWin")
        ada.press("share.result")
        expect(ada.dialog).to_contain_text("🏆")
        ada.press("nav.close")
        ada.press("review.title")
        ada.sees("review.accuracy")
        ada.press("nav.back")
        ada.sees_heading("result.youWin")
        ada.page.reload()


def test_the_last_person_in_a_match_is_told_that_it_will_be_discarded(arena):
    ada = arena.visitor()
    host = arena.match(ada)
    ada.press("nav.home")
    expect(ada.dialog).to_contain_text(ada.texts["leave.race"])
    host.send("leave")
    expect(ada.dialog).to_be_hidden()
    ada.press("nav.home")
    expect(ada.dialog).to_contain_text(ada.texts["leave.last"])
    ada.press("leave.title")
    ada.until(lambda: arena.server.room(host.code).closed)
    assert arena.server.room(host.code).match is None


def test_the_last_player_is_warned_that_the_room_closes_for_its_watchers(arena):
    ada = arena.visitor()
    host = arena.match(ada, rounds=1)
    arena.finish(host.code)
    host.send("leave")
    arena.rival("Wanda").enter(host.invitation, "watch")
    expect(ada.page.locator(".watchers")).to_contain_text("Wanda")
    ada.press("nav.home")
    expect(ada.dialog).to_contain_text(ada.texts["leave.closeWatched"])


def test_a_rematch_says_who_is_offline_and_a_match_started_without_them_does_not_count(arena):
    ada = arena.visitor()
    [rita] = arena.hosting(ada, ["Rita"])
    ada.sees("stakes.private")
    ada.press("lobby.start")
    ada.sees_phase("card")
    arena.finish(ada.code)
    rita.close()
    ada.press("rematch.ask")
    expect(ada.page.locator(".rematch .subtitle")).to_have_text(
        re.compile(r"Rita\W* is offline · Waiting for the others")
    )
    ada.press("rematch.startNow")
    ada.sees_phase("card")
    arena.finish(ada.code)
    ada.sees("stakes.unplayed")
