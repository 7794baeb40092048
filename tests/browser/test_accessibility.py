import base64
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

import wordduel_words
from tests.browser.arena import DESKTOP, PHONE
from tests.browser.looks import AUDIT, OVERFLOW, TRANSLATED, keep_screenshot
from tests.browser.tour import tour

THEMES = ("light", "dark", "contrast")
GREY_PIXELS = """async (cell, png) => {
    const {x, y, width, height} = cell.getBoundingClientRect();
    const side = Math.max(width, height);
    const square = [x + (width - side) / 2, y + (height - side) / 2, side, side];
    const source = square.map((length) => length * devicePixelRatio);
    const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
    const canvas = new OffscreenCanvas(16, 16).getContext("2d");
    canvas.filter = "grayscale(1)";
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), ...source, 0, 0, 16, 16);
    return [...canvas.getImageData(0, 0, 16, 16).data].filter((_, index) => index % 4 === 0);
}"""


@pytest.mark.parametrize(
    ("device", "locale", "themes"),
    [(PHONE, "ru", THEMES), (DESKTOP, "ko", THEMES[:1])],
    ids=["phone", "desktop"],
)
def test_every_screen_passes_axe_fits_the_width_and_keeps_its_words_untranslated(
    arena, axe, device, locale, themes
):
    ada = arena.visitor(device, locale)
    ada.page.add_init_script(axe)
    faults = []
    for screen in tour(arena, ada, locale):
        faults += [f"{screen}: {fault}" for fault in ada.page.evaluate(AUDIT, list(themes))]
        faults += [f"{screen} lets {html} be translated" for html in ada.page.evaluate(TRANSLATED)]
        if ada.page.evaluate(OVERFLOW) > 0:
            faults.append(f"{screen} is too wide")
        keep_screenshot(ada, f"{locale}-{screen}")
    assert faults == []
    ada.page.evaluate("document.body.append(new Image(9, 9))")
    assert "image-alt" in str(ada.page.evaluate(AUDIT, ["light"])), "axe is not looking"


def test_a_six_seat_race_with_the_tallest_keyboard_fits_a_small_phone(arena):
    tallest = max(wordduel_words.codes(), key=lambda code: len(wordduel_words.load(code).keyboard))
    ada = arena.visitor(PHONE, "ru")
    host = arena.lobby(ada, language=tallest)
    for _ in range(4):
        host.send("addbot")
    host.send("start")
    arena.run_out(host.code)
    host.guess(arena.server.hidden_word(host.code))
    ada.sees_phase("closing")

    assert ada.page.evaluate("document.documentElement.scrollHeight") == 640
    assert ada.page.evaluate(OVERFLOW) == 0
    selectors = [".top-bar", ".rival", ".banner", ".board .tile", ".key"]
    measure = "(all) => all.map((element) => element.getBoundingClientRect().toJSON())"
    bands = [ada.page.locator(selector).evaluate_all(measure) for selector in selectors]
    assert [len(band) for band in bands[:4]] == [1, 5, 1, 30]
    floor = 0
    for band in bands:
        assert all(box["top"] >= floor and box["left"] >= 0 and box["right"] <= 360 for box in band)
        floor = max(box["bottom"] for box in band)
    assert floor <= 640
    assert min(box["width"] for box in bands[3]) >= 34
    assert min(box["width"] for box in bands[4]) >= 24


def test_a_screen_reader_hears_each_row_once_the_closing_window_and_the_result(arena):
    ada = arena.visitor()
    host = arena.match(ada, rounds=1)
    arena.swap_hidden_word(host.code, "shore")
    host.guess("crane")
    ada.guess("horse")
    host.guess("shore")
    ada.sees_phase("closing")
    arena.run_out(host.code)
    ada.sees_phase("reveal")
    arena.run_out(host.code)
    row = "H elsewhere, O elsewhere, R elsewhere, S elsewhere, E in place"
    heard = [
        re.compile(r"^Go! \d+ seconds$"),
        row,
        re.compile(r"^.Rita. solved it\. \d+ seconds left$"),
        "The word was shore — You get 0 points; your total is 0",
        re.compile(r"^.Rita. wins$"),
    ]
    expect(ada.announcements).to_have_text(heard)


def test_it_is_warned_of_the_time_and_hears_letters_in_their_language_under_a_dialog(arena):
    ada = arena.visitor()
    ada.pause_timers()
    host = arena.match(ada, language="ru", rounds=1)
    (word,) = arena.wrong_words(host.code, 1)
    ada.guess(word)
    for spoken in (ada.announcements.last, ada.page.locator(".board .unseen")):
        expect(spoken.locator(":lang(ru)")).to_have_text(list(word.upper()))
    expect(ada.page.locator(".key > :lang(ru)")).to_have_count(32)

    ada.press("help.title")
    heard = ada.dialog.get_by_role("log").locator("p")
    arena.server.skip(80_000)
    ada.page.clock.fast_forward(80_000)
    expect(heard).to_have_text(["10 seconds left"])
    arena.run_out(host.code)
    expect(heard.last.locator(":lang(ru)")).to_have_text(
        host.send("sync")["room"]["reveal"]["word"]
    )


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_rivals_dashes_and_the_time_bar_are_seen_in_forced_colours(arena, scheme):
    forced = {"forced_colors": "active", "contrast": "more", "color_scheme": scheme}
    ada = arena.visitor(PHONE, device_scale_factor=2, **forced)
    host = arena.match(ada)
    arena.swap_hidden_word(host.code, "these")
    host.guess("eerie")
    ada.guess("eerie")
    expect(ada.page.locator(".miniature [data-mark]")).to_have_count(5)
    keep_screenshot(ada, f"forced-{scheme}")
    png = base64.b64encode(ada.page.screenshot()).decode()
    paper = 255 if scheme == "light" else 0
    for mark in "GA-":
        greys = ada.page.locator(f".miniature [data-mark='{mark}']").first.evaluate(
            GREY_PIXELS, png
        )
        assert max(abs(grey - paper) for grey in greys) > 90, mark
    bar = ada.page.get_by_role("timer").evaluate("(e) => getComputedStyle(e, '::after').background")
    assert f"rgb({255 - paper}, {255 - paper}, {255 - paper})" in bar


def test_the_three_marks_differ_in_greyscale_on_every_grid_in_every_theme(arena):
    ada = arena.visitor(PHONE, device_scale_factor=2)
    host = arena.match(ada)
    arena.swap_hidden_word(host.code, "these")
    host.guess("eerie")
    ada.guess("eerie")  # one letter with all three marks
    expect(ada.page.locator(".miniature [data-mark]")).to_have_count(5)
    for theme in THEMES:
        ada.page.evaluate("(theme) => { document.documentElement.dataset.theme = theme; }", theme)
        png = base64.b64encode(ada.page.screenshot()).decode()
        for grid in (".board", ".miniature"):
            cells = [ada.page.locator(f"{grid} [data-mark='{mark}']").first for mark in "GA-"]
            greys = [cell.evaluate(GREY_PIXELS, png) for cell in cells]
            for one, other in combinations(greys, 2):
                differing = sum(abs(a - b) > 40 for a, b in zip(one, other, strict=True))
                assert differing > len(one) / 5, (theme, grid)


def test_a_match_can_be_played_by_keyboard_alone(arena):
    ada = arena.visitor()
    keyboard = ada.page.keyboard

    def tab_to_and_press(control):
        expect(control).to_be_visible()
        for _ in range(60):
            keyboard.press("Tab")
            if control.evaluate("(element) => element === document.activeElement"):
                return keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {control}")

    ada.open()
    for key in ("create.title", "create.submit", "level.easy", "lobby.start"):
        tab_to_and_press(ada.button(key))
    ada.sees_phase("card")
    arena.run_out(ada.code)
    ada.sees_phase("playing")
    expect(ada.page.get_by_label("Your guess")).to_be_focused()
    hidden = arena.server.hidden_word(ada.code)
    tab_to_and_press(ada.key(hidden[0].upper()))
    ada.guess(hidden[1:])
    ada.sees("race.youFirst")
