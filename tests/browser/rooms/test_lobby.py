import json

import pytest
from playwright.sync_api import expect

from tests.browser.arena import PHONE


def rename(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.page.keyboard.press("Enter")


def test_a_host_changes_options_adds_bots_and_kicks(arena):
    ada = arena.visitor()
    ada.open("/?page=create")
    ada.choose("options.mode", "Duel")
    ada.press("create.submit")
    ada.sees("lobby.needRival")
    expect(ada.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    ada.choose("options.mode", "Race")
    ada.choose("options.rounds", "5")
    ada.page.get_by_label("Word language").select_option("pl")
    ada.press("level.hard")
    bo = arena.visitor()
    bo.open(f"/?room={ada.code.lower()}")
    expect(bo.page.locator(".subtitle")).to_contain_text("Race · Polski · 5 rounds · 90 s")
    expect(bo.seats.nth(1)).to_contain_text("Hard")
    expect(bo.button("lobby.start")).to_have_count(0)
    expect(ada.page.get_by_role("radio", name="Duel")).to_be_disabled()
    ada.seats.nth(2).get_by_role("button").click()
    ada.press("kick.ban")
    bo.sees_heading("error.kicked")
    expect(ada.seats).to_have_count(2)
    bo.until(bo.sockets[-1].is_closed)


def test_the_invitation_goes_to_the_share_sheet_and_closing_that_is_no_fault(arena):
    ada = arena.visitor()
    # Chromium on Linux has no share sheet.
    ada.page.add_init_script("""navigator.share = async (data) => {
        window.shared = data;
        throw new DOMException("Share canceled", "AbortError");
    }""")
    host = arena.lobby(ada)
    ada.press("share.share")
    invitation = {"text": ada.texts["share.invitation"], "url": host.invitation["join_url"]}
    assert ada.page.evaluate("window.shared") == invitation


def test_a_name_is_checked_shown_as_text_and_remembered(arena):
    markup = "<img src=x onerror=alert(1)>"[:20]
    ada = arena.visitor()
    ada.expected_statuses = {422}
    host = arena.lobby(ada)
    ada.press("name.change")
    for name, cause in (("x" * 21, "name.tooLong"), ("\u2065", "name.invalid")):
        rename(ada, name)
        expect(ada.page.get_by_role("alert")).to_have_text(ada.texts[cause])
    rename(ada, markup)
    expect(ada.page.locator(".seats bdi")).to_have_text(["Rita", markup])
    host.send("start")
    expect(ada.page.locator(".banner bdi")).to_have_text(markup)
    expect(ada.page.locator("img")).to_have_count(0)
    ada.open()
    expect(ada.page.get_by_role("banner")).to_contain_text(markup)


def test_a_stale_guest_is_replaced_and_keeps_its_name(arena):
    ada = arena.visitor()
    ada.expected_statuses = {401}
    stale = json.dumps({"player_id": "gone", "name": "Ada", "token": f"{'0' * 20}.{'0' * 64}"})
    ada.page.add_init_script(f"localStorage.setItem('wordduel.guest', {json.dumps(stale)})")
    arena.lobby(ada)
    expect(ada.page.locator(".seats bdi")).to_have_text(["Rita", "Ada"])
    ada.open()
    ada.quick("duel")
    expect(ada.page.locator(".seats bdi")).to_have_text(["Ada"])


def test_a_latecomer_watches_and_then_takes_a_seat(arena):
    host = arena.rival("Rita")
    invitation = host.call("POST", "/rooms", {"rounds": 1})
    host.enter(invitation)
    arena.rival("Sam").enter(invitation)
    host.send("start")
    arena.run_out(host.code)
    ada = arena.visitor()
    ada.open(f"/?room={host.code}")
    ada.press("connection.watch")
    host.guess(*arena.wrong_words(host.code, 1))
    expect(ada.page.locator(".miniature [data-mark]")).to_have_count(5)
    expect(ada.page.locator(".keyboard")).to_have_count(0)
    arena.server.drop_sockets()
    ada.until(lambda: len(ada.messages("watch")) > 1)
    ada.page.reload()
    ada.sees("match.watching")
    arena.run_out(host.code)
    arena.run_out(host.code)
    ada.press("lobby.takeSeat")
    expect(ada.button("rematch.ask")).to_be_visible()
    assert "watch" not in ada.page.url


def test_the_last_person_in_a_lobby_is_asked_before_the_room_closes(arena):
    ada = arena.visitor()
    ada.open("/?page=create")
    ada.press("create.submit")
    code = ada.code
    ada.press("level.easy")
    expect(ada.seats).to_have_count(2)
    ada.page.evaluate("history.back()")
    ada.press("nav.cancel")
    assert (ada.code, ada.messages("leave")) == (code, [])
    ada.press("nav.home")
    ada.press("leave.closeTitle")
    ada.sees("home.tagline")
    ada.until(lambda: arena.server.room(code).closed)


def test_a_lobby_that_others_keep_open_is_left_at_once(arena):
    ada = arena.visitor()
    host = arena.lobby(ada)
    ada.press("nav.home")
    ada.sees("home.tagline")
    host.wait_for("Ada to leave", lambda room: len(room["seats"]) == 1)


def test_a_wrong_code_or_a_dead_link_says_so(arena):
    ada = arena.visitor(locale="ru")
    ada.expected_statuses = {404}
    ada.open()
    expect(ada.page.get_by_role("combobox")).to_have_value("ru")
    ada.page.get_by_role("textbox").fill("AAAAAA")
    ada.press("home.join")
    expect(ada.toast).to_have_text(ada.texts["error.no_such_room"])
    ada.open("/?room=AAAAAA")
    ada.sees_heading("error.no_such_room")


def test_the_interface_language_and_theme_are_chosen_apart_from_the_words(arena):
    ada = arena.visitor(color_scheme="dark")
    ada.open()
    root, words = ada.page.locator("html"), ada.page.locator("main select")
    expect(root).to_have_attribute("data-theme", "dark")
    words.select_option("es")
    ada.press("settings.title")
    ada.choose("settings.theme", "Contrast")
    ada.page.get_by_label("Interface language").select_option("ko")
    expect(ada.page.get_by_role("dialog")).to_contain_text("화면 언어")
    ada.page.reload()
    expect(root).to_have_attribute("lang", "ko")
    expect(root).to_have_attribute("data-theme", "contrast")
    expect(words).to_have_value("es")


def test_a_server_that_is_down_is_named_and_can_be_tried_again(arena):
    ada = arena.visitor()
    ada.expected_statuses = {502}
    ada.page.route("**/config", lambda route: route.fulfill(status=502, body="Bad"), times=1)
    ada.open()
    ada.sees("error.try_again")
    ada.press("nav.retry")
    ada.sees("home.tagline")


def test_a_double_tap_removes_one_bot_and_spares_the_friend_below(arena):
    ada = arena.visitor(PHONE)
    arena.hosting(ada)
    ada.press("level.easy")
    expect(ada.seats).to_have_count(2)
    arena.rival("Rita").enter({"code": ada.code, "socket_url": ada.sockets[-1].url})
    expect(ada.seats).to_have_count(3)
    ada.seats.nth(1).scroll_into_view_if_needed()
    box, ritas = (
        ada.seats.nth(1).get_by_role("button").bounding_box(),
        ada.seats.last.bounding_box(),
    )
    for _ in range(2):
        ada.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        expect(ada.seats).to_have_count(2)
    assert ada.seats.last.bounding_box() == ritas
    assert [kick["seat"] for kick in ada.messages("kick")] == [1]
    expect(ada.dialog).to_be_hidden()


def test_removing_a_person_asks_first_and_need_not_ban(arena):
    ada, bo = arena.visitor(), arena.visitor()
    arena.hosting(ada)
    bo.open(f"/?room={ada.code}")
    for choice, on_return in [("kick.remove", "lobby.title"), ("kick.ban", "error.kicked")]:
        expect(ada.seats).to_have_count(2)
        ada.seats.last.get_by_role("button").dblclick()  # whose second click is on the dialog
        ada.press(choice)
        bo.sees_heading("error.kicked")
        joins = len(bo.messages("join"))
        bo.press("connection.joinAgain")
        bo.until(lambda joins=joins: len(bo.messages("join")) > joins)
        bo.sees_heading(on_return)


def test_the_question_goes_when_the_person_does(arena):
    ada = arena.visitor()
    (rita,) = arena.hosting(ada, ["Rita"])
    ada.seats.last.get_by_role("button").click()
    expect(ada.dialog).to_contain_text("Rita")
    rita.send("leave")
    expect(ada.dialog).to_be_hidden()


def test_a_host_removes_a_watcher_and_locks_the_door(arena):
    ada, bo = arena.visitor(), arena.visitor()
    arena.hosting(ada)
    bo.open(f"/?room={ada.code}&watch=1")
    ada.page.locator(".watchers").get_by_role("button").click()
    ada.press("kick.remove")
    bo.sees_heading("error.kicked")
    ada.page.get_by_role("switch").click()
    ada.sees("lobby.locked")
    bo.press("connection.watch")
    bo.sees_heading("error.locked")


def test_a_races_options_survive_a_look_at_the_duel(arena):
    ada = arena.visitor()
    arena.hosting(ada)
    for legend, choice in [("seats", "4"), ("rounds", "5"), ("clock", "60 s")]:
        ada.choose(f"options.{legend}", choice)
    before = arena.server.room(ada.code).options
    ada.choose("options.mode", "Duel")
    ada.sees("lobby.needRival")
    expect(ada.page.locator(".subtitle")).to_contain_text("Duel · English")
    ada.choose("options.mode", "Race")
    expect(ada.page.locator(".subtitle")).to_contain_text("Race · English · 5 rounds · 60 s")
    assert arena.server.room(ada.code).options == before


def test_a_quick_race_can_start_now_with_bots_unless_someone_else_has_come(arena):
    ada, rita = arena.visitor(), arena.rival("Rita")
    ada.open()
    ada.quick("race")
    ada.sees_heading("quick.title")
    rita.enter(rita.call("POST", "/quick-match", {"language": "en"}))
    expect(ada.button("quick.startNow")).to_be_disabled()
    rita.send("leave")
    ada.press("quick.startNow")
    ada.sees_phase("card")
    expect(ada.page.locator(".rival").get_by_role("img", name="bot")).to_have_count(3)


def test_a_quick_lobby_offers_its_watcher_no_start_and_warns_its_player_of_the_clock(arena):
    ada, wanda = arena.visitor(), arena.visitor()
    ada.open()
    ada.quick("race")
    wanda.open(f"/?room={ada.code}&watch=1")
    wanda.sees_heading("quick.title")
    expect(wanda.button("quick.startNow")).to_have_count(0)
    expect(ada.page.locator(".watchers li")).to_have_count(1)
    ada.press("nav.home")
    expect(ada.dialog).to_contain_text(ada.texts["leave.keepInMatch"])


@pytest.mark.parametrize("button", ["quick.startNow", "lobby.start"])
def test_a_second_tap_on_start_brings_no_complaint(arena, button):
    ada = arena.visitor()
    ada.pause_timers()
    ada.open()
    if button == "quick.startNow":
        ada.quick("race")
    else:
        host = arena.lobby(ada)
        host.send("addbot")
        host.send("leave")
    ada.button(button).evaluate("(button) => { button.click(); button.click(); }")
    ada.until(lambda: len(ada.messages("start")) == 2)
    ada.settle()
    ada.sees_phase("card")
    assert ada.page.locator("#toast").text_content() == ""


def test_no_such_room_is_not_still_said_after_joining_one(arena):
    ada, host = arena.visitor(), arena.rival("Rita")
    ada.expected_statuses = {404}
    ada.pause_timers()
    ada.open()
    for code in ("AAAAAA", host.call("POST", "/rooms", {})["code"]):
        ada.enter_code(code)
        said = ada.texts["error.no_such_room"] if code == "AAAAAA" else ""
        expect(ada.page.locator("#toast")).to_have_text(said)
    ada.sees_heading("lobby.title")


def test_a_korean_room_explains_its_tiles(arena):
    ada = arena.visitor(locale="fr")
    host = arena.lobby(ada, language="ko")
    ada.sees("tiles.ko")
    host.send("start")
    expect(ada.page.locator(".round-card")).to_contain_text(ada.texts["tiles.ko"])
    arena.finish(host.code)
    arena.lobby(ada)
    expect(ada.page.locator(".tiles-note")).to_have_count(0)
