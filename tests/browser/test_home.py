"""The home page, its box for codes, and the way between the site's sections."""

import pytest
from playwright.sync_api import expect

from tests.browser.arena import DESKTOP, PHONE
from tests.support.client import call

SECTIONS = (
    "daily.earlier",
    "matches.title",
    "profile.title",
    "groups.title",
    "challenge.list",
    "leaders.title",
    "openers.title",
    "privacy.title",
)


def test_one_request_draws_all_that_is_waiting_in_order_under_the_race(arena):
    ada = arena.visitor(PHONE)
    first = arena.match(ada)

    def as_ada(path, body):
        return call(ada.url, "POST", path, body, token=ada.guest["token"])

    party = as_ada("/parties", {"language": "en"})
    made = as_ada("/puzzles", {"language": "en", "word": "crane"})
    first.call("POST", f"/puzzles/{made['puzzle_id']}/guesses", {"word": "crane", "row": 1})
    arena.server.await_consumers()
    asked = []
    ada.page.on("request", lambda request: asked.extend(request.url.split("/api/v1")[1:]))
    ada.open()

    expect(ada.waiting).to_contain_text(
        [first.code, party["code"], "Daily word", "played your challenge"]
    )
    assert asked == ["/config", "/players/me"]  # The first is every page's.
    race, ways = (ada.page.locator(part).bounding_box() for part in (".play-race", ".ways"))
    assert race["y"] < ada.waiting.first.bounding_box()["y"] < ways["y"]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_newcomer_has_every_way_in_view_and_each_section_leads_to_the_others(arena, device):
    ada = arena.visitor(device)
    ada.open()
    for key in ("daily.title", "home.duel", "host.title", "home.join", "daily.earlier"):
        expect(ada.button(key)).to_be_in_viewport(ratio=1)
    assert ada.page.locator(".ways").bounding_box()["width"] > 0.7 * device["viewport"]["width"]
    for key in SECTIONS:
        ada.visit(key)
        ada.sees_heading(key)
        expect(ada.page.locator("nav [aria-current]")).to_have_text(ada.texts[key])
    ada.visit("nav.home")
    ada.sees("home.tagline")
    assert ada.guest is None


def test_one_box_takes_any_code_or_link_of_ours(arena):
    ada, rita = arena.visitor(), arena.rival("Rita")
    ada.expected_statuses = {404}
    offer = rita.call("POST", "/players/me/link-codes")
    recovery = rita.call("POST", "/players/me/recovery-code")["code"]
    party = rita.call("POST", "/parties", {"language": "en"})
    puzzle = rita.call("POST", "/puzzles", {"language": "en"})
    for text, shown in [
        (offer["code"].lower(), "code.trust"),
        (f"Here: {offer['link_url']}.", "code.trust"),
        (recovery, "code.trust"),
        (party["code"], "party.hostSees"),
        (f"Our code: {party['code']}!", "party.hostSees"),
        (f"Ready?Go {ada.url}/?fbclid=a.b&page=privacy.", "privacy.summary"),
        (f"({party['join_url']})", "party.hostSees"),
        (puzzle["puzzle_id"], "puzzle.goal"),
        (f"{ada.url}/?page=leaderboards&mode=duel", "leaders.unrated.duel"),
    ]:
        ada.open()
        ada.enter_code(text)
        ada.sees(shown)
        assert "#" not in ada.page.url
    for text, problem in [("hello there you", "home.notACode"), ("AAAAAA", "error.no_such_room")]:
        ada.open()
        ada.enter_code(text)
        expect(ada.toast).to_have_text(ada.texts[problem])
