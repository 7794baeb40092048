"""The site as a whole: what a visit fetches, installing it, and being without a network."""

import gzip
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import wordduel_web
from benchmarks.support import first_visit
from tests.browser.arena import LAN_HOST
from tests.browser.parties.party import Party


@pytest.fixture(scope="module")
def programs():
    """Not the headless shell, which finds any page fit to install."""
    return ["chromium", "chromium-browser"]


def fetched_by(visitor):
    responses = []
    visitor.page.on("response", lambda response: responses.append(response))
    return responses


@pytest.mark.parametrize("arrival", ["home", "link", "daily", "party"])
def test_a_first_visit_as_far_as_a_guess_is_under_150_kb_and_has_only_its_screens(arena, arrival):
    ada = arena.visitor(locale="ru")  # the longest texts
    responses = fetched_by(ada)
    if arrival == "home":
        ada.open()
        ada.sees("home.tagline")
        assert not any("features/rooms/room-screen.js" in response.url for response in responses)
        ada.quick("race")
        ada.press("quick.startNow")
        ada.sees_phase("card")
    elif arrival == "daily":
        ada.open()
        ada.press("daily.title")
        ada.guess(arena.near_words(arena.puzzle(ada), 1)[0])
    elif arrival == "party":
        party = Party.without_a_browser(arena)
        party.admit(ada, "Ada")
        party.host.send("start")
        ada.sees_phase("card")
    else:
        arena.match(ada)
    assert sum(len(gzip.compress(response.body(), 5)) for response in responses) < 150_000
    assert not any("features/matches/review.js" in response.url for response in responses)
    # The benchmarks bill a new guest for these.
    screen = {"daily": first_visit.PUZZLE, "party": first_visit.PARTY}.get(
        arrival, first_visit.ROOM
    )
    billed = first_visit.files(screen) - first_visit.FOR_THE_TAB - {"texts/en.json", "sw.js"}
    ada.page.wait_for_load_state("networkidle")
    paths = [urlsplit(response.url).path for response in responses]
    fetched = {path.split("/", 3)[3] for path in paths if path.startswith("/static/")}
    assert {"index.html", *fetched} - first_visit.FOR_THE_TAB == {"texts/ru.json", *billed}


def test_chromium_finds_it_fit_to_install(arena):
    ada = arena.visitor(service_workers="allow")
    ada.open()
    ada.sees("home.tagline")
    send = ada.page.context.new_cdp_session(ada.page).send
    manifest = send("Page.getAppManifest")
    assert (manifest["errors"], manifest["url"]) == ([], f"{ada.url}/manifest.webmanifest")
    errors = send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} == {"in-incognito"}


def test_without_a_network_it_shows_a_page_that_needs_no_file_and_leads_back(arena, axe):
    ada = arena.visitor(locale="tr", service_workers="allow")
    ada.has_bad_network = True
    host = arena.lobby(ada)
    ada.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    ada.page.wait_for_load_state("networkidle")  # or the lobby's QR code could still be coming
    ada.page.context.route("**/*", lambda route: route.abort())
    ada.page.context.set_offline(True)
    responses = fetched_by(ada)
    ada.page.reload()
    expect(ada.page.get_by_text(ada.texts["error.offline"])).to_be_visible()
    assert [response.url for response in responses] == [host.invitation["join_url"]]
    assert ada.page.evaluate("caches.keys()") == []
    ada.page.evaluate(axe)
    assert ada.page.evaluate("axe.run().then(({violations}) => violations)") == []
    ada.page.context.unroute("**/*")
    ada.page.context.set_offline(False)
    ada.press("nav.retry")
    ada.sees_heading("lobby.title")


def test_a_newcomer_under_another_host_name_is_sent_to_the_public_address(arena, tmp_path):
    public, other = arena.server.url, f"http://{LAN_HOST}:{urlsplit(arena.server.url).port}"
    settled, new = arena.visitor(url=other), arena.visitor(url=other)
    new.expected_faults = {f"a request to {public}/"}
    settled.open("/?page=practice")
    settled.sees("puzzle.goal")
    arena.restart_on(tmp_path, public_url=public)

    for visitor, site in ((settled, other), (new, public)):
        visitor.open("/?page=daily")
        visitor.sees("puzzle.goal")
        assert visitor.page.url.startswith(f"{site}/?puzzle=daily-")
    assert new.page.context.cookies(f"{other}/api/v1/devices/restore") == []


def test_a_tab_from_before_an_upgrade_says_so_and_opens_a_screen_by_reloading(
    arena, tmp_path, monkeypatch
):
    ada = arena.visitor()
    ada.expected_statuses = {404}
    ada.open()
    ada.sees("home.tagline")
    upgraded = shutil.copytree(Path(wordduel_web.__file__).parent, tmp_path / "web")
    (upgraded / "static/new.json").write_text("{}")
    site = wordduel_web.site(upgraded)
    monkeypatch.setattr(wordduel_web, "site", lambda brand: site)
    arena.restart_on(tmp_path)

    ada.quick("race")
    expect(ada.toast).to_have_text(ada.texts["error.outdated"])
    ada.press("openers.title")
    expect(ada.page.get_by_role("table")).to_be_visible()
