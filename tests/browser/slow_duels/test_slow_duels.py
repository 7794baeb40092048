"""Slow duels, as their players meet them."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.arena import PHONE
from tests.browser.slow_duels.duels import Duel
from tests.support.live import eventually
from tests.support.pushes import DISCORD, chat_texts
from wordduel.features.slow_duels import rivals
from wordduel.game.durations import DAY_MS
from wordduel.players.guests import GUESTS


def polls(visitor):
    return sum("/api/v1/slow-duels/" in url for url in visitor.requested)


def test_two_friends_play_one_by_link_to_its_review_and_a_rematch(arena):
    ada, bo = arena.visitor(), arena.visitor(PHONE)
    ada.open()
    ada.press("slow.title")
    ada.choose("slow.turn", "3 days")
    ada.press("slow.makeLink")
    duel = Duel.shown_to(arena, ada, None)
    bo.open()
    bo.enter_code(f"Play! {ada.page.locator('#shared-link').inner_text()}.")
    expect(bo.page.locator(".subtitle")).to_have_text("English · 3 days a move · Not rated")
    bo.press("slow.accept")
    bo.sees("duel.yourTurn")
    bo.guess(duel.next_miss)
    ada.sees("duel.yourTurn")  # without her doing anything
    expect(ada.rows).to_have_count(1)
    ada.guess(duel.hidden)
    ada.sees_heading("result.youWin")
    ada.sees("reveal.held")
    ada.sees("stakes.slow")
    expect(bo.page.get_by_text("won: 0 · lost: 1")).to_be_visible()
    ada.press("review.title")
    ada.sees("review.begin")
    ada.press("nav.back")
    ada.press("rematch.ask")
    bo.press("slow.acceptRematch")
    bo.sees("duel.yourTurn")
    expect(ada.page.locator(".banner")).to_contain_text(ada.texts["slow.theirTurn"])
    ada.open("/?page=matches")
    expect(ada.page.locator("a.onward")).to_contain_text("Slow duel")


def test_the_deadline_is_in_local_time_and_the_page_says_that_it_is_unrated(arena):
    ada = arena.visitor(timezone_id="Asia/Seoul")
    duel = Duel.accepted(arena, ada)
    ends = datetime.fromtimestamp(duel.stored.ends_ms // 1000, ZoneInfo("Asia/Seoul"))
    time = f"{ends:%a} {ends.hour % 12 or 12}:{ends:%M %p}"
    expect(ada.page.locator(".banner")).to_have_text(f"Your turnuntil {time}Resign")
    expect(ada.page.locator(".top-bar small")).to_have_text("Not rated · Row 1 of 30")


def test_home_has_ones_turns_first_and_after_a_move_the_next_is_one_tap_away(arena):
    ada = arena.visitor(PHONE)
    waiting = Duel.accepted(arena, ada, "Rita")
    ada.guess(waiting.next_miss)
    first = Duel.accepted(arena, ada, "Sam")
    second = Duel.accepted(arena, ada, "Tom", turn_hours=72)
    ada.press("nav.home")
    expect(ada.waiting.first).to_contain_text("Your turn against \u2068Sam")
    expect(ada.page.locator(".agenda li").last).to_contain_text("Rita\u2069 to move")
    ada.waiting.first.get_by_role("link").click()
    ada.sees("duel.yourTurn")
    ada.guess(first.next_miss)
    ada.page.get_by_role("link", name="Next duel").click()
    assert Duel.shown_to(arena, ada, None).id == second.id
    waiting.rival_plays(waiting.hidden)
    ada.press("nav.home")
    result = ada.page.get_by_role("link", name="You lost to")
    result.click()
    ada.sees("reason.solved")
    ada.press("nav.home")
    expect(ada.page.locator(".agenda li").last).to_contain_text("Sam")
    expect(result).to_have_count(0)


def test_a_page_that_is_left_alone_stops_asking_and_says_so_until_it_is_touched(arena):
    ada = arena.visitor()
    now_s = arena.server.clock.now_ms() / 1000
    ada.page.clock.install(time=now_s)
    ada.page.clock.pause_at(now_s + 600)
    duel = Duel.accepted(arena, ada)
    ada.page.clock.run_for(60_000)
    assert polls(ada) == 2, "on their own turn there is nothing to notice"
    ada.guess(duel.next_miss)
    duel.rival_plays()
    ada.page.clock.run_for(4_000)
    expect(ada.rows).to_have_count(2)
    ada.guess(duel.next_miss)
    ada.page.clock.fast_forward(11 * 60_000)
    ada.sees("connection.paused")
    before = polls(ada)
    duel.rival_plays()
    ada.page.clock.run_for(3_600_000)
    assert (polls(ada), ada.rows.count()) == (before, 3)
    ada.page.mouse.move(9, 9)
    expect(ada.rows).to_have_count(4)


def test_a_guess_that_comes_too_late_is_told_what_happened(arena):
    ada = arena.visitor()
    ada.expected_statuses.add(409)
    duel = Duel.accepted(arena, ada)
    arena.server.skip(DAY_MS)
    eventually(lambda: duel.stored.turns_taken)
    ada.type(duel.next_miss)
    ada.page.keyboard.press("Enter")
    expect(ada.page.locator(".banner")).to_contain_text(ada.texts["slow.theirTurn"])
    expect(ada.page.locator("#toast")).to_have_text(ada.texts["duel.youSkipped"])
    expect(ada.page.locator(".duellist").first).to_contain_text("2 skips left")


def test_a_link_that_someone_else_has_taken_says_so(arena):
    ada = arena.visitor()
    ada.expected_statuses |= {404, 409}
    ada.pause_timers()
    duel = Duel.offered_by(arena, arena.rival("Rita"))
    ada.open(duel.path)
    ada.button("slow.accept").wait_for()
    arena.rival("Sam").call("POST", f"/slow-duels/{duel.id}/accept")
    ada.press("slow.accept")
    ada.sees("slow.missing")


def test_one_is_offered_to_a_rival_from_the_results_who_can_refuse_more(arena):
    ada = arena.visitor()
    ada.expected_statuses.add(404)
    rita = arena.match(ada, mode="duel", language="es")
    arena.give_up(rita)
    ada.press("slow.offer")
    ada.press("slow.send")
    expect(ada.page.locator("#toast")).to_contain_text("to accept")
    assert "room=" in ada.page.url, "the room's rematch is still to be had"
    [offer] = rita.call("GET", "/players/me/slow-duels")["duels"]
    duel = Duel(arena, rita, offer["duel_id"])
    assert duel.rival_does("decline", {"refuse_more": True})["language"] == "es"
    ada.press("slow.offer")
    ada.press("slow.send")
    expect(ada.dialog.locator("#toast")).to_have_text(ada.texts["slow.noOffers"])
    ada.open()
    ada.page.get_by_role("link", name="did not accept your offer").click()
    ada.sees("slow.withdrawn.declined")


def test_the_maker_of_an_offer_that_is_already_withdrawn_can_be_refused(arena):
    ada = arena.visitor()
    over = Duel.accepted(arena, ada)
    over.rival_does("resign")
    offer = Duel.offered_by(arena, over.rival, rival_id=ada.guest["player_id"])
    offer.rival_does("decline")
    ada.open(offer.path)
    ada.sees("slow.withdrawn.cancelled")
    ada.press("slow.declineAll")
    ada.page.wait_for_url(lambda url: "duel=" not in url)
    guest = GUESTS.read(arena.server.backend.ports, ada.guest["player_id"]).value
    assert rivals.refuses(guest, offer.stored.maker)


def test_one_is_offered_to_a_groups_member_and_the_group_gets_a_chat(arena):
    ada, rita = arena.visitor(timezone_id="Europe/Paris"), arena.rival("Rita")
    ada.expected_statuses.add(422)
    group = rita.call("POST", "/groups", {"name": "Us"})
    ada.page.goto(group["join_url"])
    ada.page.get_by_role("textbox").fill("Ada")
    ada.press("home.join")
    ada.page.locator(".group-members").get_by_role("button", name="Rita").click()
    ada.press("slow.offer")
    ada.press("slow.send")
    assert Duel.shown_to(arena, ada, rita).rival_does("accept")["status"] == "playing"
    rita.call(
        "PATCH", f"/groups/{group['group_id']}/members/{ada.guest['player_id']}", {"role": "owner"}
    )
    ada.page.go_back()
    ada.press("group.settings")
    ada.press("chat.title")
    ada.page.get_by_role("button", name="Use my time zone").click()
    expect(ada.dialog).to_contain_text("08:00 (Europe/Paris)")
    ada.page.get_by_label(ada.texts["chat.address"]).fill("https://discord.com/channels/1/2")
    ada.press("chat.connect")
    expect(ada.dialog.locator("#toast")).to_have_text(ada.texts["chat.notAnAddress"])
    ada.page.get_by_label(ada.texts["chat.address"]).fill(DISCORD)
    ada.press("chat.connect")
    expect(ada.page.get_by_text("posted to a channel in Discord")).to_be_visible()
    assert "Europe/Paris" in eventually(lambda: chat_texts(arena.server.transport, DISCORD))[0]
