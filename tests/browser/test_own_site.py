"""An operator's own name, colour and logo, as visitors meet them."""

import pytest
from playwright.sync_api import expect

from tests.browser.arena import PHONE
from tests.browser.framing import rebrand
from tests.browser.looks import AUDIT, OVERFLOW, keep_screenshot
from tests.web import logos
from tests.web.texts import TEXTS
from wordduel_web import Brand
from wordduel_web.logos import LogoFile

AWKWARD = "<img src=x> {name} $& &amp;"


@pytest.fixture(scope="module")
def programs():
    """Not the headless shell, which finds any page fit to install."""
    return ["chromium", "chromium-browser"]


@pytest.mark.parametrize("accent", ["#fffff0", "#05051a", "#808080", "#ff0000", "#00ff00"])
def test_any_colour_passes_axe_and_the_longest_name_fits_a_phone(arena, axe, tmp_path, accent):
    rebrand(arena, tmp_path, Brand("W" * 40, accent, LogoFile(logos.png(900, 60), ".png")))
    ada = arena.visitor(PHONE)
    ada.page.add_init_script(axe)

    def audit(screen):
        assert ada.page.evaluate(AUDIT, ["light", "dark", "contrast"]) == []
        assert ada.page.evaluate(OVERFLOW) == 0
        keep_screenshot(ada, f"{accent[1:]}-{screen}")

    ada.open()
    ada.sees("home.tagline")
    audit("home")
    host = arena.match(ada, mode="duel")
    if (room := host.send("sync")["room"])["turn"] == room["you"]:
        host.guess(*arena.wrong_words(host.code, 1))
    expect(ada.page.locator(".your-turn")).to_be_visible()
    audit("duel")


def test_a_returning_visitor_gets_the_new_brand_as_text_even_offline(arena, tmp_path):
    rebrand(arena, tmp_path, Brand("Before", "#aa0000"))
    ada = arena.visitor(service_workers="allow")
    ada.has_bad_network = True
    ada.open()
    ada.page.wait_for_function("() => navigator.serviceWorker.ready")
    send = ada.page.context.new_cdp_session(ada.page).send
    assert send("Page.getAppManifest")["manifest"]["name"] == "Before"

    rebrand(arena, tmp_path, Brand(AWKWARD, "#0b5e99", LogoFile(logos.png(), ".png")))
    with ada.page.context.expect_event("serviceworker") as update:
        ada.open()
    expect(ada.page.get_by_role("heading", level=1)).to_have_text(AWKWARD)
    expect(ada.page).to_have_title(AWKWARD)
    expect(ada.page.locator(".primary")).to_have_css("background-color", "rgb(11, 94, 153)")
    assert send("Page.getAppManifest")["manifest"]["name"] == AWKWARD
    errors = send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} == {"in-incognito"}
    dare = """async ({chooseLocale, t}, code) => {
        await chooseLocale(code);
        return t("group.dare", {name: "Us"});
    }"""
    for code, texts in TEXTS.items():
        expected = texts["group.dare"].format(name="Us").replace("Word Duel", AWKWARD)
        assert ada.call_module("core/i18n.js", dare, code) == expected

    ada.until(lambda: update.value.evaluate("serviceWorker.state") == "activated")
    shown = """() => new Promise((resolve) => {
        registration.showNotification = (title, {icon}) => resolve([title, icon]);
        show({title: "Your turn"});
    })"""
    logo = ada.page.locator("h1 img").get_attribute("src")
    assert update.value.evaluate(shown) == [f"Your turn · {AWKWARD}", logo]
    ada.page.context.route("**/*", lambda route: route.abort())
    ada.page.context.set_offline(True)
    ada.page.reload()
    expect(ada.page.get_by_text(ada.texts["error.offline"])).to_be_visible()
    expect(ada.page.get_by_role("heading")).to_have_text(AWKWARD)
    expect(ada.button("nav.retry")).to_have_css("background-color", "rgb(11, 94, 153)")


def test_an_svg_that_got_past_the_check_runs_nothing_but_keeps_its_styles(arena, tmp_path):
    script = b"<script>document.documentElement.id = 'ran'</script></svg>"
    rebrand(arena, tmp_path, Brand(logo=LogoFile(logos.SVG.replace(b"</svg>", script), ".svg")))
    ada = arena.visitor(service_workers="allow")
    ada.expected_faults = {"Blocked script execution"}
    ada.expected_statuses = {404}  # for /favicon.ico
    ada.open()
    ada.open(ada.page.locator("h1 img").get_attribute("src"))
    found = (
        "[origin, document.documentElement.id, getComputedStyle(document.querySelector('.a')).fill]"
    )
    assert ada.page.evaluate(found) == ["null", "", "rgb(208, 16, 96)"]


@pytest.mark.parametrize("status", [200, 404])
def test_a_logo_at_an_address_is_allowed_and_leaves_no_gap_if_it_has_gone(arena, tmp_path, status):
    address = "https://cdn.example/our%20logo.png?v=2"
    rebrand(arena, tmp_path, Brand("Lexi", logo=address))
    ada = arena.visitor()
    ada.expected_faults, ada.expected_statuses = {f"a request to {address}"}, {404}
    body = logos.png() if status == 200 else b""
    ada.page.context.route(address, lambda route: route.fulfill(status=status, body=body))
    ada.open()
    expect(ada.page.locator("h1 img")).to_have_js_property("complete", True)
    expect(ada.page.locator("h1 img")).to_be_visible(visible=status == 200)


def test_a_printed_card_names_the_site_and_four_still_fit_down_a_page(arena, tmp_path):
    name = "Городская библиотека имени А. С. Пушкина"
    rebrand(arena, tmp_path, Brand(name))
    ada = arena.visitor(locale="ru")
    ada.open()
    ada.sees("home.tagline")
    show = """({showCards}) => showCards({name: "Четвёртый класс, группа Б"},
        [{name: "Александра Петрова", code: "ABCD-EFGH-JKL", qr: ["10", "01"]}])"""
    ada.call_module("core/i18n.js", "({addLateTexts}) => addLateTexts('features/classes')")
    ada.call_module("features/classes/cards.js", show)
    ada.page.emulate_media(media="print")
    card = ada.page.locator(".pupil-cards li")
    expect(card).to_contain_text(name)
    assert 4 * card.bounding_box()["height"] / 96 <= 11 - 20 / 25.4  # Letter, less its margins
    keep_screenshot(ada, "card")
