"""Matches that a review must be able to explain, read on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.arena import PHONE

RITA = "\u2068Rita\u2069"


@pytest.fixture
def ada(arena):
    return arena.visitor(PHONE)


def duel(arena, ada, hidden, words, *, ada_begins=True):
    """Played in turn. Whoever is not to begin skips, if the draw made them first."""
    rita = arena.match(ada, mode="duel")
    arena.swap_hidden_word(rita.code, hidden)
    if (rita.room["turn"] == rita.room["you"]) == ada_begins:
        arena.run_out(rita.code)
    for turn, word in enumerate(words.split(), start=not ada_begins):
        if turn % 2:
            rita.guess(word)
        else:
            ada.sees("duel.yourTurn")
            ada.guess(word)
    return rita


def race(arena, ada, hidden, words):
    rita = arena.match(ada, rounds=1)
    arena.swap_hidden_word(rita.code, hidden)
    for word in words.split():
        ada.guess(word)
    return rita


def open_review(arena, ada, rita):
    arena.finish(rita.code)
    ada.press("review.title")
    ada.sees("review.accuracy")


def open_moment(ada, key="review.deciding"):
    moment = ada.page.get_by_role("link", name=ada.texts[key])
    expect(moment).to_be_in_viewport(ratio=0.99)
    moment.click()
    return ada.page.locator(".opened")


def open_row(ada, word):
    ada.press("review.begin")
    ada.page.locator("button.step", has_text=word).click()
    return ada.page.locator(".opened")


def test_a_lost_duel_shows_the_move_that_handed_the_word_over_and_what_waiting_was_for(arena, ada):
    open_review(arena, ada, duel(arena, ada, "brunt", "crane grind front brunt"))
    expect(ada.page.locator(".outcome")).to_have_text(f"{RITA} wins{RITA} found BRUNT.")
    expect(open_moment(ada).locator(".remarks")).to_have_text(
        f"FRONT left only BRUNT, and so handed {RITA} the word. "
        "It was better to wait with AGAIN, which gives nothing away. "
        "The word could have been BRUNT, FRONT, or TRUNK. "
        f"Any of them, if wrong, would have shown {RITA} the word."
    )


def test_other_words_can_be_tried_at_a_mistake_and_back_retraces_the_way(arena, ada):
    ada.expected_statuses = {422}
    rita = duel(arena, ada, "brunt", "crane grind front brunt")
    open_review(arena, ada, rita)
    open_moment(ada)
    ada.press("review.try")
    for label in "GRIND":
        ada.key(label).click()
    ada.press("key.enter")
    expect(ada.toast).to_have_text(ada.texts["error.already_played"])
    expect(ada.draft).to_have_text("GRIND")
    for word, said in (("again", "AGAIN was a waiting move"), ("trunk", "TRUNK left only BRUNT")):
        for _ in range(5):
            ada.page.keyboard.press("Backspace")
        ada.type(word)
        ada.page.keyboard.press("Enter")
        expect(ada.page.locator(".opened").last).to_contain_text(said)
    expect(ada.page.locator(".figures dd")).to_have_text(["33%", "50%", "33%"])
    assert is_in_sight(ada, ada.page.locator(".opened").last)
    for then in ("review.try", "review.begin", "share.result"):
        ada.page.go_back()
        expect(ada.button(then)).to_be_attached()


def test_a_new_match_takes_the_keys_back_from_a_trial(arena, ada):
    rita = duel(arena, ada, "brunt", "crane grind front brunt")
    open_review(arena, ada, rita)
    open_moment(ada)
    ada.press("review.try")
    tries = []
    ada.page.on("request", lambda request: "/tries" in request.url and tries.append(request))
    rita.send("configure", options={"mode": "race"})
    rita.send("start")
    arena.run_out(rita.code)
    ada.sees_phase("playing")
    ada.guess(*arena.wrong_words(rita.code, 1))
    assert tries == []


def test_timing_out_with_one_word_left_ends_the_chart_at_nothing(arena, ada):
    rita = duel(arena, ada, "brunt", "crane grind front", ada_begins=False)
    for word in ("again", "ahead", "agile", "alarm"):
        arena.run_out(rita.code)
        if arena.server.room(rita.code).match.clock_running:
            rita.guess(word)
    open_review(arena, ada, rita)
    expect(ada.page.locator(".outcome p")).to_have_text("You ran out of time four times.")
    expect(ada.page.locator(".chart text").last).to_have_text("0%")
    expect(open_moment(ada).locator(".remarks")).to_have_text(
        "You ran out of time: skip 4 of 4. The one possible word was BRUNT. "
        "Playing it would have won the duel. A fourth skip loses the duel."
    )


@pytest.mark.parametrize(("action", "said"), [("resign", "resigned"), ("leave", "left the match")])
def test_giving_up_is_the_step_that_decides_a_duel(arena, ada, action, said):
    rita = duel(arena, ada, "brunt", "crane")
    rita.send(action, round_id=rita.room["round_id"])
    open_review(arena, ada, rita)
    expect(ada.page.locator(".outcome")).to_have_text(f"You win!{RITA} {said}.")
    expect(open_moment(ada)).to_contain_text(f"{RITA} {said}.")


def test_a_word_that_fits_but_is_never_hidden_is_not_said_to_misfit(arena, ada):
    open_review(arena, ada, race(arena, ada, "madly", "slate manly marly"))
    expect(open_row(ada, "MARLY").locator(".remarks")).to_have_text(
        "MARLY fitted the marks, but is never a hidden word. The one possible word was MADLY."
    )


def test_a_failed_race_keeps_each_row_beside_its_verdict_and_is_fair_to_the_last(arena, ada):
    open_review(arena, ada, race(arena, ada, "usual", "fuzzy mummy vivid jiffy puppy about"))
    verdict = open_row(ada, "FUZZY")
    expect(verdict).to_contain_text(re.compile("Best move[A-Z]{5}Best everyday word[A-Z]{5}"))
    for word in ("MUMMY", "VIVID", "JIFFY", "PUPPY", "ABOUT"):
        ada.press("review.next")
        expect(verdict.locator(".row")).to_have_text(word)
        assert is_in_sight(ada, verdict)
    expect(verdict).to_contain_text("on the last row each has the same chance")
    expect(verdict).to_contain_text("Skill99 / 99")
    expect(verdict).not_to_contain_text("Best move")


def test_a_long_duel_keeps_its_last_row_beside_its_verdict(arena, ada):
    waits = "again ahead agile alarm album alike alive allow aloud amaze apple awake"
    open_review(arena, ada, duel(arena, ada, "brunt", f"crane grind {waits} front brunt"))
    verdict = open_moment(ada)
    expect(verdict.locator(".row")).to_have_text("FRONT")
    assert is_in_sight(ada, verdict)


def is_in_sight(ada, element):
    box = element.bounding_box()
    return 0 <= box["y"] <= ada.page.locator(".dock").bounding_box()["y"] - box["height"]
