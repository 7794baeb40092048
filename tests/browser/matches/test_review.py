import json
import re

from playwright.sync_api import expect

import wordduel_words
from tests.browser.arena import PHONE
from wordduel_words.openers import ranked_openers


def token_of(visitor):
    return json.loads(visitor.page.evaluate("localStorage['wordduel.guest']"))["token"]


def analysis_for(visitor, match_id):
    url = f"{visitor.url}/api/v1/matches/{match_id}/analysis"
    headers = {"Authorization": f"Bearer {token_of(visitor)}"}
    return visitor.page.request.get(url, headers=headers).json()


def test_a_race_is_reviewed_step_by_step_without_losing_the_seat(arena):
    ada = arena.visitor()
    host = arena.match(ada)
    arena.swap_hidden_word(host.code, "shore")
    for word in ("crane", "store", "shore"):
        ada.guess(word)
    arena.finish(host.code)
    ada.press("review.title")
    review = analysis_for(ada, host.room["match_id"])
    moves = review["rounds"][0]["moves"]
    counts = [moves[0]["candidates_before"], *(move["candidates_after"] for move in moves)]
    verdict = ada.page.locator(".opened")

    expect(ada.page.locator(".outcome")).to_contain_text("You win!On points: 55 for you, 0 for")
    expect(ada.page.locator("tbody td")).to_have_text(
        ["55", f"{review['seats'][1]['accuracy']}%", "0", "–"]
    )
    ada.press("review.begin")
    expect(ada.page.locator(".chart text")).to_have_text([f"{count:,}" for count in counts])
    expect(verdict).to_contain_text(f"CRANE left {counts[1]} possible words.")
    expect(verdict).to_contain_text(f"Skill{moves[0]['skill']} / 99")
    ada.press("review.next")
    expect(ada.announcements.last).to_contain_text("STORE left")
    expect(ada.page.locator(".remaining li")).to_have_text(moves[1]["remaining"])
    ada.page.reload()
    expect(ada.page.locator("[aria-current] .row")).to_have_text("STORE")
    ada.sees_heading("review.title")
    ada.button("review.next").focus()
    for said in ("SHORE was the", "You found SHORE on row 3, for 55 points.", "Nobody found"):
        ada.page.keyboard.press("ArrowRight")
        expect(verdict).to_contain_text(said)
    expect(ada.page.get_by_role("radio", name="2")).to_be_checked()

    host.send("start")
    ada.sees_phase("card")
    assert "review" not in ada.page.url


def reviewing_a_duel(arena, visitor, **options):
    host = arena.match(visitor, mode="duel", **options)
    if host.room["turn"] != host.room["you"]:
        arena.run_out(host.code)
    host.guess(arena.server.hidden_word(host.code))
    arena.run_out(host.code)
    visitor.press("review.title")
    visitor.sees("review.accuracy")
    return host


def test_a_rematch_can_be_accepted_from_the_review(arena):
    ada = arena.visitor(PHONE)
    host = reviewing_a_duel(arena, ada)
    expect(ada.button("rematch.ask")).to_have_count(0)
    host.send("rematch")
    expect(ada.button("rematch.ask")).to_be_in_viewport(ratio=0.99)
    expect(ada.announcements.last).to_contain_text("Ready for a rematch")
    ada.press("rematch.ask")
    ada.sees_phase("card")


def test_losing_the_seat_is_said_and_the_review_stays_open(arena):
    ada = arena.visitor()
    host = reviewing_a_duel(arena, ada)
    host.send("kick", seat=1)
    expect(ada.toast).to_have_text(ada.texts["error.kicked"])
    ada.sees_heading("review.title")


def test_a_korean_review_speaks_in_syllables(arena):
    ada = arena.visitor()
    host = reviewing_a_duel(arena, ada, language="ko")
    expect(ada.page.locator(".outcome")).to_contain_text(host.room["reveal"]["word"])
    ada.press("review.begin")
    ada.page.locator("button.step").last.click()
    expect(ada.page.locator(".consequences thead [lang]")).to_have_text(host.room["reveal"]["word"])
    ada.page.locator(".consequences button").last.click()
    expect(ada.dialog.locator("li").first).to_have_text(re.compile("^[가-힣]+$"))


def test_a_duel_is_found_among_past_matches_with_its_word_and_ending(arena):
    ada = arena.visitor()
    ada.expected_statuses = {404}
    host = arena.match(ada, mode="duel")
    if host.room["turn"] != host.room["you"]:
        arena.run_out(host.code)
    host.guess(*arena.wrong_words(host.code, 1))
    ada.sees("duel.yourTurn")
    ada.guess(arena.server.hidden_word(host.code))
    arena.run_out(host.code)
    ada.sees_heading("result.youWin")
    ada.press("nav.home")
    ada.press("matches.title")
    word, listed = (
        arena.server.hidden_word(host.code),
        ada.page.get_by_role("link", name="You win!"),
    )
    expect(listed).to_contain_text(f"You found {word.upper()}.")
    expect(listed.locator(".words")).to_have_text(word)
    listed.click()
    ada.page.reload()
    expect(ada.page.locator(".outcome")).to_contain_text("You win!")

    ada.open("/?page=profile")
    ada.press("forget.title")
    expect(ada.dialog).to_contain_text(ada.texts["forget.warning"])
    ada.press("forget.title")
    ada.sees("name.choose")
    ada.open(f"/?review={host.room['match_id']}")
    ada.sees("error.not_found")


def test_older_matches_are_added_below_the_newer_ones_and_back_keeps_the_place(arena, monkeypatch):
    monkeypatch.setattr("wordduel.features.matches.routes.PAGE_SIZE", 1)
    ada = arena.visitor()
    newest_first = []
    for _ in range(2):
        host = arena.match(ada, mode="duel")
        host.send("resign", round_id=host.room["round_id"])
        arena.run_out(host.code)
        ada.sees_heading("result.youWin")
        newest_first.insert(0, f"/?review={host.room['match_id']}")
    ada.open("/?page=matches")
    listed = ada.page.locator("a.panel")
    expect(listed).to_have_count(1)

    ada.press("matches.more")

    expect(listed).to_have_count(2)
    assert [link.get_attribute("href") for link in listed.all()] == newest_first
    expect(ada.button("matches.more")).to_have_count(0)

    ada.page.set_viewport_size({"width": 360, "height": 260})
    for go_back in (ada.page.go_back, lambda: ada.press("nav.back")):
        listed.last.scroll_into_view_if_needed()
        place = ada.page.evaluate("scrollY")
        listed.last.click()
        ada.sees("review.accuracy")
        go_back()
        expect(listed).to_have_count(2)
        assert ada.page.evaluate("scrollY") == place > 0


def test_the_openers_page_shows_each_ranking_and_keeps_it_over_a_reload(arena):
    ada = arena.visitor()
    ada.open("/?page=openers")
    best = ada.page.locator("tbody tr").first
    race = ranked_openers("en", "race")[0]
    expect(best).to_have_text(f"1{race['letters'].upper()}{race['expected_bits']:.2f}")
    ada.page.get_by_label("Word language").select_option("tr")
    ada.choose("options.mode", "Duel")
    ada.page.reload()
    duel = ranked_openers("tr", "duel")[0]
    expect(best).to_contain_text(wordduel_words.load("tr").upper(duel["letters"]))
    expect(best).to_contain_text(f"{duel['perfect']:.2%}")
