import re

from playwright.sync_api import expect

from tests.browser.arena import PHONE


def test_two_browsers_meet_in_a_quick_duel_and_play_it(arena):
    players = [arena.visitor(), arena.visitor(PHONE)]
    for player in players:
        player.open()
        player.quick("duel")
        player.sees_connection("online")
    code = players[0].code
    players[0].sees_phase("card")
    arena.run_out(code)
    for player in players:
        player.sees_phase("playing")
    first, second = sorted(players, key=lambda player: -player.page.locator(".your-turn").count())
    opener, reply = arena.wrong_words(code, 2)

    second.type(reply)
    second.page.keyboard.press("Enter")
    expect(second.toast).to_have_text("Not your turn yet")
    first.guess(opener)
    expect(second.rows).to_have_text([opener.upper()])
    second.sees("duel.yourTurn")
    second.guess("")
    expect(first.rows).to_have_text([opener.upper(), reply.upper()])
    arena.run_out(code)
    expect(first.page.locator(".duellist small")).to_have_text(["2 skips left", "3 skips left"])
    second.sees("duel.yourTurn")
    second.guess(arena.server.hidden_word(code))
    first.sees("reveal.held")
    expect(second.page.locator(".outcome")).to_have_text("You win! — The word was found.")
    arena.run_out(code)
    second.sees_heading("result.youWin")
    first.sees("reason.solved")

    second.press("rematch.ask")
    expect(first.page.get_by_text("Starts in")).to_be_visible()
    arena.run_out(code)
    second.sees_phase("card")
    first.sees("rematch.without")


def test_resigning_loses_the_duel_and_keeps_the_seat(arena):
    ada = arena.visitor()
    host = arena.match(ada, mode="duel")
    ada.press("duel.resign")
    ada.press("duel.resign")
    expect(ada.page.locator(".outcome")).to_have_text(re.compile("Rita.* wins.* by resignation"))
    arena.run_out(host.code)
    ada.sees("reason.resigned")
    expect(ada.page.locator(".winner")).to_contain_text("Rita")
    ada.press("rematch.ask")
    ada.sees("rematch.waiting")
    host.send("rematch")
    ada.sees_phase("card")


def test_a_rival_who_has_dropped_is_not_said_to_be_thinking(arena):
    ada = arena.visitor()
    host = arena.match(ada, mode="duel")
    if host.room["turn"] != host.room["you"]:
        arena.run_out(host.code)
    expect(ada.page.locator(".banner")).to_contain_text("is thinking")
    host.close()
    expect(ada.page.locator(".banner")).to_contain_text("is offline")


def test_a_long_board_keeps_the_row_being_typed_in_view(arena):
    ada = arena.visitor(PHONE)
    host = arena.match(ada, mode="duel")
    if host.room["turn"] != host.room["you"]:
        arena.run_out(host.code)
    words = arena.wrong_words(host.code, 10)
    for played, word in enumerate(words):
        expect(ada.rows).to_have_count(played)
        (ada if played % 2 else host).guess(word)
    expect(ada.draft).to_be_in_viewport(ratio=0.99)
    expect(ada.rows.first).not_to_be_in_viewport()
    ada.rows.first.scroll_into_view_if_needed()
    expect(ada.rows.first).to_be_in_viewport()


def test_a_turn_that_runs_out_is_told_to_both_and_the_last_skip_is_warned_of(arena):
    ada = arena.visitor()
    ada.pause_timers()
    host = arena.match(ada, mode="duel")
    toast, count = ada.page.locator("#toast"), ada.page.locator(".top-bar small")
    expect(count).to_have_text("Row 1 of 30")
    if host.room["turn"] != host.room["you"]:
        ada.guess(arena.wrong_words(host.code, 3)[2])
    arena.run_out(host.code)
    expect(toast).to_contain_text("ran out of time")
    told = ["duel.youSkipped", "duel.youSkipped", "duel.youSkippedLast"]
    for key, word in zip(told, arena.wrong_words(host.code, 6)[3:], strict=True):
        arena.run_out(host.code)
        expect(toast).to_have_text(ada.texts[key])
        host.send("sync")
        host.guess(word)
        expect(toast).to_be_empty()
    expect(ada.page.locator(".duellist small").first).to_have_text("Next skip loses")
    expect(count).to_have_text(f"Row {len(host.room['board']) + 1} of 30")


def test_the_offer_to_resign_goes_when_the_duel_ends(arena):
    ada = arena.visitor()
    host = arena.match(ada, mode="duel")
    ada.press("duel.resign")
    expect(ada.dialog).to_be_visible()
    host.send("resign", round_id=host.room["round_id"])
    expect(ada.dialog).to_be_hidden()
    expect(ada.announcements.last).to_contain_text("You win!")
