"""An operator's own site, in another site's frame."""

import pytest
from playwright.sync_api import expect

from tests.browser.arena import DESKTOP, PHONE
from tests.browser.framing import open_in_a_frame, other_site, rebrand
from tests.browser.looks import AUDIT, OVERFLOW, keep_screenshot
from tests.browser.parties.party import Party
from tests.web import logos
from wordduel_web import Brand
from wordduel_web.logos import LogoFile

NAME = "Żaba & <Co>"
AS_DOCUMENTED = 'allow="clipboard-write; web-share; fullscreen; screen-wake-lock"'


@pytest.fixture(scope="module")
def launch_options(launch_options):
    """Playwright turns off the partitioning of frames' storage. The last such flag wins."""
    return launch_options | {"args": [*launch_options["args"], "--disable-features=Translate"]}


@pytest.fixture
def news(arena, tmp_path):
    """The origin of a site that may frame the game."""
    with other_site() as origin:
        logo = LogoFile(logos.SVG, ".svg")
        rebrand(arena, tmp_path, Brand(NAME, "#ffcc00", logo, ("https://a.example", f"{origin}/")))
        yield origin


def play_a_round(arena, visitor, code):
    visitor.sees_phase("playing")
    visitor.guess(arena.server.hidden_word(code))
    arena.finish(code)
    visitor.sees_heading("result.youWin")


@pytest.mark.parametrize(
    ("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"]
)
def test_a_whole_race_is_played_in_a_frame_through_two_reloads_and_passes_axe(
    arena, axe, news, device, scheme
):
    ada = arena.visitor(device, color_scheme=scheme, service_workers="allow")
    ada.page.context.add_init_script(axe)
    ada.open("/?page=practice")
    ada.sees("puzzle.goal")
    in_a_tab = ada.guest["player_id"]
    assert ada.page.context.cookies()

    def audit(screen):
        expect(ada.page.locator("[aria-busy=true]")).to_have_count(0)
        assert ada.page.evaluate(AUDIT, ["light", "dark", "contrast"]) == [], screen
        assert ada.page.evaluate(OVERFLOW) == 0
        keep_screenshot(ada, f"framed-{scheme}-{screen}")

    open_in_a_frame(ada, news, attributes=AS_DOCUMENTED)
    expect(ada.page.get_by_role("heading", level=1)).to_have_text(NAME)
    ada.page.wait_for_function("() => document.querySelector('h1 img').naturalWidth")
    assert not ada.guest, "the frame has the tab's storage or cookie"
    audit("home")
    ada.press("create.title")
    ada.choose("options.rounds", "1")
    ada.press("create.submit")
    ada.sees_heading("lobby.title")
    code = ada.code
    expect(ada.page.locator(".room-link")).to_have_text(f"{ada.url}/?room={code}")
    arena.rival("Rita").enter({"code": code, "socket_url": ada.sockets[-1].url})
    expect(ada.seats).to_have_count(2)
    audit("lobby")
    ada.press("lobby.start")
    ada.sees_phase("card")
    arena.run_out(code)
    ada.sees_phase("playing")
    for word in arena.wrong_words(code, 2):
        ada.guess(word)
    audit("round")

    with ada.page.expect_navigation():
        ada.page.evaluate("setTimeout(() => location.reload())")
    expect(ada.rows).to_have_count(2)
    ada.page.tab.reload()  # which puts the frame back at its first address
    ada.waiting.get_by_role("link").first.click()
    expect(ada.rows).to_have_count(2)
    play_a_round(arena, ada, code)
    assert ada.guest["player_id"] != in_a_tab
    audit("results")
    ada.press("share.result")
    expect(ada.page.locator("#emoji-grid")).to_contain_text(f"{NAME} · 🏆")
    ada.press("share.copy")
    expect(ada.button("share.copied")).to_be_visible()
    audit("share")


def test_a_race_plays_in_a_sandbox_that_refuses_storage_the_clipboard_and_sharing(arena, news):
    ada = arena.visitor(service_workers="allow")
    ada.expected_faults = {"Permissions policy violation"}
    ada.page.context.add_init_script(
        "navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))"
    )
    host = arena.rival("Rita")
    host.enter(host.call("POST", "/rooms", {"rounds": 1}))
    open_in_a_frame(ada, news, f"/?room={host.code}", 'sandbox="allow-scripts allow-forms"')
    ada.sees("storage.blocked")
    ada.page.evaluate("addEventListener('copy', () => { window.copied = `${getSelection()}`; })")
    ada.press("share.share")
    ada.page.wait_for_function("() => window.copied")
    assert ada.page.evaluate("window.copied").strip() == f"{ada.url}/?room={host.code}"
    host.send("start")
    arena.run_out(host.code)
    play_a_round(arena, ada, host.code)


@pytest.mark.parametrize("listed", [(), ("https://a.example", "http://localhost:1")])
def test_an_origin_that_is_not_listed_cannot_frame_it(arena, tmp_path, listed):
    rebrand(arena, tmp_path, Brand(embed_origins=listed))
    ada = arena.visitor()
    ada.expected_faults = {"frame-ancestors"}
    with other_site() as origin, ada.page.expect_event("requestfailed") as refusal:
        open_in_a_frame(ada, origin)
    assert (refusal.value.url, refusal.value.failure) == (
        f"{ada.url}/",
        "net::ERR_BLOCKED_BY_RESPONSE",
    )
    assert not any("/api/" in url for url in ada.requested)


def test_a_frame_leaves_the_focus_and_the_history_of_the_page_around_it_alone(arena, news):
    ada = arena.visitor()
    host = arena.rival("Rita")
    host.enter(host.call("POST", "/rooms", {}))
    open_in_a_frame(ada, news, f"/?room={host.code}")
    ada.sees_heading("lobby.title")
    tab = ada.page.tab
    assert tab.evaluate("document.activeElement.tagName") == "BODY"
    tab.get_by_label("Search").click()
    host.send("start")
    arena.run_out(host.code)
    ada.sees_phase("playing")
    tab.keyboard.type("rain")
    expect(tab.get_by_label("Search")).to_have_value("rain")
    ada.page.locator(".board").click()
    ada.guess(arena.server.hidden_word(host.code))

    arena.finish(host.code)
    ada.page.get_by_role("link", name=ada.texts["review.title"]).click()
    expect(ada.button("nav.back")).to_be_visible()
    tab.evaluate("history.pushState(null, '', '#comments')")
    ada.press("nav.back")
    ada.sees_heading("result.youWin")
    assert tab.evaluate("location.hash") == "#comments"


def test_a_frame_says_where_notifications_work_and_opens_no_tab_that_would_not_know_a_host(
    arena, news
):
    ada = arena.visitor()
    open_in_a_frame(ada, news, "/?page=notifications", AS_DOCUMENTED)
    expect(ada.page.locator(".warning")).to_have_text(ada.texts["push.framed"].format(site=ada.url))
    ada.visit("nav.home")
    ada.press("host.title")
    Party.opened_by(arena, ada)
    ada.press("wall.menu")
    ada.press("host.resultsSoFar")
    ada.sees("results.soFar")
