import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.arena import LAN_HOST, PHONE


def test_two_browsers_play_a_race_and_a_rematch(arena):
    ada = arena.visitor(permissions=["clipboard-read", "clipboard-write"])
    ada.open()
    ada.press("create.title")
    ada.choose("options.seats", "2")
    ada.choose("options.clock", "60 s")
    ada.press("create.submit")
    ada.press("share.copyLink")
    ada.sees("share.copied")
    bo = arena.visitor(PHONE)
    bo.page.goto(ada.page.evaluate("navigator.clipboard.readText()"))
    ada.press("lobby.start")
    code = ada.code

    for round_ in (1, 2, 3):
        expect(bo.page.locator(".round-card h2")).to_have_text(f"Round {round_} of 3")
        arena.run_out(code)
        ada.sees_phase("playing")
        bo.sees_phase("playing")
        hidden, (wrong,) = arena.server.hidden_word(code), arena.wrong_words(code, 1)
        ada.guess(wrong)
        expect(bo.page.locator(".miniature [data-mark]")).to_have_count(5)
        expect(bo.page.locator(".miniature")).to_have_text("")
        ada.guess(hidden)
        expect(bo.page.locator(".banner")).to_contain_text("solved it!")
        for letter in hidden.upper():
            bo.key(letter).tap()
        bo.button("key.enter").tap()
        for player in (ada, bo):
            card = player.page.locator(".reveal-card")
            expect(card.get_by_role("heading")).to_have_text(f"The word was {hidden}")
            expect(card.locator("li")).to_contain_text(["1 guess+70", "2 guesses+65"])
            player.sees("reveal.held")
        arena.run_out(code)

    bo.sees_heading("result.youWin")
    expect(ada.page.locator(".standings b")).to_have_text(["210", "195"])
    bo.press("share.result")
    grid = bo.page.locator("#emoji-grid")
    expect(grid).to_contain_text("Word Duel · 🏆 · 210 points")
    expect(grid).to_contain_text(" 1/6 🟩🟩🟩🟩🟩" * 3)
    bo.press("nav.close")
    bo.press("rematch.ask")
    expect(ada.page.locator(".rematch").get_by_text("Ready for a rematch")).to_be_visible()
    expect(ada.announcements.filter(has_text="Ready for a rematch")).to_have_count(1)
    expect(ada.page.get_by_role("status").filter(has_text="Ready for a rematch")).to_have_count(0)
    ada.press("rematch.ask")
    bo.sees_phase("card")


def test_one_tap_starts_a_quick_race_on_plain_http_without_storage(arena):
    ada = arena.visitor(PHONE, url=arena.server.url.replace("127.0.0.1", LAN_HOST))
    ada.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    ada.open()
    assert not ada.page.evaluate("crypto.subtle ?? crypto.randomUUID ?? navigator.clipboard")
    ada.quick("race")
    ada.sees_heading("quick.title")
    arena.run_out(ada.code)
    arena.run_out(ada.code)
    ada.sees_phase("playing")
    expect(ada.page.locator(".rival").get_by_role("img", name="bot")).to_have_count(3)
    ada.guess(arena.server.hidden_word(ada.code))
    arena.run_out(ada.code)
    ada.sees("reveal.held")
    arena.run_out(ada.code)
    ada.press("share.result")
    ada.page.evaluate("addEventListener('copy', () => { window.copied = `${getSelection()}`; })")
    ada.press("share.copy")
    assert "🟩🟩🟩🟩🟩" in ada.page.evaluate("window.copied")


def test_a_word_that_changes_is_caught_even_across_a_reload(arena):
    ada = arena.visitor()
    host = arena.match(ada)
    arena.swap_hidden_word(host.code, *arena.wrong_words(host.code, 1))
    ada.page.reload()
    ada.sees_phase("playing")
    arena.run_out(host.code)
    ada.sees("reveal.broken")


def test_a_refused_word_shakes_says_why_and_stays_to_be_mended(arena):
    ada = arena.visitor(reduced_motion="no-preference")
    (word,) = arena.wrong_words(arena.match(ada).code, 1)
    ada.type("zzz")
    ada.page.keyboard.press("Enter")
    expect(ada.toast).to_have_text("Five letters, please")
    ada.type("zzz")
    ada.page.keyboard.press("Enter")
    expect(ada.announcements.nth(-2)).to_have_text("Not in the word list")
    expect(ada.draft).to_have_css("animation-name", "shake")
    expect(ada.draft).to_have_text("ZZZZZ")
    ada.page.emulate_media(reduced_motion="reduce")
    expect(ada.draft).to_have_css("animation-name", "none")
    for _ in range(5):
        ada.page.keyboard.press("Backspace")
    ada.guess(word)
    ada.type(word)
    ada.page.keyboard.press("Enter")
    expect(ada.toast).to_have_text("Already played")
    assert [guess["word"] for guess in ada.messages("guess")] == ["zzzzz", word]


def test_a_key_keeps_its_best_mark_and_a_grey_one_still_types(arena):
    ada = arena.visitor()
    arena.swap_hidden_word(arena.match(ada).code, "shore")
    ada.guess("shows")
    expect(ada.key("S")).to_have_attribute("data-mark", "G")
    expect(ada.key("W")).to_have_attribute("data-mark", "-")
    ada.guess("roses")
    expect(ada.key("S")).to_have_attribute("data-mark", "G")
    expect(ada.key("R")).to_have_attribute("data-mark", "A")
    ada.key("W").click()
    expect(ada.draft).to_have_text("W")


def test_a_race_that_nobody_solves_is_a_draw(arena):
    ada = arena.visitor()
    host = arena.match(ada, rounds=1)
    for word in arena.wrong_words(host.code, 6):
        ada.guess(word)
    ada.sees("race.outOfRows")
    arena.run_out(host.code)
    arena.run_out(host.code)
    ada.sees_heading("result.draw")


def test_a_win_is_shared_on_equal_points(arena):
    ada = arena.visitor()
    host = arena.lobby(ada, rounds=3)
    arena.rival("Idle").enter(host.invitation)
    host.send("start")
    for solver in (ada, host, None):
        arena.run_out(host.code)
        ada.sees_phase("playing")
        if solver:
            host.send("sync")
            solver.guess(arena.server.hidden_word(host.code))
        arena.run_out(host.code)
        arena.run_out(host.code)
    ada.sees_heading("result.youShare")
    expect(ada.page.get_by_role("img", name="winner")).to_have_count(2)


def test_going_back_in_a_match_asks_first_and_then_leaves(arena):
    ada = arena.visitor()
    ada.open()
    host = arena.rival("Rita")
    host.enter(host.call("POST", "/rooms", {}))
    ada.enter_code(f"{host.code[:3]}-{host.code[3:]}".lower())
    ada.sees_heading("lobby.title")
    host.send("start")
    ada.sees_phase("card")
    ada.page.evaluate("history.back()")
    ada.press("nav.cancel")
    expect(ada.page).to_have_url(re.compile(host.code))
    assert ada.messages("leave") == []
    ada.press("nav.home")
    ada.press("leave.title")
    ada.sees("home.tagline")
    host.wait_for("Ada to leave", lambda room: room["seats"][1]["left"])
    ada.until(ada.sockets[-1].is_closed)


@pytest.mark.parametrize(("locale", "said"), [("ru", "Слово отгадано"), ("pl", "Słowo odgadnięte")])
def test_a_rivals_solve_reads_as_done_and_not_as_going_on(arena, locale, said):
    ada = arena.visitor(locale=locale)
    host = arena.match(ada)
    host.guess(arena.server.hidden_word(host.code))
    expect(ada.page.locator(".banner")).to_contain_text(said)
    expect(ada.announcements.last).to_contain_text(said)


def test_the_revealed_word_leads_to_its_own_languages_wiktionary(arena):
    ada = arena.visitor()
    host = arena.match(ada, language="ru", rounds=1)
    for place in (".reveal-card", ".words"):
        arena.run_out(host.code)
        word = host.send("sync")["room"]["reveal"]["word"]
        link = ada.page.locator(place).get_by_role("link", name=word)
        expect(link).to_have_attribute("href", f"https://ru.wiktionary.org/wiki/{quote(word)}")
        expect(link).to_have_attribute("target", "_blank")
