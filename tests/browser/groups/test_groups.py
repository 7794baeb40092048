"""Groups, as their members use them."""

import re

from playwright.sync_api import expect

from tests.browser.arena import DESKTOP, PHONE
from tests.browser.puzzles.test_puzzles import at, wait
from tests.browser.visitor import Visitor
from tests.support.puzzles import ms_at
from wordduel.game.durations import DAY_MS

MARKUP = "<img src=x onerror=alert(1)>"


def made_by(rival, name="The office", **wish):
    return rival.call("POST", "/groups", {"name": name, "language": "en", **wish})


def join(visitor, link, name):
    visitor.page.goto(link)
    visitor.page.get_by_label(visitor.texts["name.label"]).fill(name)
    visitor.press("home.join")
    expect(visitor.page.locator(".group-members")).to_be_visible()


def play_today(arena, visitor, guesses):
    """From the group's page, on a stopped clock. Seven guesses is a failure."""
    visitor.press("group.playToday")
    visitor.sees("puzzle.goal")
    puzzle = arena.puzzle(visitor)
    for word in [*arena.near_words(puzzle, guesses - 1), puzzle.letters][:6]:
        visitor.guess(word)
    wait(arena, 2000, visitor)
    expect(visitor.page.locator(".solution .group-day")).to_be_visible()
    arena.server.await_consumers()


def rows(visitor, panel):
    return visitor.page.locator(f".group-{panel} tbody tr")


def shared_text(visitor, key):
    visitor.press(key)
    text = visitor.page.locator("#emoji-grid").inner_text()
    visitor.press("nav.close")
    return re.sub("[\u2068\u2069]", "", re.sub(r"[^\S\n]", " ", text)).splitlines()


def open_member(visitor, name):
    rows(visitor, "members").get_by_role("button", name=name).click()


def test_three_browsers_in_three_time_zones_play_a_week(arena):
    zones = ("America/Los_Angeles", "Europe/Berlin", "Pacific/Kiritimati")
    ada, bo, cy = everyone = [
        arena.visitor(device, timezone_id=zone)
        for device, zone in zip((PHONE, DESKTOP, PHONE), zones, strict=True)
    ]
    at(arena, "2027-01-11T09:00:00+00:00", *everyone)  # Monday for all three
    ada.open()
    ada.press("group.start")
    ada.page.get_by_label(ada.texts["name.label"]).fill("Ada")
    ada.press("group.create")
    expect(ada.dialog.get_by_role("button", name="Copy link")).to_be_in_viewport()
    expect(ada.dialog.get_by_role("img", name=ada.texts["group.qr"])).to_be_visible()
    link, page_url = ada.page.locator("#shared-link").inner_text(), ada.page.url
    join(bo, link, "Bo")
    join(cy, link, "Cy")
    assert (bo.page.url, bo.guest["name"]) == (page_url, "Bo")

    week = {ada: (3, 3, 4, 2, 7, 3, 3), bo: (2, 4, 4, 3, 3, 3, 6), cy: (4, 1, 5, 5, 4, 2, 3)}
    for day in range(7):
        for place, visitor in enumerate(everyone):
            visitor.page.goto(page_url)
            visitor.sees("group.playToday")
            expect(visitor.page.locator(".group-day .rival")).to_have_count(place)
            expect(visitor.page.locator(".miniature")).to_have_count(0)
            play_today(arena, visitor, week[visitor][day])
            expect(visitor.page.locator(".group-day .miniature")).to_have_count(place + 1)
        wait(arena, DAY_MS - 6000, *everyone)

    bo.page.goto(page_url)  # Monday morning in Berlin, and still Sunday further west
    expect(bo.page.locator(".past-weeks li")).to_contain_text(["Not final. In the lead"])
    expect(rows(bo, "week")).to_have_text(["–Ada00", "–Boyou00", "–Cy00"])
    wait(arena, ms_at("2027-01-18T12:00") - arena.server.clock.now_ms(), *everyone)
    bo.page.reload()
    expect(bo.page.locator(".past-weeks li")).to_have_text([re.compile(r"Won by .Cy.250$")])
    bo.page.locator(".past-weeks").get_by_role("button").click()
    expect(rows(bo, "week")).to_have_text(["Cy7250", "2Ada7240", "2Boyou7240"])
    expect(rows(bo, "members")).to_have_text(["Adaowner3.0", "Bo3.6", "Cy3.4"])
    title = "Word Duel · Word friends"
    assert shared_text(bo, "group.shareWeek") == [
        *(title, "Jan 11 – 17 · Final.", "", "1. Cy · 250", "2. Ada · 240", "2. Bo · 240")
    ]
    assert shared_text(bo, "group.shareDay") == [
        *(title, "Daily word · Jan 17", "", "3/6 Ada", "3/6 Cy", "6/6 Bo", ""),
        f"{bo.url}/?puzzle=daily-en-2027-01-17",
    ]


def test_home_says_when_a_group_has_news_until_it_is_seen(arena):
    ada, rita = arena.visitor(PHONE), arena.rival("Rita")
    group = made_by(rita, MARKUP)
    ada.open()
    ada.enter_code(f"The code is {group['invite_code'].lower()}.")
    expect(ada.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    assert ada.guest is None
    join(ada, group["join_url"], "Ada")
    arena.server.skip(1000)
    arena.rival("Olga").call("POST", "/groups/join", {"code": group["invite_code"]})
    ada.press("nav.home")
    expect(ada.waiting.last).to_have_text(re.compile(f"{re.escape(MARKUP)}New member: .Olga."))
    ada.page.get_by_role("link", name=MARKUP).click()
    expect(ada.page.locator(".group-members")).to_be_visible()
    ada.press("nav.home")
    expect(ada.page.locator("[data-urgency=done]")).to_have_text(MARKUP)
    ada.enter_code(f"Join us: {group['join_url']}!")
    expect(ada.page.locator(".group-members")).to_be_visible()


def test_a_daily_result_leads_to_a_group_in_three_taps_and_then_shows_it_first(arena):
    ada = arena.visitor(PHONE)
    asked = []
    ada.page.on("request", lambda request: asked.append(request.url))
    ada.open()
    ada.press("daily.title")
    puzzle = arena.puzzle(ada)
    arena.rival("Rita").call(
        "POST", f"/puzzles/{puzzle.id}/guesses", {"word": puzzle.letters, "row": 1}
    )
    arena.server.await_consumers()
    ada.guess(puzzle.letters)
    ada.press("group.start")
    assert [url for url in asked if url.endswith("/groups")] == []
    ada.press("group.create")
    ada.press("share.copyLink")
    ada.page.go_back()
    group, site = ada.page.locator(".solution .group-day"), ada.page.locator(".chart")
    expect(group).to_contain_text("60 points")
    assert group.bounding_box()["y"] < site.bounding_box()["y"]


def test_a_group_that_is_joined_in_another_tab_is_on_this_ones_result_page(arena):
    ada = arena.visitor()
    ada.open()
    ada.press("daily.title")
    ada.sees("puzzle.goal")
    tab = Visitor(ada.page.context.new_page(), ada.url, "en")
    join(tab, made_by(arena.rival("Rita"))["join_url"], "Ada")
    for _ in range(7):
        shown = tab.page.locator(".turning h2").inner_text()
        tab.press("group.dayBefore")
        expect(tab.page.locator(".turning h2")).not_to_have_text(shown)
    expect(tab.page.locator(".group-day")).to_contain_text("Your results in this group begin on")
    expect(tab.button("group.playThat")).to_have_count(0)
    ada.guess(arena.puzzle(ada).letters)
    expect(ada.page.locator(".solution .group-day")).to_contain_text("The office")


def test_a_race_and_a_party_that_are_opened_for_a_group_are_offered_to_it(arena):
    ada, bo = arena.visitor(), arena.visitor(PHONE)
    group = made_by(arena.rival("Rita"), language="es")
    for visitor, name in ((ada, "Ada"), (bo, "Bo")):
        join(visitor, group["join_url"], name)
    page_url = ada.page.url
    bo.pause_timers()
    bo.open()
    expect(bo.page.locator("[data-urgency=done]")).to_be_visible()
    for key in ("group.playNow", "mode.duel", "create.submit"):
        ada.press(key)
    expect(ada.toast).to_have_text(ada.texts["group.invited"])
    bo.page.clock.run_for(30_000)
    bo.page.get_by_role("link", name="invites you to a duel").click()
    expect(ada.seats).to_have_count(2)
    assert arena.server.room(ada.code).options.language == "es"

    bo.page.goto(page_url)
    expect(bo.page.locator(".group-members")).to_be_visible()
    ada.page.goto(page_url)
    for key in ("group.playNow", "group.party", "host.open"):
        ada.press(key)
    ada.page.wait_for_url(re.compile("party="))
    bo.page.clock.run_for(15_000)
    bo.page.get_by_role("link", name="invites you to a party").click()
    bo.sees("party.hostSees")


def test_a_private_matchs_players_become_a_group_by_a_tap_each(arena):
    ada, bo = arena.visitor(PHONE), arena.visitor()
    host = arena.lobby(ada, rounds=1)
    bo.open(f"/?room={host.code}")
    expect(ada.seats).to_have_count(3)
    host.send("start")
    arena.finish(host.code)
    ada.press("group.ofMatch")
    expect(ada.dialog).to_contain_text(ada.texts["group.ofMatchMade"])
    host.call("POST", f"/rooms/{host.code}/group", {"name": "Another"})
    bo.open()
    bo.press("group.ofMatchInvited")
    bo.press("home.join")
    expect(rows(bo, "members")).to_have_count(3)
    ada.press("group.open")
    expect(rows(ada, "members")).to_have_count(3)


def test_an_owners_tools(arena):
    ada, bo = arena.visitor(PHONE), arena.visitor()
    ada.expected_statuses, bo.expected_statuses = {422}, {403, 404}
    ada.open("/?page=groups")
    ada.press("group.start")
    ada.page.get_by_label(ada.texts["group.name"]).fill("the fuck club")
    ada.press("group.create")
    expect(ada.toast).to_have_text(ada.texts["group.nameInvalid"])
    ada.page.get_by_label(ada.texts["group.name"]).fill("Family")
    ada.press("group.create")
    link = ada.page.locator("#shared-link").inner_text()
    join(bo, link, "Bo")
    bo.press("group.settings")
    expect(bo.dialog.get_by_role("button")).to_have_text(
        ["", "Leave the group", "Report the group's name"]
    )

    ada.page.reload()
    open_member(ada, "Bo")
    ada.dialog.get_by_role("textbox").fill("Dad")
    ada.press("name.save")
    open_member(ada, "Dad")
    for key in ("group.makeOwner", "group.makeOwner"):
        ada.press(key)
    expect(rows(ada, "members").last).to_contain_text("owner")
    open_member(ada, "Dad")
    for key in ("kick.remove", "group.keepOut"):
        ada.press(key)
    expect(rows(ada, "members")).to_have_count(1)
    bo.page.reload()
    bo.sees("group.notIn")
    bo.page.goto(link)
    bo.press("home.join")
    bo.sees("error.kept_out")

    ada.press("group.settings")
    ada.page.get_by_role("button", name="Let those kept out join again (1)").click()
    expect(ada.dialog).to_be_hidden()
    for key in ("group.settings", "group.replace", "group.replace"):
        ada.press(key)
    expect(ada.page.locator("#shared-link")).not_to_have_text(link)
    bo.press("home.join")
    bo.sees("group.deadLink")
    join(bo, ada.page.locator("#shared-link").inner_text(), "Bo")
    for key in ("group.settings", "group.leave", "group.leave"):
        bo.press(key)
    bo.sees("groups.none")
    for key in ("nav.close", "group.settings", "group.delete", "group.delete"):
        ada.press(key)
    ada.sees("groups.none")


def test_a_groups_name_and_a_member_can_be_reported(arena):
    ada = arena.visitor(PHONE)
    group = made_by(arena.rival("Rita"))
    ada.page.goto(group["join_url"])
    for key in ("group.report", "group.report"):
        ada.press(key)
    expect(ada.toast).to_have_text(ada.texts["report.sent"])
    ada.page.get_by_label(ada.texts["name.label"]).fill("Ada")
    ada.press("home.join")
    open_member(ada, "Rita")
    ada.press("report.title")
    ada.choose("report.reason", ada.texts["report.name"])
    ada.press("report.send")
    expect(ada.dialog).to_be_hidden()
    assert len(arena.server.sql("SELECT pk FROM items WHERE pk LIKE '%reports#all'")) == 2
