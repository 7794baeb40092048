import pytest
from playwright.sync_api import expect

from tests.browser.wire import Wire

MINUTE_MS = 60_000


def test_a_phone_that_slept_while_its_socket_died_wakes_to_its_seat_rows_and_clock(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    ada.pause_timers()
    host = arena.match(ada)
    words = arena.wrong_words(host.code, 2)
    for word in words:
        ada.guess(word)
    ada.type("ab")
    wire.die_silently()
    arena.server.skip(30_000)
    host.guess(words[0])
    # Its timers slept too, and its own idea of for how long is wrong.
    ada.page.clock.set_system_time(1_800_003_620)
    ada.page.clock.run_for(3700)
    expect(ada.page.locator(".miniature [data-mark]")).to_have_count(5)
    expect(ada.page.get_by_role("timer")).to_have_text("60")
    expect(ada.rows).to_have_text([word.upper() for word in words])
    expect(ada.draft).to_have_text("AB")
    assert wire.messages("join")[-1]["resume"] is True


def test_a_device_clock_five_minutes_fast_still_shows_ninety_seconds(arena):
    ada = arena.visitor()
    ada.page.clock.install(time=arena.server.clock.now_ms() / 1000)
    ada.page.clock.pause_at(arena.server.clock.now_ms() / 1000 + 300)
    arena.match(ada)
    expect(ada.page.get_by_role("timer")).to_have_text("90")
    assert ada.messages("sync") == []


def test_a_reload_returns_to_the_match_and_the_half_typed_row(arena):
    ada = arena.visitor()
    (word,) = arena.wrong_words(arena.match(ada).code, 1)
    ada.guess(word)
    ada.type("ab")
    ada.page.reload()
    expect(ada.rows).to_have_text([word.upper()])
    expect(ada.draft).to_have_text("AB")


def test_a_guess_whose_reply_is_lost_is_sent_again_under_its_id_and_uses_one_row(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    host = arena.match(ada)
    (word,) = arena.wrong_words(host.code, 1)
    sockets = len(wire.routes)
    wire.to_page = lambda frame: frame if len(wire.routes) > sockets else None
    ada.guess(word)
    ada.until(lambda: len(wire.messages("guess")) > 1)
    assert len({guess["id"] for guess in wire.messages("guess")}) == 1
    assert len(host.send("sync")["room"]["seats"][1]["rows"]) == 1


def test_gateway_errors_are_retried_old_states_ignored_and_new_codes_shown(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    states = []
    wire.to_page = lambda frame: states.append(frame) or frame
    first, second = arena.wrong_words(arena.match(ada).code, 2)

    def fail_once(_):
        wire.to_server = lambda message: message
        wire.inject({"message": "Internal server error", "connectionId": "abc"})

    wire.to_server = fail_once
    ada.guess(first)
    assert wire.messages("guess")[0] == wire.messages("guess")[1]

    wire.inject(states[0])
    wire.inject({"type": "from_the_future"})
    novel = {"type": "error", "code": "too_sleepy", "message": "The server is napping."}
    wire.to_server = lambda message: wire.inject({**novel, "reply_to": message["id"]})
    ada.type(second)
    ada.page.keyboard.press("Enter")
    expect(ada.toast).to_have_text("The server is napping.")
    expect(ada.rows).to_have_text([first.upper()])


def test_a_lost_connection_is_shown_and_retried_ever_more_slowly(arena):
    ada = arena.visitor()
    wire = Wire(ada)
    ada.pause_timers()
    arena.lobby(ada)
    wire.to_server = lambda message: wire.routes[-1].close()
    wire.routes[-1].close()
    ada.sees_connection("reconnecting")
    for _ in range(30):
        ada.page.clock.run_for(500)
    assert 2 <= len(wire.routes) <= 8
    wire.to_server = lambda message: message
    ada.page.clock.resume()
    ada.page.keyboard.press("Shift")
    ada.sees_connection("online")


def test_eleven_idle_minutes_and_a_closed_socket_keep_the_seat_for_a_ping_a_minute(arena):
    ada = arena.visitor()
    ada.pause_timers()
    host = arena.lobby(ada)
    ada.page.clock.run_for(MINUTE_MS - 1000)
    assert ada.messages("ping") == []
    for minute in range(1, 12):
        arena.server.skip(MINUTE_MS)
        ada.page.clock.fast_forward(MINUTE_MS if minute > 1 else 1200)
        ada.until(lambda minute=minute: len(ada.messages("ping")) == minute)
        ada.settle()
    assert len(ada.sent) == 12
    arena.server.drop_sockets()
    ada.sees_connection("reconnecting")
    ada.page.clock.resume()
    ada.sees_connection("online")
    assert arena.server.room(host.code).seats[1].connection


def test_an_idle_tab_lets_its_socket_go_and_takes_a_seat_again_when_touched(arena):
    ada = arena.visitor()
    ada.pause_timers()
    host = arena.lobby(ada)
    host.wait_for("Ada", lambda room: len(room["seats"]) == 2)
    ada.page.clock.fast_forward(15 * MINUTE_MS)
    ada.sees_connection("paused")
    host.wait_for("Ada's socket to go", lambda room: not room["seats"][1]["connected"])
    arena.server.skip(3 * MINUTE_MS)
    host.wait_for("Ada's seat to be freed", lambda room: len(room["seats"]) == 1)
    ada.page.clock.fast_forward(60 * MINUTE_MS)
    assert (len(ada.sockets), len(ada.sent)) == (1, 1)
    ada.page.get_by_role("heading", level=1).click()
    host.wait_for("Ada to return", lambda room: len(room["seats"]) == 2)


def test_sync_is_sent_a_second_after_a_missed_deadline_and_for_a_silent_rival(arena):
    ada = arena.visitor()
    ada.pause_timers()
    host = arena.lobby(ada, mode="duel")
    host.send("start")
    ada.sees_phase("card")
    ada.page.clock.run_for(3400)
    assert ada.messages("sync") == []
    ada.page.clock.run_for(400)
    ada.until(lambda: len(ada.messages("sync")) == 1)
    ada.settle()

    arena.run_out(host.code)
    if host.send("sync")["room"]["turn"] != host.room["you"]:
        arena.run_out(host.code)
    expect(ada.page.locator(".banner")).to_contain_text("is thinking")
    ada.page.clock.run_for(9600)
    assert len(ada.messages("sync")) == 1
    ada.page.clock.run_for(800)
    ada.until(lambda: len(ada.messages("sync")) == 2)


def test_a_second_tab_takes_the_seat_and_the_first_does_not_fight_for_it(arena):
    ada = arena.visitor()
    arena.lobby(ada)
    second = ada.page.context.new_page()
    second.goto(ada.page.url)
    ada.sees_heading("error.replaced")
    ada.until(ada.sockets[-1].is_closed)
    ada.press("connection.continueHere")
    expect(second.get_by_role("heading", level=1)).to_have_text(ada.texts["error.replaced"])
    expect(ada.seats).to_have_count(2)


@pytest.mark.parametrize(("watch", "wants_seat"), [("1", False), ("seat", True)])
def test_a_watchers_first_tab_goes_on_as_the_watcher_that_it_was(arena, watch, wants_seat):
    ada, host = arena.visitor(), arena.rival("Rita")
    host.enter(host.call("POST", "/rooms", {"mode": "duel"}))
    host.send("addbot")
    ada.open(f"/?room={host.code}&watch={watch}")
    ada.sees_heading("lobby.title")
    ada.page.context.new_page().goto(ada.page.url)
    ada.sees_heading("error.replaced")
    ada.press("connection.continueHere")
    ada.sees_heading("lobby.title")
    (watcher,) = host.send("sync")["room"]["watching"]
    assert watcher["wants_seat"] == wants_seat


def test_a_watcher_who_was_locked_out_tries_again_as_a_watcher(arena):
    ada, host = arena.visitor(), arena.rival("Rita")
    host.enter(host.call("POST", "/rooms", {}))
    host.send("configure", locked=True)
    ada.open(f"/?room={host.code}&watch=1")
    ada.sees_heading("error.locked")
    host.send("configure", locked=False)
    ada.press("connection.watch")
    ada.sees("lobby.takeSeat")


def test_a_quick_match_that_began_without_us_is_asked_for_again(arena):
    ada = arena.visitor()

    def fill_the_first_room(route):
        reply = route.fetch()
        rival = arena.rival("Rita")
        rival.enter(rival.call("POST", "/quick-match", {"mode": "duel"}))
        arena.run_out(rival.code)
        route.fulfill(response=reply)

    ada.page.route("**/quick-match", fill_the_first_room, times=1)
    ada.open()
    ada.quick("duel")
    ada.sees_heading("quick.title")
    assert len({join["room"] for join in ada.messages("join")}) == 2


def test_going_home_from_the_last_reveal_leaves_at_once_and_the_match_is_listed(arena):
    ada = arena.visitor()
    ada.pause_timers()
    host = arena.match(ada, mode="duel")
    host.send("leave")
    ada.sees_phase("reveal")
    ada.press("nav.home")
    ada.press("leave.closeTitle")
    ada.sees("home.race")
    ada.until(lambda: arena.server.room(host.code).closed)
    arena.server.await_consumers()
    ada.press("matches.title")
    ada.sees("result.youWin")
