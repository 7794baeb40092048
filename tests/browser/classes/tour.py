"""The tour's walk through a class, as its teacher and then as one of its pupils."""

from playwright.sync_api import expect

import wordduel_words
from tests.browser.classes import school
from wordduel.players import devices, guests
from wordduel.players.guests import Guest

REGISTER = "Wolfgang, Maximiliana\nАнастасия\n김하늘\nJo\nJo"
CLUE = "a long clue that runs on for line after line as a teacher's sentence sometimes does"


def class_tour(arena, visitor, language):
    page, player_id = visitor.page, visitor.guest["player_id"]
    guests.change(arena.server.backend.ports, player_id, Guest.unbanned)
    class_id = school.start_class(
        visitor, "The Wolfgang school's Supercalifragilisticexpialidocious"
    )
    visitor.sees("register.title")
    yield "class-new"
    school.paste_register(visitor, f"{REGISTER}\n{'x' * 21}")
    yield "register"
    page.get_by_label(visitor.texts["register.names"]).fill(REGISTER)
    visitor.press("register.make")
    code = school.shown_cards(visitor)["Maximiliana Wolfgang"]
    yield "cards"
    school.leave_unprinted(visitor)
    visitor.press("homework.set")
    page.get_by_role("combobox").first.select_option(language)
    lexicon = wordduel_words.load(language)
    word = lexicon.spelling(lexicon.answers[0]) + lexicon.spelling(lexicon.answers[1])
    page.get_by_label(visitor.texts["host.ownWords"]).fill(f"{word} - {CLUE}")
    expect(page.locator(".list-table")).to_be_visible()
    yield "set-homework"
    visitor.press("homework.setIt")
    visitor.sees("homework.refresh")
    results_url = page.url
    recovery_code = devices.replace_recovery_code(arena.server.backend.ports, player_id)

    visitor.open(f"/api/v1/card#{code}")
    expect(page.locator(".danger")).to_be_visible()
    yield "card-warning"
    page.locator(".danger").click()
    school.is_signed_in(visitor, "Maximiliana Wolfgang")
    expect(visitor.waiting).to_have_count(2)
    yield "pupil-home"
    visitor.waiting.first.get_by_role("link").click()
    letters = school.present_word(arena, visitor).letters
    wrong = [letters[:at] + letters[at + 1 :] + letters[at] for at in range(9)]
    wrong = [guess for guess in dict.fromkeys(wrong) if guess != letters][:6]
    visitor.guess(wrong[0])
    yield "homework"
    school.play_word(arena, visitor, {word: wrong})
    yield "homework-word"
    visitor.press("code.submit")
    visitor.sees_heading("homework.done")
    yield "homework-end"
    visitor.open(f"/?class={class_id}")
    visitor.sees("homework.yours")
    yield "class-of-pupil"
    visitor.press("card.notMe")
    visitor.sees_heading("card.title")
    yield "card"

    school.type_code(visitor, recovery_code)
    visitor.press("code.confirm")
    visitor.sees_heading("profile.title")
    page.goto(results_url)
    page.locator(".entrants summary").click()
    expect(page.locator(".past-boards")).to_be_visible()
    yield "homework-results"
    visitor.open(f"/?class={class_id}")
    visitor.sees("gradebook.title")
    yield "class"
    for name, key in [("class-teachers", "class.teachers"), ("class-settings", "class.settings")]:
        visitor.press(key)
        expect(visitor.dialog).to_be_visible()
        yield name
        visitor.press("nav.close")
    visitor.press("gradebook.title")
    expect(page.get_by_role("table")).to_be_visible()
    yield "gradebook"
    visitor.open("/?page=classes")
    visitor.sees("homework.linksHow")
    yield "classes"
