"""One player on several devices, their record, and their own data."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.arena import PHONE
from tests.browser.looks import is_under_the_toast
from tests.support.client import call


def winner(arena, name="Ada"):
    """A visitor with one rated duel won, at its results."""
    visitor, rita = arena.visitor(), arena.rival("Rita")
    visitor.open()
    choose_name(visitor, name)
    arena.quick_duel(visitor, rita)
    arena.play_two_turns_each(visitor, rita)
    arena.give_up(rita)
    visitor.sees_heading("result.youWin")
    return visitor


def choose_name(visitor, name):
    visitor.page.locator("button.name").click()
    visitor.page.get_by_label("Your name").fill(name)
    visitor.press("name.save")
    expect(visitor.dialog).to_be_hidden()


def device_path(visitor):
    path = "/players/me/devices"
    devices = call(visitor.url, "GET", path, token=visitor.guest["token"])["devices"]
    return next(f"{path}/{device['device_id']}" for device in devices if device["current"])


def at_profile(visitor):
    visitor.open("/?page=profile")
    visitor.sees("devices.title")
    return visitor


def link_url(visitor):
    at_profile(visitor).press("link.title")
    return visitor.dialog.locator("#link-url").inner_text()


def linked(arena, visitor):
    phone = arena.visitor(PHONE)
    phone.page.goto(link_url(visitor))
    phone.press("code.confirm")
    phone.sees("devices.title")
    return phone


def totals(visitor):
    return at_profile(visitor).page.locator(".totals dd")


def test_two_browsers_link_play_and_see_one_record(arena):
    laptop = winner(arena)
    expect(laptop.page.locator(".rating-change")).to_have_text("Rating 1500 → 1516 +16")
    laptop.press("nav.home")
    expect(laptop.page.locator(".record span > *")).to_have_text(
        ["1 match · 1 win", "Rating: Duel ≈1516"]
    )

    laptop.pause_timers()
    phone = linked(arena, laptop)
    assert "#" not in phone.page.url
    laptop.page.clock.run_for(5000)
    expect(laptop.dialog).to_be_hidden()
    expect(laptop.page.locator(".devices li")).to_have_count(2)
    assert phone.guest["token"] != laptop.guest["token"]

    sam = arena.rival("Sam")
    arena.quick_duel(phone, sam)
    phone.press("nav.home")
    expect(phone.dialog).to_contain_text(phone.texts["leave.rated"])
    phone.press("leave.title")
    sam.wait_for("the resignation", lambda room: room["ending"])
    arena.finish(sam.code)
    for visitor in (laptop, phone):
        expect(totals(visitor)).to_have_text(["≈1484", "2", "1"])
        expect(visitor.page.locator(".chart text")).to_have_text(["1500", "1516", "1484"])
        expect(visitor.page.locator(".chart")).to_contain_text("Lowest: 1484 · Highest: 1516")
        expect(visitor.page.get_by_text(visitor.texts["rating.abandoned"])).to_have_count(0)


def test_a_link_asks_first_and_says_what_would_be_left_behind(arena):
    bo, ada = winner(arena, "Bo"), arena.rival("Ada")
    url = ada.call("POST", "/players/me/link-codes")["link_url"]
    before = bo.guest
    bo.page.goto(url)
    question = bo.page.get_by_role("status")
    for part in ("Ada", "Bo", "1 match · 1 win", bo.texts["code.lost"], "your seat in room"):
        expect(question).to_contain_text(part)
    bo.press("nav.cancel")
    assert bo.guest == before

    bo.page.goto(url)
    bo.press("code.confirm")
    expect(bo.page.locator(".profile .name")).to_have_text("Ada")
    expect(bo.page.locator(".warning")).to_have_count(0)
    bo.expected_statuses = {401}
    bo.page.goto(url)
    bo.sees("code.wrong")


def test_a_device_linked_by_an_earlier_code_does_not_close_a_new_one(arena):
    laptop = at_profile(winner(arena))
    laptop.pause_timers()
    offer = call(laptop.url, "POST", "/players/me/link-codes", token=laptop.guest["token"])
    assert call(laptop.url, "POST", "/devices", {"code": offer["code"]})["token"]
    laptop.press("link.title")
    expect(laptop.dialog.locator("#link-code")).to_be_visible()
    looks = []
    laptop.page.route("**/me/devices", lambda route: (looks.append(route), route.continue_()))

    def has_looked_twice():  # It looks a second time only if it found nothing.
        laptop.page.clock.run_for(500)
        return len(looks) >= 2

    laptop.until(has_looked_twice)
    expect(laptop.dialog.locator("#link-code")).to_be_visible()


def test_a_tab_stops_showing_a_player_whom_another_tab_has_replaced_or_forgotten(arena):
    bo, ada = at_profile(winner(arena, "Bo")), arena.rival("Ada")
    tab = bo.page.context.new_page()
    tab.goto(ada.call("POST", "/players/me/link-codes")["link_url"])
    tab.get_by_role("button", name=bo.texts["code.confirm"]).click()
    expect(bo.page.get_by_role("button", name="Ada")).to_be_visible()
    forget = tab.get_by_role("button", name=bo.texts["forget.title"])
    forget.click()
    tab.get_by_role("dialog").locator(forget).click()
    bo.sees("name.choose")


def test_a_recovery_code_as_a_person_types_it_brings_the_player_back(arena):
    ada = at_profile(winner(arena))
    ada.press("devices.signOut")
    expect(ada.dialog).to_contain_text(ada.texts["devices.signOutLast"])
    ada.press("nav.cancel")
    ada.press("recovery.make")
    code = ada.dialog.locator(".secret").inner_text()
    expect(ada.dialog).to_contain_text("It lasts as long as your profile")
    ada.press("recovery.confirm")
    ada.sees("recovery.replace")
    ada.press("devices.signOut")
    expect(ada.dialog).to_contain_text(ada.texts["devices.signOutThis"])
    ada.press("devices.signOut")
    ada.sees("profile.none")
    ada.page.reload()

    ada.press("code.title")
    ada.page.get_by_label("Code", exact=True).fill(f" {code.lower().replace('-', ' ')} ")
    ada.press("code.submit")
    ada.press("code.confirm")
    ada.sees("devices.title")
    expect(totals(ada)).to_have_text(["≈1516", "1", "1"])


def test_a_device_that_is_signed_out_leaves_its_room_and_is_told(arena):
    laptop = winner(arena)
    phone = linked(arena, laptop)
    phone.expected_statuses = {401}
    arena.lobby(phone)
    at_profile(laptop).press("devices.signOut")
    expect(laptop.dialog).to_contain_text(laptop.texts["devices.signOutOther"])
    laptop.press("devices.signOut")
    expect(laptop.page.locator(".devices li")).to_have_count(1)
    phone.sees("error.unauthorized")
    phone.open()
    phone.sees("replaced.ended")
    assert phone.guest["name"] != "Ada"


def test_warnings_heed_what_another_device_has_done_since_the_profile_was_opened(arena):
    laptop = winner(arena)
    phone = linked(arena, laptop)
    at_profile(laptop)
    call(phone.url, "DELETE", device_path(phone), token=phone.guest["token"])
    laptop.page.locator(".devices li", has_text="this device").get_by_role("button").click()
    expect(laptop.dialog).to_contain_text(laptop.texts["devices.signOutLast"])
    laptop.press("nav.cancel")

    call(laptop.url, "POST", "/players/me/recovery-code", token=laptop.guest["token"])
    laptop.press("recovery.make")
    expect(laptop.dialog).to_contain_text(laptop.texts["recovery.replaceWarning"])


@pytest.mark.parametrize("way_in", ["quick match", "invitation", "renaming"])
def test_a_device_that_was_signed_out_is_told_before_it_plays_as_a_stranger(arena, way_in):
    ada = winner(arena)
    ada.expected_statuses = {401}
    ada.press("nav.home")
    expect(ada.page.locator(".record")).to_be_visible()
    call(ada.url, "DELETE", device_path(ada), token=ada.guest["token"])
    if way_in == "quick match":
        ada.quick("duel")
    elif way_in == "invitation":
        arena.lobby(ada)
    else:
        choose_name(ada, "Eve")
    ada.sees("replaced.ended")
    expect(ada.page.locator(".record")).to_have_count(0)


def test_the_cookie_brings_back_the_same_device_after_script_storage_is_cleared(arena):
    ada = winner(arena)
    before = ada.guest
    ada.open("/manifest.webmanifest")
    ada.page.evaluate("localStorage.clear()")
    expect(totals(ada)).to_have_text(["≈1516", "1", "1"])
    assert ada.guest["token"] == before["token"]
    assert {cookie["httpOnly"] for cookie in ada.page.context.cookies()} == {True}


def test_own_data_is_downloaded_and_then_forgotten_everywhere(arena):
    ada, bo = arena.visitor(), arena.visitor(locale="fr")
    host = arena.lobby(ada, rounds=1)
    bo.open(f"/?room={host.code}")
    bo.sees_heading("lobby.title")
    host.send("start")
    arena.finish(host.code)
    guest = ada.guest
    with at_profile(ada).page.expect_download() as download:
        ada.press("data.download")
    text = download.value.path().read_text(encoding="utf-8")
    assert (json.loads(text)["profile"]["name"], len(json.loads(text)["matches"])) == (
        guest["name"],
        1,
    )
    assert guest["token"] not in text

    expect(ada.page.locator("[aria-busy=true]")).to_have_count(0)  # or the tap is ignored
    ada.press("forget.title")
    expect(ada.dialog).to_contain_text(ada.texts["forget.warning"])
    expect(ada.dialog).not_to_contain_text(ada.texts["earlier.dropped"])
    ada.press("forget.title")
    ada.sees("name.choose")
    ada.page.reload()
    ada.sees("name.choose")
    expect(bo.page.locator(".standings")).to_contain_text(bo.texts["name.forgotten"])
    bo.open("/?page=matches")
    bo.sees("name.forgotten")


def test_being_forgotten_is_confirmed_and_leaves_no_cookie_language_or_letters(arena):
    ada = arena.visitor()
    ada.open()
    ada.page.get_by_role("combobox").select_option("es")
    ada.press("daily.title")
    ada.sees("puzzle.goal")
    ada.type("gat")
    assert at_profile(ada).page.context.cookies()
    ada.press("forget.title")
    expect(ada.dialog).to_be_visible()
    ada.press("forget.title")
    expect(ada.page.get_by_role("status")).to_have_text(ada.texts["forget.done"])
    assert ada.page.context.cookies() == []
    expect(ada.page.get_by_role("combobox")).to_have_value("en")
    ada.open("/?page=daily&language=es")
    expect(ada.draft).to_have_text("")


def test_two_devices_of_one_kind_have_the_same_marks_on_both_and_a_sign_out_is_not_covered(arena):
    laptop = winner(arena)
    phone = linked(arena, laptop)
    phone.expected_statuses = {401}
    names = at_profile(laptop).page.locator(".devices b").all_inner_texts()
    assert len(set(names)) == 2
    expect(phone.page.locator(".devices b")).to_have_text(names)

    call(laptop.url, "DELETE", device_path(phone), token=laptop.guest["token"])
    phone.page.get_by_role("switch").click()
    phone.sees("replaced.ended")
    phone.page.evaluate("scrollTo(0, 0)")
    assert not is_under_the_toast(phone, ".warning")
