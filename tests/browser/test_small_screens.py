"""Everything that a player needs stays within reach, however little room there is."""

import pytest
from playwright.sync_api import expect

import wordduel_words
from tests.browser.arena import PHONE
from tests.browser.looks import OVERFLOW, keep_screenshot
from tests.browser.players.test_lasting_player import choose_name
from tests.browser.tour import tour
from tests.support.puzzles import hidden_in
from tests.web.texts import TEXTS
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel_words.made_up_names import read_names

# What is cut off by the screen's edge, or lies under something else.
HIDDEN = """(elements) => elements.filter((element) => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1
        || !element.contains(over);
}).map((element) => element.outerHTML)"""


def visitor_on(arena, width, height, text_percent):
    ada = arena.visitor(PHONE | {"viewport": {"width": width, "height": height}}, "pl")
    sizes = {"fontSizes": {"standard": 16 * text_percent // 100}}
    ada.page.context.new_cdp_session(ada.page).send("Page.setFontSizes", sizes)
    return ada


def in_reach(visitor, selector):
    elements = visitor.page.locator(selector)
    assert elements.count() > 0
    assert elements.evaluate_all(HIDDEN) == []


@pytest.mark.parametrize(
    ("width", "height", "text_percent"),
    [(320, 454, 100), (568, 260, 100), (360, 640, 100), (360, 640, 200)],
)
def test_keys_rows_and_copy_are_in_view_in_polish(arena, width, height, text_percent):
    ada = visitor_on(arena, width, height, text_percent)
    name = f"{width}x{height}-{text_percent}"
    host = arena.lobby(ada, language="pl", rounds=5)
    assert ada.page.evaluate("getComputedStyle(document.body).fontSize") == (
        f"{16 * text_percent // 100}px"
    )
    for number in range(4):
        arena.rival(f"Przemysława {number}").enter(host.invitation)
    host.send("start")
    arena.run_out(host.code)
    ada.sees_phase("playing")
    for word in arena.wrong_words(host.code, 5):
        ada.guess(word)
    keep_screenshot(ada, f"{name}-race")
    in_reach(ada, ".key, .board .tile, .rival, .top-bar button")
    assert ada.page.locator(".board .tile").last.bounding_box()["width"] >= 22
    arena.run_out(host.code)
    ada.sees_phase("reveal")
    keep_screenshot(ada, f"{name}-reveal")
    in_reach(ada, ".board .tile, .reveal-card a, .scores li")
    arena.finish(host.code)
    ada.press("share.result")
    expect(ada.page.locator("#emoji-grid")).to_be_visible()
    keep_screenshot(ada, f"{name}-share")
    in_reach(ada, "dialog button")

    arena.match(ada, mode="duel", language="pl")
    keep_screenshot(ada, f"{name}-duel")
    in_reach(ada, ".key, .draft .tile, .banner button")

    made = host.call("POST", "/puzzles", {"language": "pl"})["puzzle_id"]
    puzzle = hidden_in(arena.server.backend.ports, made)
    host.call("POST", f"/puzzles/{made}/guesses", {"word": puzzle.letters, "row": 1})
    ada.open(f"/?puzzle={made}")
    expect(ada.page.locator(".rival")).to_be_visible()
    keep_screenshot(ada, f"{name}-challenge")
    in_reach(ada, ".key, .board .tile, .rival, .banner, .top-bar button")
    assert ada.page.locator(".board .tile").last.bounding_box()["width"] >= 22


def test_no_screen_is_too_wide_with_text_at_200_percent(arena):
    ada = visitor_on(arena, 360, 640, 200)
    too_wide = []
    for screen in tour(arena, ada, "pl"):
        keep_screenshot(ada, f"large-{screen}")
        if ada.page.evaluate(OVERFLOW) > 0 or ada.page.evaluate(
            "dialog.scrollWidth > dialog.clientWidth"
        ):
            too_wide.append(screen)
    assert too_wide == []


@pytest.mark.parametrize("code", sorted(TEXTS))
def test_a_report_a_ban_and_the_privacy_page_fit_a_small_phone_in_every_language(arena, code):
    ada = arena.visitor(PHONE | {"viewport": {"width": 320, "height": 454}}, code)
    arena.hosting(ada, ["W" * 20, "Jo"])
    ada.press("report.title")
    expect(ada.dialog).to_be_visible()
    keep_screenshot(ada, f"small-{code}-report")
    in_reach(ada, "dialog button, dialog select, dialog .segments label")
    PERSONAL_DATA.ban(arena.server.backend.ports, ada.guest["player_id"])
    ada.sees_heading("error.banned")
    in_reach(ada, "main h1, main a")
    ada.press("privacy.title")
    ada.sees("privacy.logs")
    assert ada.page.evaluate(OVERFLOW) == 0


def test_who_asks_for_a_seat_is_in_view_with_the_rematch_button_of_a_full_room(arena):
    ada = arena.visitor(PHONE)
    host = arena.lobby(ada, rounds=1)
    for _ in range(4):
        host.send("addbot")
    host.send("start")
    arena.rival("Larry").enter(host.invitation, "watch", wants_seat=True)
    arena.finish(host.code)
    expect(ada.page.locator(".rematch .subtitle")).to_contain_text("Larry")
    keep_screenshot(ada, "full-room-results")
    in_reach(ada, ".rematch .subtitle, .rematch .primary")


@pytest.mark.parametrize("code", sorted(TEXTS.keys() & wordduel_words.codes()))
def test_made_up_names_are_in_the_players_language_and_fit_a_six_seat_race(arena, code):
    ada, names = arena.visitor(PHONE), read_names(code)
    ada.open()
    ada.press("settings.title")
    ada.dialog.get_by_role("combobox").select_option(code)
    expect(ada.page.locator("html")).to_have_attribute("lang", code)
    host = arena.rival("W" * 20)
    invitation = host.call("POST", "/rooms", {"language": code})
    host.enter(invitation)
    arena.rival("W" * 20).enter(invitation)
    ada.open(f"/?room={host.code}")
    expect(ada.seats).to_have_count(3)
    for _ in range(3):
        host.send("addbot")
    host.send("start")
    arena.run_out(host.code)
    ada.sees_phase("playing")
    keep_screenshot(ada, f"names-{code}")
    assert host.room["seats"][2]["name"].split()[0] in names.players

    cut_short = """(name, texts) => texts.filter((text) => {
        name.firstChild.textContent = text;
        return name.firstChild.scrollWidth > name.firstChild.clientWidth;
    })"""
    # The namesake keeps its " 2", so one more digit makes a made-up name's two.
    _, namesake, bot, *_ = ada.page.locator(".rival bdi").all()
    assert namesake.evaluate("(name) => name.scrollWidth <= name.clientWidth && name.innerText")
    assert namesake.evaluate(cut_short, [f"{name} 8" for name in names.players]) == []
    assert bot.evaluate(cut_short, names.bots) == []


def test_it_is_a_long_name_that_is_cut_short_and_never_the_word_you(arena):
    ada = arena.visitor(PHONE)
    ada.open()
    choose_name(ada, "W" * 20)
    host = arena.lobby(ada, rounds=1)
    is_whole = "(tag) => tag.scrollWidth <= tag.clientWidth"
    you = ada.page.get_by_text("you", exact=True)
    assert you.evaluate(is_whole)
    host.send("start")
    arena.finish(host.code)
    ada.sees("reason.points")
    assert you.first.evaluate(is_whole)
    ada.press("review.title")
    ada.sees("review.accuracy")
    assert you.evaluate(is_whole)
