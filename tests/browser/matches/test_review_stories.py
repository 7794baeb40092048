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


def lesson(ada):
    """What a duel's summary says, which needs no scrolling."""
    said = ada.page.locator(".lesson > :is(h3, h4, p)")
    expect(said.last).to_be_in_viewport(ratio=0.99)
    return said


def pictured(ada):
    """The last picture's counts, by word: it wins, it gives the word away, the duel goes on."""
    table = ada.page.locator(".consequences table").last
    words = table.locator("thead [lang]").all_inner_texts()
    counts = [int(n.replace(",", "")) for n in table.locator("b, .none").all_inner_texts()]
    return {word: counts[column :: len(words)] for column, word in enumerate(words)}


def open_row(ada, word):
    ada.press("review.begin")
    ada.page.locator("button.step", has_text=word).click()
    return ada.page.locator(".opened")


def test_a_lost_duel_shows_the_move_that_handed_the_word_over_and_what_waiting_was_for(arena, ada):
    open_review(arena, ada, duel(arena, ada, "brunt", "crane grind front brunt"))
    expect(ada.page.locator(".outcome")).to_have_text(f"{RITA} wins{RITA} found BRUNT.")
    expect(lesson(ada)).to_have_text(
        [
            "It came down to a choice",
            "Your turn that mattered most row 3",
            f"FRONT left only BRUNT, and so handed {RITA} the word. "
            "It risked giving the word away, in 2 cases out of 3. AGAIN was a better choice. "
            "It cannot be the word, but it rules nothing out, so it never leaves just one word "
            "and your rival has to take the risk.",
        ]
    )
    assert pictured(ada) == {"FRONT": [1, 2, 0], "AGAIN": [0, 0, 3]}
    ada.page.locator("[data-group=hands_over] button").click()
    expect(ada.dialog.locator("li")).to_have_text(["brunt", "trunk"])


def test_a_fair_risk_that_lost_is_called_bad_luck_and_can_be_tried_again(arena, ada):
    open_review(arena, ada, duel(arena, ada, "tunic", "arena clown uncut tunic"))
    expect(lesson(ada)).to_contain_text(
        ["It was bad luck", "row 3", "in 1 case out of 8. No word was a better choice."]
    )
    expect(ada.button("review.try")).to_be_visible()
    open_review(
        arena, ada, duel(arena, ada, "filly", "elder psalm folly fully filly", ada_begins=False)
    )
    expect(lesson(ada)).to_have_text(
        [
            "It was bad luck",
            "Your turn that mattered most row 4",
            "You had two words, and took the wrong one. "
            f"FULLY left only FILLY, and so handed {RITA} the word. No word was a better choice.",
        ]
    )
    ada.press("review.try")
    ada.sees_heading("trial.title")


def test_a_certain_give_away_is_a_choice_even_if_the_better_word_would_have_failed_too(arena, ada):
    open_review(arena, ada, duel(arena, ada, "blast", "nudge crash abbot blast"))
    expect(lesson(ada)).to_contain_text(["It came down to a choice", "row 3", "This time, though"])


def test_a_rivals_right_guess_is_luck_and_only_the_losers_own_moves_are_coached(arena, ada):
    open_review(arena, ada, duel(arena, ada, "brick", "width quail icing brick"))
    expect(lesson(ada)).to_contain_text(
        [
            "It was bad luck",
            f"{RITA} guessed right, 1 in 7.",
            "Your last choice row 3",
            "FAUNA was a better choice.",
        ]
    )
    expect(open_row(ada, "BRICK").locator(".remarks")).to_have_text(
        f"{RITA} guessed right, 1 in 7."
    )
    for word in ("WIDTH", "QUAIL", "ICING", "BRICK"):
        ada.page.locator("button.step", has_text=word).click()
        is_own = word in ("WIDTH", "ICING")
        assert (len(pictured(ada)), ada.button("review.try").count()) == (1 + is_own, is_own)


def test_a_better_word_that_cannot_be_the_answer_has_its_reason_shown(arena, ada):
    open_review(arena, ada, duel(arena, ada, "usage", "prior valve abuse usage"))
    expect(lesson(ada).last).to_contain_text(
        "FREAK was a better choice. It cannot be the word, but it never leaves just one word."
    )
    assert pictured(ada) == {"ABUSE": [1, 4, 13], "FREAK": [0, 0, 18]}


def test_other_words_can_be_tried_at_a_mistake_and_back_retraces_the_way(arena, ada):
    ada.expected_statuses = {422}
    rita = duel(arena, ada, "brunt", "crane grind front brunt")
    open_review(arena, ada, rita)
    open_row(ada, "FRONT")
    ada.press("review.try")
    for label in "GRIND":
        ada.key(label).click()
    ada.press("key.enter")
    expect(ada.toast).to_have_text(ada.texts["error.already_played"])
    expect(ada.draft).to_have_text("GRIND")
    for word, said, counts in (
        ("again", "AGAIN was a better choice.", [0, 0, 3]),
        ("trunk", "TRUNK would have left only BRUNT", [1, 2, 0]),
        ("brunt", "BRUNT would have won this time, and was a 1-in-3 gamble.", [1, 2, 0]),
    ):
        for _ in range(5):
            ada.page.keyboard.press("Backspace")
        ada.type(word)
        ada.page.keyboard.press("Enter")
        expect(ada.page.locator(".opened").last).to_contain_text(said)
        assert pictured(ada) == {"FRONT": [1, 2, 0], word.upper(): counts}
    expect(ada.page.locator("main")).not_to_contain_text("%")
    assert is_in_sight(ada, ada.page.locator(".opened").last)
    for then in ("review.try", "review.begin", "share.result"):
        ada.page.go_back()
        expect(ada.button(then)).to_be_attached()


def test_a_new_match_takes_the_keys_back_from_a_trial(arena, ada):
    rita = duel(arena, ada, "brunt", "crane grind front brunt")
    open_review(arena, ada, rita)
    ada.press("review.try")
    tries = []
    ada.page.on("request", lambda request: "/tries" in request.url and tries.append(request))
    rita.send("configure", options={"mode": "race"})
    rita.send("start")
    arena.run_out(rita.code)
    ada.sees_phase("playing")
    ada.guess(*arena.wrong_words(rita.code, 1))
    assert tries == []


def test_timing_out_with_one_word_left_is_put_down_to_the_clock(arena, ada):
    rita = duel(arena, ada, "brunt", "crane grind front", ada_begins=False)
    for word in ("again", "ahead", "agile", "alarm"):
        arena.run_out(rita.code)
        if arena.server.room(rita.code).match.clock_running:
            rita.guess(word)
    open_review(arena, ada, rita)
    expect(ada.page.locator(".outcome p")).to_have_text("You ran out of time four times.")
    expect(lesson(ada).first).to_have_text(ada.texts["verdict.clock"])
    expect(lesson(ada).last).to_have_text(
        "You ran out of time: skip 4 of 4. The one possible word was BRUNT. "
        "Playing it would have won the duel. A fourth skip loses the duel."
    )


@pytest.mark.parametrize(("action", "said"), [("resign", "resigned"), ("leave", "left the match")])
def test_giving_up_is_the_step_that_decides_a_duel(arena, ada, action, said):
    rita = duel(arena, ada, "brunt", "crane")
    rita.send(action, round_id=rita.room["round_id"])
    open_review(arena, ada, rita)
    expect(ada.page.locator(".outcome")).to_have_text(f"You win!{RITA} {said}.")
    expect(lesson(ada).first).to_have_text(ada.texts["verdict.neither"])
    expect(open_row(ada, ada.texts[f"step.{action.removesuffix('e')}ingLabel"])).to_contain_text(
        said
    )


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
    expect(ada.button("review.try")).to_be_visible()


def test_a_long_duel_keeps_its_last_row_beside_its_verdict(arena, ada):
    waits = "again ahead agile alarm album alike alive allow aloud amaze apple awake"
    open_review(arena, ada, duel(arena, ada, "brunt", f"crane grind {waits} front brunt"))
    verdict = open_row(ada, "FRONT")
    assert is_in_sight(ada, verdict)


def test_a_request_for_a_rematch_leaves_the_step_readable(arena, ada):
    rita = duel(arena, ada, "brunt", "crane grind front brunt")
    open_review(arena, ada, rita)
    verdict = open_row(ada, "FRONT")
    rita.send("rematch")
    expect(ada.button("rematch.ask")).to_be_in_viewport(ratio=0.99)
    assert ada.page.locator(".dock").bounding_box()["height"] < 640 / 6
    assert is_in_sight(ada, verdict)


def is_in_sight(ada, element):
    box = element.bounding_box()
    return 0 <= box["y"] <= ada.page.locator(".dock").bounding_box()["y"] - box["height"]
