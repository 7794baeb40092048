"""Vouching for a refused word, and seeing that a rival is a program."""

import pytest
from playwright.sync_api import expect

from tests.browser.arena import DESKTOP, PHONE
from tests.browser.looks import AUDIT, is_under_the_toast, keep_screenshot
from tests.support.client import call
from wordduel.features.words.suggestions import SUGGESTIONS


def have_refused(visitor, word):
    visitor.type(word)
    visitor.page.keyboard.press("Enter")
    expect(visitor.button("word.isReal")).to_be_visible()


def suggested(arena):
    return [stored.key.sort for stored, _ in SUGGESTIONS.find_all(arena.server.backend.ports, "en")]


def program(arena, name):
    rival = arena.rival(name)
    rival.token = call(rival.url, "POST", "/players", {"name": name, "program": True})["token"]
    return rival


@pytest.mark.parametrize(("device", "locale"), [(PHONE, "ru"), (DESKTOP, "en")])
def test_a_refused_word_can_be_vouched_for_in_mid_race(arena, axe, device, locale):
    ada = arena.visitor(device, locale)
    ada.page.add_init_script(axe)
    arena.match(ada, language="en")
    have_refused(ada, "qwxyz")
    expect(ada.toast).to_have_text(ada.texts["word.hint"])
    ada.page.keyboard.press("Tab")
    expect(ada.button("word.isReal")).to_be_focused()
    assert ada.page.evaluate(AUDIT, ["light", "dark", "contrast"]) == []
    assert not is_under_the_toast(ada, ".draft")
    keep_screenshot(ada, f"{locale}-real-word")
    ada.page.keyboard.press("Enter")
    expect(ada.toast).to_have_text(ada.texts["word.suggested"])
    assert (suggested(arena), len(ada.messages("guess"))) == (["qwxyz"], 1)
    expect(ada.button("word.isReal")).to_have_count(0)


@pytest.mark.parametrize("game", ["daily", "duel"])
@pytest.mark.parametrize("locale", ["ko", "ru"])
def test_on_a_phone_the_offer_leaves_the_refused_word_in_view(arena, game, locale):
    ada = arena.visitor(PHONE, locale)
    ada.expected_statuses.add(422)
    if game == "daily":
        ada.open("/?page=daily&language=en")
    elif (rival := arena.match(ada, mode="duel", language="en")).room["turn"] == 0:
        rival.guess(arena.wrong_words(rival.code, 1)[0])
        expect(ada.rows).to_have_count(1)
    expect(ada.draft).to_be_visible()
    have_refused(ada, "qwxyz")
    keep_screenshot(ada, f"{locale}-{game}-real-word")
    assert not is_under_the_toast(ada, ".draft")


def test_the_offer_goes_when_the_word_is_changed_and_a_slur_is_not_passed_on(arena):
    ada = arena.visitor()
    ada.expected_statuses.add(422)
    ada.open("/?page=daily&language=en")
    expect(ada.draft).to_be_visible()
    have_refused(ada, "qwxyz")
    for _ in range(5):
        ada.page.keyboard.press("Backspace")
    assert ada.page.locator("#toast").inner_html() == ""
    have_refused(ada, "kikes")
    ada.press("word.isReal")
    expect(ada.toast).to_have_text(ada.texts["word.notSuggested"])
    assert suggested(arena) == []


def test_a_program_is_shown_as_one_in_the_lobby_the_race_and_the_result(arena):
    ada, robo = arena.visitor(PHONE), program(arena, "Robo")
    host = arena.lobby(ada, rounds=1)
    robo.enter(host.invitation)
    signs = ada.page.get_by_role("img", name="program", exact=True)
    expect(ada.seats.filter(has=signs)).to_contain_text("Robo")
    keep_screenshot(ada, "program-lobby")
    host.send("start")
    arena.run_out(host.code)
    robo.wait_for_phase("playing")
    expect(ada.page.locator(".rival").filter(has=signs)).to_contain_text("Robo")
    robo.guess(arena.server.hidden_word(host.code))
    ada.sees_phase("closing")
    keep_screenshot(ada, "program-race")
    arena.finish(host.code)
    expect(ada.page.get_by_role("heading", level=1)).to_contain_text("(program)")
    keep_screenshot(ada, "program-result")
