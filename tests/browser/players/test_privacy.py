import pytest
from playwright.sync_api import expect


def test_it_is_linked_from_home_and_the_profile_and_makes_no_guest(arena):
    ada = arena.visitor()
    ada.open()
    ada.press("privacy.title")
    ada.sees("privacy.noContact")
    ada.page.reload()
    ada.sees_heading("privacy.title")
    assert (ada.guest, ada.page.context.cookies()) == (None, [])
    assert arena.server.sql("SELECT pk FROM items WHERE sk = 'guest'") == []

    arena.lobby(ada)
    ada.open("/?page=profile")
    ada.press("privacy.title")
    ada.sees("privacy.browser")
    assert len(ada.page.context.cookies()) == 2  # The guest's, and which guest was the latest.


@pytest.mark.parametrize(
    ("contact", "href"),
    [
        ("ops@game.test", "mailto:ops@game.test"),
        ("https://game.test/help?a=<b>", "https://game.test/help?a=<b>"),
        ("<i>a?cc=b@game.test", "mailto:%3Ci%3Ea%3Fcc%3Db@game.test"),
        ("javascript:void(0)", "mailto:javascript%3Avoid(0)"),
    ],
)
def test_the_contact_is_text_and_leads_only_to_a_letter_or_an_https_page(arena, contact, href):
    ada = arena.visitor()
    arena.give_contact(ada, contact)
    ada.open("/?page=privacy")
    link = ada.page.locator("main a")
    expect(link).to_have_text(contact)
    expect(link).to_have_attribute("href", href)
