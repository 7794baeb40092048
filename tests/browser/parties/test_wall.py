"""The big screen, with a handful, a class and the most that a party holds."""

import pytest
from faker import Faker
from playwright.sync_api import expect

from tests.browser.looks import keep_screenshot
from tests.browser.parties.party import WALL, Party

# The smallest text of a selector, and whether all of it is in view and within its cell.
MEASURE = """(all) => ({
    smallest: Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize))),
    fits: all.every((one) => {
        const [own, cell] = [one, one.closest("li") ?? one].map((e) => e.getBoundingClientRect());
        const isWithin = own.top >= cell.top - 1 && own.bottom <= cell.bottom + 1;
        const isInView = cell.left >= 0 && cell.right <= 1920 && cell.bottom <= 1080;
        return isWithin && isInView && cell.top >= 0;
    }),
})"""
SCROLLS = (
    "document.documentElement.scrollHeight > 1080 || document.documentElement.scrollWidth > 1920"
)


def names(count):
    Faker.seed(count)
    people = Faker(["en_GB", "fr_FR", "pl_PL"])
    return [
        "Maximiliana Wolfgang",
        "김하늘",
        "Анастасия",
        *(people.first_name() for _ in range(count - 3)),
    ]


@pytest.mark.parametrize(("players", "least_px"), [(5, 48), (28, 26), (200, 19)])
def test_everyone_fits_at_a_size_that_can_be_read(arena, players, least_px):
    party = Party.without_a_browser(arena, rounds=2, language="en")
    wall = arena.visitor(WALL)
    wall.open(f"/?party={party.code}&screen=1")
    page = wall.page

    def look(name, selector, count, least_px):
        expect(page.locator(selector)).to_have_count(count)
        seen = page.locator(selector).evaluate_all(MEASURE)
        keep_screenshot(wall, f"wall-{players}-{name}")
        assert (seen["fits"], page.evaluate(SCROLLS)) == (True, False), name
        assert seen["smallest"] >= least_px, name

    pupils = party.pupils(*names(players))
    look("lobby", ".names .name", players, least_px)
    look("lobby", ".code", 1, 96)
    for number in (1, 2):
        party.host.send("start")
        party.run_out()
        party.play_at_random(pupils[1:], seed=number)
        pupils[0].guess(party.misses(1)[0])
        expect(page.locator(".boards li").first.locator("[data-mark]")).to_have_count(5)
        look("playing", ".boards .name", players, least_px)
        look("playing", ".boards .miniature", players, 0)
        assert party.round.letters not in page.locator("body").text_content().lower()
        party.host.send("end_round")
        scorers = sum(member.total > 0 for member in party.stored.members)
        look("reveal", ".leaders li", min(scorers, 10), 44)
    party.run_out()
    winners = sum(party.stored.rank_of(member) == 1 for member in party.stored.members)
    look("podium", '[data-rank="1"] .name', winners, 44)
