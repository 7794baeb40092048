"""What a teacher and a pupil do at a browser."""

import re

from playwright.sync_api import expect

from tests.support.classes import wrong_guesses
from tests.support.puzzles import hidden_in


def enrolled(arena, names=("Anna", "Ben")):
    """A class whose teacher needs no browser, and its cards by name."""
    teacher = arena.rival("Ms Okoye")
    teacher.class_id = teacher.call("POST", "/groups", {"name": "4B", "kind": "class"})["group_id"]
    cards = teacher.call("POST", f"/groups/{teacher.class_id}/pupils", {"names": names})["pupils"]
    return teacher, {card["name"]: card for card in cards}


def start_class(teacher, name="4B", own_name="Ms Okoye"):
    teacher.open()
    teacher.press("classes.forTeachers")
    teacher.press("class.start")
    teacher.dialog.get_by_label(teacher.texts["class.name"], exact=True).fill(name)
    teacher.dialog.get_by_label(teacher.texts["class.teacherName"]).fill(own_name)
    teacher.press("class.create")
    teacher.page.wait_for_url(re.compile("class="))
    return teacher.page.url.rpartition("=")[2]


def paste_register(teacher, text):
    teacher.press("register.title")
    teacher.page.get_by_label(teacher.texts["register.names"]).fill(text)
    expect(teacher.page.locator(".register")).to_be_visible()


def shown_cards(teacher):
    """Their codes, by name."""
    teacher.sees_heading("card.cards")
    cards = teacher.page.locator(".pupil-cards li").all()
    return {card.locator("b").inner_text(): card.locator(".secret").inner_text() for card in cards}


def leave_unprinted(teacher):
    teacher.press("card.toClass")
    expect(teacher.dialog).to_contain_text(teacher.texts["card.unprinted"])
    teacher.dialog.locator(".danger").click()


def keep_recovery_code(teacher):
    teacher.press("recovery.make")
    code = teacher.page.locator("#recovery-code").inner_text()
    teacher.press("recovery.confirm")
    expect(teacher.dialog).to_be_hidden()
    return code


def type_code(visitor, code):
    visitor.page.get_by_label(visitor.texts["code.label"], exact=True).fill(code)
    visitor.press("code.submit")


def is_signed_in(visitor, name):
    expect(visitor.page.locator("#pupil bdi")).to_have_text(name)
    expect(visitor.page.locator("main.home")).to_be_visible()


def open_homework(pupil, title):
    pupil.page.get_by_role("link", name=title).click()
    expect(pupil.page.locator("main.homework")).to_be_visible()


def present_word(arena, pupil):
    """The one that their page opened last."""
    expect(pupil.page.locator("main.homework")).to_be_visible()
    *_, puzzle_id = re.findall(r"puzzles/(homework-\w+-\d+)", " ".join(pupil.requested))
    return hidden_in(arena.server.backend.ports, puzzle_id)


def play_word(arena, pupil, tries=None):
    """`tries` has the guesses for some words, or None to miss one. Any other is found at once."""
    puzzle = present_word(arena, pupil)
    guesses = (tries or {}).get(puzzle.word, [puzzle.letters])
    for guess in (guesses or wrong_guesses(len(puzzle.letters)))[pupil.rows.count() :]:
        pupil.guess(guess)
    expect(pupil.page.locator(".revealed b")).to_have_text(puzzle.word)
    return puzzle.word
