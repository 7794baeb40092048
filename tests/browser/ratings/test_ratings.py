"""Ratings in a room, in the profile and on the leaderboards."""

from playwright.sync_api import expect

from tests.browser.players.test_lasting_player import at_profile, totals, winner
from tests.support.client import call
from tests.support.guests import edit_guest
from tests.support.live import eventually
from wordduel.features.fair_play.voiding import void
from wordduel.game.durations import DAY_MS


def test_rivals_ratings_show_in_the_lobby_and_a_player_can_leave_the_leaderboard(arena):
    ada, rita = arena.visitor(), arena.rival("<b>Rita</b>")
    arena.rank(rita.call("GET", "/players/me")["player_id"], "race", 1712)
    rita.enter(rita.call("POST", "/rooms"))
    ada.open(f"/?room={rita.code}")
    expect(ada.seats.locator(".rating")).to_have_text(["Rating 1712"])

    arena.rank(ada.guest["player_id"], "race", 1600)
    ada.open("/?page=leaderboards")
    names = ada.page.locator("tbody bdi")
    expect(names).to_have_text(["<b>Rita</b>", ada.guest["name"]])
    expect(ada.page.locator(".warning")).to_have_text("Your place: 2")
    with at_profile(ada).page.expect_response(lambda reply: reply.request.method == "PATCH"):
        ada.page.get_by_role("switch").uncheck()
    ada.open("/?page=leaderboards")
    ada.sees("leaders.unlisted")
    expect(names).to_have_text(["<b>Rita</b>"])


def test_a_player_whose_row_has_lapsed_is_told_why(arena):
    ada = winner(arena)
    arena.rank(ada.guest["player_id"], "duel", 1600)
    arena.server.skip(31 * DAY_MS)
    ada.open("/?page=leaderboards&mode=duel")
    ada.sees("leaders.idle")


def test_the_profile_says_why_a_match_that_was_left_is_only_in_the_rating(arena):
    ada = arena.visitor()
    ada.open()
    ada.quick("duel")
    ada.press("quick.startNow")
    token = ada.guest["token"]
    ada.sees_phase("card")
    ada.press("nav.home")
    ada.press("leave.title")
    eventually(lambda: call(ada.url, "GET", "/players/me/ratings/duel", token=token)["steps"])
    expect(totals(ada).nth(1)).to_have_text("0")
    ada.sees("rating.abandoned")


def test_a_quick_match_that_is_not_rated_says_why(arena):
    ada = arena.visitor()
    ada.open()
    ada.quick("race")
    ada.sees("stakes.one_round")
    ada.press("nav.home")
    rita = arena.rival("Rita")
    arena.rank(rita.call("GET", "/players/me")["player_id"], "race", 1500)
    rita.enter(rita.call("POST", "/quick-match"))
    ada.open(f"/?room={rita.code}")
    ada.sees("stakes.by_code")
    arena.run_out(rita.code)
    ada.sees("stakes.by_code")
    arena.finish(rita.code)
    ada.sees("stakes.by_code")


def test_past_matches_and_the_review_show_the_change_that_the_results_did(arena):
    ada = winner(arena)
    expect(ada.page.locator(".rating-change")).to_have_text("Rating 1500 → 1516 +16")
    ada.open("/?page=matches")
    expect(ada.page.locator(".onward")).to_contain_text("Rating 1500 → 1516 +16")
    ada.page.locator(".onward").click()
    expect(ada.page.locator(".outcome")).to_contain_text("Rating 1500 → 1516 +16")


def test_the_leaderboards_open_on_the_players_mode_and_say_what_they_need(arena):
    newcomer, ada = arena.visitor(), winner(arena)
    newcomer.open("/?page=leaderboards")
    newcomer.sees("leaders.unrated.race")
    ada.open("/?page=leaderboards")
    expect(ada.page.get_by_role("radio", name="Duel")).to_be_checked()
    expect(ada.page.locator(".needs dd")).to_have_text(["29", "9", "4", "5"])
    ada.choose("options.mode", "Race")
    ada.sees("leaders.unrated.race")


def test_the_profile_says_what_is_still_needed_and_why_a_player_is_held(arena):
    ada = at_profile(winner(arena))
    expect(ada.page.locator(".needs dd")).to_have_text(["29", "9", "4", "5"])
    arena.rank(ada.guest["player_id"], "duel", 1600)
    at_profile(ada).sees("needs.met")
    edit_guest(arena.server.backend.ports, ada.guest["player_id"], {"held_off": True})
    at_profile(ada).sees("leaders.held")
    expect(ada.page.get_by_text(ada.texts["needs.met"])).to_have_count(0)
    ada.open("/?page=leaderboards")
    ada.sees("leaders.held")


def test_a_forfeit_wins_nothing_and_a_fourth_match_is_unrated_before_it_is_agreed_to(arena):
    ada, rita = arena.visitor(), arena.rival("Rita")
    arena.quick_duel(ada, rita)
    next_match = ada.page.locator(".rematch small")
    for number in (1, 2, 3):
        arena.give_up(rita)
        expect(ada.page.locator(".rating-change")).to_have_text(ada.texts["stakes.forfeit"])
        expect(next_match).to_contain_text("Rated match" if number < 3 else "Not rated: you have")
        assert (ada.texts["rematch.unlessBots"] in next_match.inner_text()) == (number == 3)
        rita.send("rematch")
        ada.press("rematch.ask")
        ada.sees_phase("card")
        rita.wait_for_phase("card")
    ada.sees("stakes.same_rivals")
    arena.give_up(rita)
    ada.press("review.title")
    ada.sees("stakes.same_rivals")


def test_a_refund_and_a_reset_are_explained(arena):
    ada, rita = arena.visitor(), arena.rival("Rita")
    arena.quick_duel(ada, rita)
    arena.play_two_turns_each(ada, rita)
    for _ in range(2):
        ada.press("duel.resign")
    rita.wait_for("the resignation", lambda room: room["ending"])
    arena.finish(rita.code)
    void(arena.server.backend.ports, rita.call("GET", "/players/me")["player_id"])
    expect(totals(ada).first).to_have_text("≈1500")
    expect(ada.page.get_by_text("Points lost to a cheat, and given back: 31")).to_be_visible()
    void(arena.server.backend.ports, ada.guest["player_id"])
    expect(totals(ada).first).to_have_text("–")
    expect(ada.page.get_by_text("The site's operator reset this rating on")).to_be_visible()
