"""Reporting a player, from each list of them."""

from playwright.sync_api import expect

from tests.browser.arena import PHONE
from tests.browser.parties.party import Party
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.features.moderation import reports


def made(arena):
    found = reports.REPORTS.by_subject(arena.server.backend.ports).values()
    return sorted((report.name, report.reason) for own in found for report in own)


def offered(visitor):
    """Opens the sheet."""
    visitor.press("report.title")
    visitor.dialog.get_by_role("combobox").wait_for()
    options = visitor.dialog.get_by_role("option").all_text_contents()
    return [option.translate({0x2068: None, 0x2069: None}) for option in options]


def hears(visitor, key):
    expect(visitor.announcements.filter(has_text=visitor.texts[key])).to_have_count(1)


def send(visitor, index, reason, outcome="report.sent"):
    visitor.dialog.get_by_role("combobox").select_option(index=index)
    visitor.choose("report.reason", visitor.texts[f"report.{reason}"])
    visitor.press("report.send")
    hears(visitor, outcome)


def ranked(arena, *names):
    rivals = [arena.rival(name) for name in names]
    for number, rival in enumerate(rivals):
        arena.rank(rival.call("GET", "/players/me")["player_id"], "race", 1700 - number)
    return rivals


def test_a_lobby_offers_its_other_people_and_watchers_even_after_they_leave(arena):
    ada = arena.visitor()
    host = arena.lobby(ada)
    host.send("addbot")
    watcher = arena.rival("<b>Wes</b>")
    watcher.enter(host.invitation, "watch")
    expect(ada.page.locator(".watchers li")).to_have_count(1)
    assert offered(ada) == ["Choose…", "Rita", "<b>Wes</b>"]
    expect(ada.dialog).to_contain_text(ada.texts["report.how"])
    ada.press("report.send")
    hears(ada, "report.incomplete")
    watcher.send("leave")
    expect(ada.page.locator(".watchers li")).to_have_count(0)
    send(ada, 2, "name")
    expect(ada.dialog).to_be_hidden()
    assert made(arena) == [("<b>Wes</b>", "name")]


def test_in_a_quick_lobby_it_comes_with_the_first_rival_and_moves_nothing(arena):
    ada, rita = arena.visitor(PHONE), arena.rival("Rita")
    ada.open()
    ada.quick("race")
    expect(ada.seats).to_have_count(1)
    expect(ada.button("report.title")).to_have_count(0)
    before = ada.page.locator(".seats").bounding_box()
    rita.enter(rita.call("POST", "/quick-match", {"language": "en"}))
    expect(ada.button("report.title")).to_be_visible()
    assert ada.page.locator(".seats").bounding_box() == before
    assert offered(ada) == ["Rita"]
    send(ada, 0, "name")
    assert made(arena) == [("Rita", "name")]


def test_a_quick_matchs_rival_is_reported_by_keyboard_alone(arena):
    ada, rita = arena.visitor(), arena.rival("Rita")
    arena.quick_duel(ada, rita)
    arena.give_up(rita)
    rita.call("PATCH", "/players/me", {"name": "Innocent"})
    ada.button("report.title").press("Enter")
    expect(ada.dialog.get_by_role("combobox", name="Player")).to_be_focused()
    for key in ("Tab", "ArrowRight", "Tab", "Enter"):
        ada.page.keyboard.press(key)
    hears(ada, "report.sent")
    expect(ada.button("report.title")).to_be_focused()
    assert made(arena) == [("Rita", "cheating")]


def test_results_offer_no_bot_and_nobody_hides_as_a_former_player(arena):
    ada = arena.visitor()
    host = arena.lobby(ada, rounds=1)
    host.send("addbot")
    host.send("start")
    arena.finish(host.code)
    ada.sees("reason.points")
    assert [label.partition(" ")[2] for label in offered(ada)] == ["Rita"]
    ada.press("nav.close")
    PERSONAL_DATA.rename(
        arena.server.backend.ports, host.call("GET", "/players/me")["player_id"], "Former player"
    )
    ada.sees("name.forgotten")
    assert [label.partition(" ")[2] for label in offered(ada)] == ["Former player"]


def test_a_leaderboard_tells_namesakes_apart_and_refusals_are_explained_in_place(arena):
    first, _ = ranked(arena, "Sam", "Sam")
    ada = arena.visitor(PHONE)
    ada.expected_statuses = {404, 429}
    ada.open("/?page=leaderboards")
    assert offered(ada) == ["Choose…", "1. Sam", "2. Sam"]
    place = ada.button("report.send").bounding_box()
    first.call("DELETE", "/players/me")
    send(ada, 1, "name", "reportError.not_found")
    assert ada.button("report.send").bounding_box() == place

    ports, own_id = arena.server.backend.ports, ada.guest["player_id"]
    reports.REPORT_ALLOWANCE.spend(ports, own_id, 10)
    send(ada, 2, "cheating", "reportError.rate_limited")
    arena.server.skip(300_000)
    send(ada, 2, "cheating")
    assert made(arena) == [("Sam", "cheating")]

    arena.rank(own_id, "race", 1800)
    ada.page.reload()
    assert offered(ada) == ["2. Sam"]


def test_a_partys_player_reports_from_its_standings(arena):
    ada, party = arena.visitor(PHONE), Party.without_a_browser(arena, rounds=1)
    [rita] = party.pupils("Rita")
    party.admit(ada, "Ada")
    party.host.send("start")
    party.run_out()
    ada.sees_phase("playing")
    rita.guess(party.round.letters)
    ada.guess(party.round.letters)
    party.host.send("finish")
    assert offered(ada) == ["1. Rita"]
    send(ada, 0, "cheating")
    assert made(arena) == [("Rita", "cheating")]


def test_a_sheet_that_comes_late_does_not_cover_a_match_and_one_that_fails_says_so(arena):
    ada, held = arena.visitor(), []
    ada.has_bad_network = True
    ada.page.route("**/features/moderation/report-sheet.js", lambda route: held.append(route))
    ada.page.route("**/features/matches/share-sheet.js", lambda route: route.abort())
    host = arena.lobby(ada, rounds=1)
    assert held == []
    ada.press("report.title")
    ada.until(lambda: held)
    host.send("start")
    ada.sees_phase("card")
    held[0].continue_()
    ada.call_module("features/moderation/report-sheet.js", "() => {}")
    arena.finish(host.code)
    ada.sees("reason.points")
    expect(ada.dialog).to_be_hidden()
    ada.press("share.result")
    expect(ada.toast).to_have_text(ada.texts["error.not_loaded"])
