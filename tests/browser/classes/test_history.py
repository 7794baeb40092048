"""What the next pupil finds in the history of a browser that a card signed in."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.classes import school
from tests.browser.visitor import Visitor


@pytest.fixture(scope="module")
def programs():
    """Not the headless shell, which keeps no history."""
    return ["chromium", "chromium-browser"]


def scan(computer, card):
    computer.page.goto(card["url"])


def scan_on_a_later_visit(computer, card):
    """The service worker then answers for the card's page."""
    computer.open()
    computer.page.evaluate("navigator.serviceWorker.ready")
    scan(computer, card)


def type_at_home(computer, card):
    computer.open()
    computer.page.get_by_label(computer.texts["home.code"]).fill(card["code"])
    computer.press("home.join")


def paste_at_home(computer, card):
    """As a scanner that is plugged in as a keyboard does."""
    type_at_home(computer, {"code": card["url"]})


@pytest.mark.parametrize("sign_in", [scan, scan_on_a_later_visit, type_at_home, paste_at_home])
def test_a_cards_code_is_neither_listed_nor_suggested(
    arena, browser, launch_options, tmp_path, sign_in
):
    _, cards = school.enrolled(arena)
    profile, secret = tmp_path / "profile", cards["Anna"]["code"][:4]
    with closing(browser.browser_type.launch_persistent_context(profile, **launch_options)) as kept:
        computer = Visitor(kept.new_page(), arena.server.url, "en")
        sign_in(computer, cards["Anna"])
        school.is_signed_in(computer, "Anna")
        assert computer.page.evaluate("window.name") == ""
        computer.press("card.notMe")

        # Only a search is sure to show it, since the list folds like addresses into one.
        history = kept.new_page()
        for wanted, found in (("127.0.0.1", "[1-9]"), (secret, "0")):
            history.goto(f"chrome://history/?q={wanted}")
            expect(history.get_by_role("alert")).to_contain_text(re.compile(f"Found {found}"))

    with closing(sqlite3.connect(profile / "Default/History")) as visited:
        suggestions = str(visited.execute("SELECT url FROM urls WHERE NOT hidden").fetchall())
    assert arena.server.url in suggestions
    assert secret not in suggestions
