"""Notifications in the whole of Chromium, since its headless shell has none.

A real subscription would call the browser's push service, so the page is given one of ours. What
the server posts for it is decrypted here, and handed to the service worker as Chromium would.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.arena import PHONE
from tests.browser.classes.school import enrolled
from tests.browser.slow_duels.duels import Duel
from tests.browser.visitor import Visitor
from tests.support.live import eventually
from tests.support.pushes import Browser
from wordduel.players import guests

OUR_PUSH_SERVICE = """(json) => {
    const own = {...json, toJSON: () => json, unsubscribe: async () => delete localStorage.key_};
    PushManager.prototype.getSubscription = async () => (localStorage.key_ ? own : null);
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        localStorage.key_ = applicationServerKey;
        return own;
    };
    const ask = Notification.requestPermission;
    Notification.requestPermission = () => ((localStorage.asked = 1), ask.call(Notification));
}"""
IOS_SAFARI = """delete window.PushManager; delete window.Notification;
    navigator.standalone = false; window.ontouchend = null;"""
LISTEN = """() => {
    window.heard = null;
    navigator.serviceWorker.onmessage = ({data}) => (heard = data);
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({title, body, lang}) => ({title, body, lang}))"""
# Only a person's own tap lets a worker open a window.
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    const opened = new Promise((resolve) => (clients.openWindow = resolve));
    const event = new NotificationEvent("notificationclick", {notification});
    event.waitUntil = () => {};
    dispatchEvent(event);
    return opened;
}"""


@pytest.fixture(scope="module")
def programs():
    return ["chromium", "chromium-browser"]


@pytest.fixture
def device():
    return Browser()


@pytest.fixture
def ada(arena, browser, launch_options, tmp_path, device):
    """With a profile on disk, since a private window has no notifications either."""
    context = browser.browser_type.launch_persistent_context(
        tmp_path / "profile", **launch_options, locale="fr", permissions=["notifications"]
    )
    context.add_init_script(f"({OUR_PUSH_SERVICE})({json.dumps(device.subscription)})")
    arena.visitors.append(Visitor(context.pages[0], arena.server.url, "fr"))
    return arena.visitors[-1]


def subscriptions(arena, player_id):
    return list(guests.find(arena.server.backend.ports, player_id).subscriptions.values())


def subscribed(arena, ada):
    duel = Duel.accepted(arena, ada)
    ada.guess(duel.next_miss)
    ada.press("push.yes")
    expect(ada.toast).to_have_text(ada.texts["push.on"])
    return duel


def hand_to_the_worker(ada, message):
    """And wait until it tells the page, since Chromium can lose a notification that is asked for
    while it is still being shown."""
    ada.page.evaluate(LISTEN)
    session, registrations = ada.page.context.new_cdp_session(ada.page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda e: registrations.extend(e["registrations"]),
    )
    session.send("ServiceWorker.enable")
    ada.until(lambda: registrations)
    target = {"origin": ada.url, "registrationId": registrations[0]["registrationId"]}
    session.send("ServiceWorker.deliverPushMessage", {**target, "data": json.dumps(message)})
    ada.until(lambda: ada.page.evaluate("heard") == "push")


def test_a_push_is_shown_in_the_devices_language_and_a_tap_opens_its_duel(arena, ada, device):
    duel = subscribed(arena, ada)
    assert (
        ada.page.evaluate("localStorage.key_")
        == duel.rival.call("GET", "/config")["push_public_key"]
    )
    ada.open("/?page=privacy")
    duel.rival_plays()
    [message] = eventually(lambda: device.shown(arena.server.transport))
    hand_to_the_worker(ada, message)
    assert ada.page.evaluate(SHOWN) == [
        {"title": "À vous de jouer", "body": "Rita a joué dans votre duel lent.", "lang": "fr"}
    ]
    assert ada.page.context.service_workers[-1].evaluate(TAP) == ada.url + duel.path
    ada.until(lambda: not ada.page.evaluate(SHOWN))


def test_nobody_is_asked_on_arrival_and_one_no_is_enough(arena, ada):
    ada.open()
    ada.sees("home.tagline")
    duel = Duel.accepted(arena, ada)
    expect(ada.page.locator(".push-offer")).to_have_count(0)
    ada.guess(duel.next_miss)
    ada.press("push.no")
    ada.page.reload()
    ada.sees("slow.comeBack")
    assert ada.page.evaluate("localStorage.asked") is None


def test_each_kind_has_a_switch_and_the_language_follows_the_interface(arena, ada):
    subscribed(arena, ada)
    player_id = ada.guest["player_id"]
    ada.open("/?page=notifications")
    expect(ada.page.get_by_role("switch", checked=True)).to_have_count(7)
    ada.page.get_by_label(ada.texts["push.kind.reminder"]).click()
    ada.until(lambda: subscriptions(arena, player_id)[0].muted == ("reminder",))
    ada.press("settings.title")
    ada.dialog.get_by_role("combobox").select_option("ko")
    ada.until(lambda: subscriptions(arena, player_id)[0].language == "ko")
    assert subscriptions(arena, player_id)[0].muted == ("reminder",)
    ada.page.keyboard.press("Escape")
    ada.page.get_by_role("switch").first.click()
    ada.until(lambda: not subscriptions(arena, player_id))
    assert ada.page.evaluate("localStorage.key_") is None


def test_a_card_at_this_computer_ends_its_subscription_and_is_offered_none(arena, ada):
    subscribed(arena, ada)
    teacher, cards = enrolled(arena, ["Anna"])
    card = cards["Anna"]
    ada.open()
    ada.enter_code(card["code"])
    ada.page.locator("main .danger").click()
    ada.button("card.notMe").wait_for()
    ada.until(lambda: ada.page.evaluate("localStorage.key_") is None)
    duel = Duel.offered_by(arena, teacher, rival_id=card["player_id"])
    ada.open(duel.path)
    ada.press("slow.accept")
    ada.sees("duel.yourTurn")
    ada.guess(duel.next_miss)
    ada.sees("slow.comeBack")
    duel.rival_does("resign")
    ada.press("review.title")
    ada.sees("review.begin")
    ada.open("/?page=notifications")
    ada.sees("error.class_only")


def test_an_iphone_is_told_how_to_install_the_site(arena):
    ada = arena.visitor(PHONE)
    ada.page.add_init_script(IOS_SAFARI)
    ada.guess(Duel.accepted(arena, ada).next_miss)
    ada.press("push.yes")
    expect(ada.dialog).to_contain_text("Add to Home Screen")
