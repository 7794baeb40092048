"""The ways in which a player could lose their match without meaning to."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.wire import Wire
from tests.support.client import call


def seat_is_kept(arena, host):
    """Once the server has seen the visitor's socket go."""
    host.wait_for("the socket to go", lambda room: not room["seats"][1]["connected"])
    return not host.room["seats"][1]["left"] and arena.server.room(host.code).running_match


def test_home_offers_the_match_of_a_tab_that_was_closed(arena):
    ada = arena.visitor()
    host = arena.match(ada)
    (word,) = arena.wrong_words(host.code, 1)
    ada.guess(word)
    ada.page.goto("about:blank")
    held = []
    ada.page.route("**/players/me", lambda route: held.append(route), times=1)
    ada.open()
    ada.sees("home.tagline")
    before = ada.page.locator(".play-race").bounding_box()
    ada.until(lambda: held)
    held[0].continue_()
    ada.sees("home.backToMatch")
    assert ada.page.locator(".play-race").bounding_box() == before
    ada.press("home.backToMatch")
    expect(ada.rows).to_have_text([word.upper()])


def test_home_follows_the_held_room_into_a_match_and_out_of_it_for_a_while(arena):
    ada = arena.visitor()
    ada.pause_timers()
    host = arena.lobby(ada, mode="duel")
    ada.open()
    way_back = ada.waiting.first
    expect(way_back).to_contain_text(f"Return to room {host.code}")
    host.send("start")
    ada.page.clock.run_for(10_000)
    ada.sees("home.backToMatch")
    arena.run_out(host.code)
    host.send("resign", round_id=host.send("sync")["room"]["round_id"])
    arena.finish(host.code)
    ada.page.clock.fast_forward(15 * 60_000)
    expect(way_back).to_contain_text(f"Return to room {host.code}")

    asked = []
    ada.page.on("request", lambda request: asked.append(request.url))
    ada.page.clock.run_for(60_000)
    ada.press("openers.title")
    expect(ada.page.get_by_role("table")).to_be_visible()
    assert not any(url.endswith("/players/me") for url in asked)


@pytest.mark.parametrize("by", ["Back", "Home"])
def test_going_home_in_mid_match_keeps_the_seat_unless_they_choose_to_leave(arena, by):
    ada = arena.visitor()
    host = arena.match(ada, mode="duel")
    ada.open()
    ada.press("home.backToMatch")
    ada.sees_phase("playing")

    def go_home():
        ada.page.evaluate("history.back()") if by == "Back" else ada.press("nav.home")
        expect(ada.dialog).to_contain_text(ada.texts["leave.duel"])

    go_home()
    ada.press("leave.keep")
    assert seat_is_kept(arena, host)
    ada.press("home.backToMatch")
    ada.sees_phase("playing")
    go_home()
    with ada.page.expect_response("**/players/me") as profile:
        ada.press("leave.title")
    assert profile.value.json()["room"] is None
    host.wait_for("the resignation", lambda room: room["ending"])


def test_going_home_while_joining_a_duel_does_not_resign_it(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    host = arena.match(ada, mode="duel")
    wire.to_page = lambda frame: None
    ada.page.reload()
    ada.sees_heading("connection.joining")
    ada.until(lambda: len(wire.messages("join")) > 1)
    ada.press("nav.home")
    ada.sees("home.backToMatch")
    assert wire.messages("leave") == []
    assert not host.send("sync")["room"]["ending"]


def test_nor_does_going_home_from_a_lobby_whose_duel_began_unheard(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    ada.pause_timers()
    host = arena.lobby(ada, mode="duel")
    wire.routes[-1].close()
    ada.sees_connection("reconnecting")
    host.send("start")
    ada.press("nav.home")
    ada.sees("home.backToMatch")
    assert wire.messages("leave") == []


def test_a_seat_kept_during_an_outage_is_offered_at_once_with_the_guess_that_was_sent(arena):
    ada = arena.visitor()
    ada.has_bad_network = True
    ada.pause_timers()
    (word,) = arena.wrong_words(arena.match(ada).code, 1)
    ada.page.wait_for_load_state("networkidle")
    ada.page.context.set_offline(True)
    ada.sees_connection("reconnecting")
    ada.type(word)
    ada.page.keyboard.press("Enter")
    ada.press("nav.home")
    ada.press("leave.keep")
    ada.sees("error.offline")
    ada.sees("home.backToMatch")
    ada.page.context.set_offline(False)
    ada.page.clock.run_for(3000)
    expect(ada.page.locator(".warning")).to_have_count(0)
    ada.press("home.backToMatch")
    expect(ada.draft).to_have_text(word.upper())
    ada.guess("")


@pytest.mark.parametrize("phase", ["lobby", "finished"])
@pytest.mark.parametrize("has_company", [True, False])
def test_a_host_who_presses_back_is_asked_and_can_keep_the_room(arena, phase, has_company):
    ada = arena.visitor()
    arena.hosting(ada, ["Bo"] * has_company)
    code = ada.code
    if phase == "finished":
        ada.press("level.easy")
        ada.press("lobby.start")
        ada.sees_phase("card")
        arena.finish(code)
        ada.sees("reason.points")
    ada.page.evaluate("history.back()")
    expect(ada.dialog).to_contain_text(ada.texts["leave.host" if has_company else "leave.close"])
    ada.press("leave.keep")
    expect(ada.waiting.first).to_contain_text(code)
    assert arena.server.room(code).host == ada.guest["player_id"]


@pytest.mark.parametrize("way", ["quick", "create", "link", "party"])
def test_a_second_match_is_asked_about_first_and_home_then_lists_both(arena, way):
    ada, olga = arena.visitor(), arena.rival("Olga")
    first, token = arena.match(ada).code, ada.guest["token"]

    def places():
        return len(call(ada.url, "GET", "/players/me", token=token)["rooms"])

    ada.open("/?page=create" if way == "create" else "/")
    if way == "quick":
        ada.quick("duel")
    elif way == "create":
        ada.press("create.submit")
    else:
        made = olga.call("POST", "/rooms" if way == "link" else "/parties", {"language": "en"})
        ada.page.goto(made["join_url"])
    expect(ada.page.get_by_text(ada.texts["running.warning"])).to_be_visible()
    assert places() == 1
    ada.press("running.anyway")
    if way == "party":
        ada.press("home.join")
    ada.until(lambda: places() == 2)

    ada.open()
    expect(ada.waiting).to_have_count(3)  # with today's word
    expect(ada.waiting.first).to_contain_text(first)
    ada.waiting.nth(1).click()
    ada.sees_heading({"quick": "quick.title", "party": "party.youAreIn"}.get(way, "lobby.title"))


def test_leaving_that_the_server_never_heard_is_said_and_the_match_is_offered(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    ada.pause_timers()
    arena.match(ada, mode="duel")
    wire.to_server = lambda frame: None
    ada.press("nav.home")
    ada.press("leave.title")
    ada.sees("home.tagline")
    ada.page.clock.run_for(10_000)
    expect(ada.page.locator("#toast")).to_have_text(ada.texts["leave.unanswered"])
    ada.sees("home.backToMatch")


def test_a_screen_that_could_not_be_fetched_opens_when_the_network_returns(arena):
    ada = arena.visitor()
    ada.has_bad_network = True
    ada.open()
    ada.sees("home.tagline")
    ada.page.context.set_offline(True)
    ada.press("openers.title")
    ada.sees("error.not_loaded")
    ada.page.context.set_offline(False)
    ada.sees_heading("openers.title")


def test_a_stall_is_noticed_within_15_seconds_of_a_running_round(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    ada.pause_timers()
    arena.match(ada)
    wire.to_server = lambda frame: None
    ada.page.clock.run_for(14_900)
    ada.sees_connection("reconnecting")


def test_going_offline_is_noticed_at_once_and_so_is_the_return(arena):
    ada = arena.visitor()
    ada.has_bad_network = True
    ada.pause_timers()
    arena.match(ada)
    ada.page.context.set_offline(True)
    ada.sees_connection("reconnecting")
    ada.page.context.set_offline(False)
    ada.sees_connection("online")


def test_a_device_clock_that_jumps_16_minutes_changes_nothing(arena):
    ada = arena.visitor()
    ada.pause_timers()
    arena.match(ada)
    ada.page.clock.set_system_time(1_800_003_600 + 16 * 60)
    ada.page.clock.run_for(400)
    ada.until(lambda: ada.messages("ping"))
    ada.settle()
    expect(ada.page.get_by_role("timer")).to_have_text("90")
    ada.sees_connection("online")
    assert len(ada.sockets) == 1


def test_a_language_that_cannot_be_fetched_is_said_and_the_match_stays(arena):
    ada = arena.visitor()
    ada.has_bad_network = True
    arena.match(ada)
    ada.page.route("**/texts/ko.json", lambda route: route.abort())
    ada.press("settings.title")
    ada.page.get_by_label("Interface language").select_option("ko")
    expect(ada.dialog.locator("#toast")).to_have_text(ada.texts["settings.languageFailed"])
    expect(ada.page.get_by_label("Interface language")).to_have_value("en")
    ada.sees_phase("playing")
    ada.page.reload()
    ada.sees_phase("playing")


def test_the_page_keeps_its_guest_when_storage_is_cleared(arena):
    ada = arena.visitor()
    host = arena.match(ada, mode="duel")
    ada.page.evaluate("localStorage.clear()")
    ada.page.reload()
    ada.sees_phase("playing")
    arena.finish(host.code)
    ada.page.evaluate("localStorage.clear()")
    ada.press("review.title")
    ada.sees("review.accuracy")
    ada.press("nav.back")
    ada.page.evaluate("localStorage.clear()")
    ada.page.get_by_text(ada.texts["result.room"]).click()
    ada.press("name.change")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press("name.save")
    expect(ada.seats.locator("bdi")).to_have_text(["Rita", "Ada"])


def test_blocked_storage_is_said_before_any_match(arena):
    ada, bo = arena.visitor(), arena.visitor()
    ada.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('denied'); }")
    arena.lobby(ada)
    ada.sees("storage.blocked")
    ada.open()
    ada.sees("storage.blocked")
    ada.quick("race")
    ada.sees_heading("quick.title")
    ada.sees("storage.blocked")
    arena.lobby(bo)
    expect(bo.page.locator(".warning")).to_have_count(0)


def test_an_old_tab_that_reconnects_leaves_the_seat_to_the_one_in_use(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    host = arena.match(ada)
    wire.die_silently()
    new_tab = ada.page.context.new_page()
    new_tab.goto(ada.page.url)
    expect(new_tab.locator("main")).to_have_attribute("data-phase", "playing")
    in_use = arena.server.room(host.code).seats[1].connection
    wire.routes[-1].close()
    ada.sees_heading("error.replaced")
    assert arena.server.room(host.code).seats[1].connection == in_use


@pytest.mark.parametrize("lacking", ["styles", "syntax"])
def test_a_browser_that_is_too_old_is_told_so_in_its_language(arena, axe, lacking):
    ada = arena.visitor(locale="pl", color_scheme="dark")
    if lacking == "styles":
        ada.page.add_init_script("CSS.supports = () => false")
    else:
        ada.expected_faults = {"Unexpected token"}
        unreadable = {"body": "class {{", "content_type": "text/javascript"}
        ada.page.route("**/core/dom.js", lambda route: route.fulfill(**unreadable))
    ada.open("/?room=AAAAAA")
    ada.sees_heading("error.old_browser")
    assert ada.sockets == []
    ada.page.evaluate(axe)
    assert ada.page.evaluate("axe.run().then(({violations}) => violations)") == []
    assert ada.page.evaluate("getComputedStyle(document.body).color") == "rgb(246, 241, 230)"


@pytest.mark.parametrize(
    "file", ["texts/ru.json", "core/dom.js", "styles.css", "app/home-screen.js"]
)
def test_a_file_that_fails_to_load_gets_a_sentence_and_a_way_to_retry(arena, file):
    ada = arena.visitor(locale="ru")
    ada.has_bad_network = True
    ada.page.route(f"**/{file}", lambda route: route.abort())
    ada.open()
    ada.sees("error.not_loaded")
    ada.page.unroute(f"**/{file}")
    ada.press("nav.retry")
    ada.sees("home.tagline")


def test_a_later_screen_whose_file_fails_to_load_gets_a_sentence_and_a_way_to_retry(arena):
    ada = arena.visitor(locale="ru")
    ada.has_bad_network = True
    ada.page.route("**/attempt.js", lambda route: route.abort())
    ada.open()
    ada.press("practice.title")
    ada.sees("error.not_loaded")
    ada.page.unroute_all()
    ada.press("nav.retry")
    ada.sees("puzzle.goal")


def test_blocked_sockets_are_named_on_the_way_in_and_in_mid_match(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    host = arena.match(ada)
    wire.to_server = lambda frame: wire.routes[-1].close()
    wire.routes[-1].close()
    expect(ada.page.locator(".connection")).to_have_text(ada.texts["error.blocked"])
    ada.page.reload()
    ada.sees_heading("error.blocked")
    wire.to_server = lambda frame: frame
    ada.press("connection.joinAgain")
    ada.sees_phase("playing")
    assert ada.code == host.code


def test_a_link_joins_whatever_a_chat_has_stuck_to_it(arena):
    ada = arena.visitor()
    host = arena.lobby(ada)
    link = host.invitation["join_url"]
    for ending in (".", ")", ",", "/", "\u200b", " see you there"):
        ada.page.goto(link + ending)
        ada.sees_heading("lobby.title")
        expect(ada.page).to_have_url(link)
    for ending in ("&watch=1", "&fbclid=x", " see you there"):
        ada.open()
        ada.enter_code(link + ending)
        expect(ada.seats).to_have_count(2)


def test_the_guest_that_the_first_release_stored_is_still_the_player(arena):
    ada, earlier = arena.visitor(), arena.rival("Ada")
    stored = {**earlier.call("GET", "/players/me"), "token": earlier.token}
    ada.page.add_init_script(f"localStorage['wordduel.guest'] = {json.dumps(json.dumps(stored))}")
    host = arena.lobby(ada)
    assert arena.server.room(host.code).seats[1].player_id == stored["player_id"]
