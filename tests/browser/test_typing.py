import pytest
from playwright.sync_api import expect

import wordduel_words
from tests.browser.arena import PHONE
from tests.browser.wire import Wire

ALT, CTRL, META, SHIFT = 1, 2, 4, 8


class Hardware:
    """Keys and input methods as the operating system hands them to Chromium."""

    def __init__(self, visitor):
        self.send = visitor.page.context.new_cdp_session(visitor.page).send

    def press(self, key, code, modifiers=0, **more):
        event = {"key": key, "code": code, "modifiers": modifiers, **more}
        text = {"text": key} if len(key) == 1 and not modifiers else {}
        self.send("Input.dispatchKeyEvent", {"type": "keyDown", **event, **text})
        self.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    def compose(self, text, code):
        self.press("Process", code, windowsVirtualKeyCode=229)
        end = len(text)
        self.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": end, "selectionEnd": end}
        )

    def commit(self, text):
        self.send("Input.insertText", {"text": text})


def playing(arena, language):
    visitor = arena.visitor()
    arena.match(visitor, language=language)
    return visitor, Hardware(visitor)


def test_enter_after_clicking_the_fifth_letter_plays_one_guess(arena):
    ada, _ = playing(arena, "en")
    ada.press("help.title")
    ada.page.keyboard.press("Escape")
    for letter in "SHOWS":
        ada.key(letter).click()
    ada.guess("")
    expect(ada.draft).to_have_text("")
    assert [guess["word"] for guess in ada.messages("guess")] == ["shows"]


def test_shortcuts_type_nothing(arena):
    ada, _ = playing(arena, "en")
    for keys in ("Control+b", "Meta+b", "Alt+b", "Control+Alt+b", "1", "Shift+K"):
        ada.page.keyboard.press(keys)
    expect(ada.draft).to_have_text("K")


def test_two_quick_taps_type_two_tiles_and_only_a_pinch_zooms(arena):
    ada = arena.visitor(PHONE)
    arena.match(ada)
    box, send = ada.key("G").bounding_box(), Hardware(ada).send
    centre = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for _ in range(2):
        ada.page.touchscreen.tap(**centre)
    expect(ada.draft).to_have_text("GG")
    expect(ada.key("G")).to_have_css("touch-action", "manipulation")
    assert ada.page.evaluate("visualViewport.scale") == 1
    for step in range(8):
        fingers = [
            {"x": 180 + side * (20 + step * 15), "y": 300, "id": side + 1} for side in (-1, 1)
        ]
        kind = "touchMove" if step else "touchStart"
        send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    ada.until(lambda: ada.page.evaluate("visualViewport.scale") > 1)


def test_french_takes_dead_keys_and_azerty_hardware(arena):
    ada, hardware = playing(arena, "fr")
    hardware.press("Dead", "BracketLeft")
    hardware.press("ê", "KeyE")
    expect(ada.draft).to_have_text("E")
    hardware.compose("^", "BracketLeft")  # as macOS and Linux do it
    hardware.commit("ê")
    expect(ada.draft).to_have_text("EE")
    hardware.press("z", "KeyW")
    hardware.press(";", "Semicolon")
    hardware.press("œ", "Backquote")
    expect(ada.draft).to_have_text("EEZOE")


def test_latin_hardware_types_russian_by_place(arena):
    ada, hardware = playing(arena, "ru")
    for key, code in [("w", "KeyW"), (",", "Comma"), ("Dead", "Quote"), ("Ё", "Backquote")]:
        hardware.press(key, code)
    hardware.press("ф", "KeyA", CTRL)
    hardware.press("ф", "KeyA", ALT)
    expect(ada.draft).to_have_text("ЦБЭЕ")


def test_latin_hardware_has_the_backquote_in_russian_and_shift_in_korean(arena):
    ada, hardware = playing(arena, "ru")
    hardware.press("`", "Backquote")
    hardware.press("~", "Backquote", SHIFT)
    expect(ada.draft).to_have_text("ЕЕ")
    bo, _ = playing(arena, "ko")
    for word, keys in {"꽃": "Shift+KeyR KeyH KeyC", "계": "KeyR Shift+KeyP"}.items():
        for key in keys.split():
            bo.page.keyboard.press(key)
        expect(bo.draft).to_have_text(wordduel_words.load("ko").fold(word))
        for _ in range(5):
            bo.page.keyboard.press("Backspace")


def test_altgr_types_polish_letters(arena):
    ada, hardware = playing(arena, "pl")
    hardware.press("ą", "KeyA", CTRL | ALT)
    hardware.press("ż", "KeyZ", ALT)
    hardware.press("ć", "KeyC", META | ALT)
    expect(ada.draft).to_have_text("ĄŻ")


def test_turkish_keeps_its_two_is_apart(arena):
    ada, hardware = playing(arena, "tr")
    for key, code in [("i", "Quote"), ("ı", "KeyI"), ("I", "KeyI"), ("İ", "Quote"), ("w", "KeyW")]:
        hardware.press(key, code)
    expect(ada.draft).to_have_text("İIIİ")
    expect(ada.page.get_by_label("Your guess")).to_have_value("iııi")


@pytest.mark.parametrize("enter_comes", ["before", "after", "before and after"])
def test_a_word_composed_in_an_input_method_is_played_by_one_enter(arena, enter_comes):
    ada, hardware = playing(arena, "ko")
    hardware.press("w", "KeyW")
    expect(ada.draft).to_have_text("ㅈ")
    ada.page.keyboard.press("Backspace")
    for text, code in [("ㅅ", "KeyT"), ("사", "KeyK"), ("살", "KeyF")]:
        hardware.compose(text, code)
    expect(ada.draft).to_have_text("ㅅㅏㄹ")
    hardware.commit("사")
    hardware.compose("라", "KeyK")
    hardware.compose("람", "KeyA")
    if "before" in enter_comes:
        hardware.press("Process", "Enter", windowsVirtualKeyCode=229)
    hardware.commit("람")
    if "after" in enter_comes:
        hardware.press("Enter", "Enter", windowsVirtualKeyCode=13 if "and" in enter_comes else 229)
    expect(ada.rows).to_have_text(["ㅅㅏㄹㅏㅁ"])
    expect(ada.draft).to_have_text("")
    assert len(ada.messages("guess")) == 1


def typed_ahead(arena, first, second):
    """Enter two rows before the server hears of either."""
    ada = arena.visitor()
    wire = Wire(ada)
    arena.swap_hidden_word(arena.match(ada).code, "shore")
    wire.to_server = lambda frame: None
    for word in (first, second):
        ada.type(word)
        ada.page.keyboard.press("Enter")
    return ada, wire


def recover(wire):
    wire.to_server = lambda frame: frame
    wire.routes[-1].close()


def test_a_row_entered_while_a_guess_is_on_its_way_is_played_next(arena):
    ada, wire = typed_ahead(arena, "crane", "store")
    recover(wire)
    expect(ada.rows).to_have_text(["CRANE", "STORE"])


def test_editing_that_row_takes_the_enter_back(arena):
    ada, wire = typed_ahead(arena, "crane", "store")
    ada.page.keyboard.press("Backspace")
    ada.type("m")
    recover(wire)
    expect(ada.rows).to_have_text(["CRANE"])
    expect(ada.page.locator(".sent")).to_have_count(0)
    expect(ada.draft).to_have_text("STORM")


def test_a_late_refusal_names_its_word_and_spares_the_next_row(arena):
    ada, wire = typed_ahead(arena, "zzzzz", "store")
    recover(wire)
    expect(ada.announcements.nth(-2)).to_have_text("ZZZZZ · Not in the word list")
    expect(ada.draft).to_have_text("STORE")
    assert {guess["word"] for guess in wire.messages("guess")} == {"zzzzz"}


def test_enter_plays_the_row_after_a_dialog_is_closed_with_the_mouse(arena):
    ada = arena.visitor()
    arena.match(ada)
    ada.type("crane")
    ada.press("help.title")
    ada.press("nav.close")
    expect(ada.page.get_by_label("Your guess")).to_be_focused()
    ada.guess("")
