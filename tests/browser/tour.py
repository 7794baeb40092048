"""A walk through every screen, which pauses at each by yielding its name."""

from playwright.sync_api import expect

from tests.browser.classes.tour import class_tour
from tests.browser.groups.tour import group_tour
from tests.browser.parties.tour import party_tour
from tests.browser.slow_duels.tour import slow_duel_tour
from tests.support.puzzles import hidden_in
from wordduel.app.personal_data import PERSONAL_DATA

NAMES = ["Maximiliana Wolfgang", "Анастасия", "김하늘", "Jo"]
CONTACT = "wordduel.administration@a-rather-long-school-name.test"


def tour(arena, visitor, language):
    yield from _front_pages(visitor)
    yield from _race(arena, visitor, language)
    yield from _duel(arena, visitor, language)
    yield from _rated(arena, visitor)
    yield from _daily(arena, visitor, language)
    yield from group_tour(arena, visitor, language)
    yield from _challenges(arena, visitor, language)
    yield from slow_duel_tour(arena, visitor, language)
    yield from party_tour(arena, visitor, language)
    yield from _profile(arena, visitor)
    yield from _outside(arena, visitor, language)
    yield from _banned(arena, visitor)
    yield from class_tour(arena, visitor, language)


def _front_pages(visitor):
    page = visitor.page
    visitor.open()
    visitor.sees("home.tagline")
    yield "home"
    for name, key in [
        ("help", "help.title"),
        ("settings", "settings.title"),
        ("name", "name.choose"),
    ]:
        visitor.press(key)
        expect(page.get_by_role("dialog")).to_be_visible()
        yield name
        visitor.press("nav.close")
    visitor.visit("openers.title")
    visitor.choose("options.mode", visitor.texts["mode.duel"])
    expect(page.get_by_role("table")).to_be_visible()
    yield "openers"
    visitor.press("nav.home")
    visitor.quick("race")
    visitor.sees_heading("quick.title")
    yield "quick"
    visitor.press("nav.home")


def _race(arena, visitor, language):
    page = visitor.page
    visitor.press("create.title")
    visitor.choose("options.rounds", "1")
    page.get_by_role("combobox").select_option(language)
    yield "create"
    visitor.press("create.submit")
    code = visitor.code
    visitor.press("level.hard")
    invitation = {"code": code, "socket_url": visitor.sockets[-1].url}
    rivals = [arena.rival(name) for name in NAMES]
    for rival in rivals[:2]:
        rival.enter(invitation)
    expect(visitor.seats).to_have_count(4)
    yield "lobby"
    visitor.seats.last.get_by_role("button").click()
    yield "kick"
    visitor.press("nav.cancel")
    for rival in rivals[2:]:
        rival.enter(invitation)
    visitor.press("lobby.start")
    visitor.sees_phase("card")
    yield "round-card"

    arena.run_out(code)
    visitor.sees_phase("playing")
    words, hidden = arena.wrong_words(code, 8), arena.server.hidden_word(code)
    for order, rival in enumerate(rivals):
        rival.wait_for_phase("playing")
        for word in words[order : 2 * order + 1]:
            rival.guess(word)
    for word in words[:3]:
        visitor.guess(word)
    visitor.type(hidden[:3])
    yield "race"
    visitor.press("nav.home")
    yield "leave"
    visitor.press("leave.keep")
    visitor.sees("home.backToMatch")
    yield "home-with-match"
    visitor.quick("duel")
    expect(visitor.dialog).to_be_visible()
    yield "second-match"
    visitor.press("nav.cancel")
    other = arena.rival("Olga").call("POST", "/rooms")
    visitor.open(f"/?room={other['code']}")
    visitor.sees_heading("running.title")
    yield "second-match-by-link"
    visitor.press("home.backToMatch")
    visitor.sees_phase("playing")
    arena.rival("Late Larry").enter(invitation, "watch", wants_seat=True)
    rivals[1].guess(hidden)
    visitor.sees_phase("closing")
    yield "closing"
    visitor.guess(hidden[3:])
    arena.run_out(code)
    visitor.sees_phase("reveal")
    yield "reveal"
    arena.run_out(code)
    visitor.sees("reason.points")
    yield "results"
    visitor.press("rematch.ask")
    visitor.sees("rematch.asked")
    yield "rematch-asked"
    visitor.press("share.result")
    expect(page.locator("#emoji-grid")).to_be_visible()
    yield "share"
    visitor.press("nav.close")
    visitor.press("challenge.make")
    expect(page.locator("#shared-link")).to_be_visible()
    yield "share-challenge"
    visitor.press("nav.close")
    yield from _review(visitor, "race-review", words[-1])
    visitor.press("leave.room")


def _duel(arena, visitor, language):
    host = arena.match(visitor, mode="duel", language=language)
    if host.room["turn"] == host.room["you"]:
        arena.run_out(host.code)
    words = arena.wrong_words(host.code, 4)
    for played, (own, theirs) in enumerate(zip(words[::2], words[1::2], strict=True)):
        visitor.sees("duel.yourTurn")
        visitor.guess(own)
        host.guess(theirs)
        expect(visitor.rows).to_have_count(2 * played + 2)
    yield "duel"
    visitor.press("duel.resign")
    yield "confirm"
    visitor.press("nav.cancel")
    visitor.guess(arena.server.hidden_word(host.code))
    visitor.sees_phase("reveal")
    yield "duel-reveal"
    arena.run_out(host.code)
    visitor.sees_heading("result.youWin")
    yield "duel-results"
    host.send("kick", player_id=host.room["seats"][1]["player_id"], ban=False)
    visitor.sees("error.kicked")
    yield "results-outside"
    yield from _review(visitor, "duel-review", words[-1])
    visitor.press("matches.title")
    visitor.sees("matches.kept")
    yield "matches"


def _review(visitor, name, word):
    visitor.press("review.title")
    visitor.sees("review.accuracy")
    yield f"{name}-summary"
    if groups := visitor.page.locator(".consequences button").all():
        groups[-1].click()
        yield f"{name}-words"
        visitor.press("nav.close")
    visitor.press("review.begin")
    visitor.page.locator("button.step").nth(1).click()
    yield name
    for step in visitor.page.locator("button.step").all():
        step.click()
        if visitor.button("review.try").count():
            break
    visitor.press("review.try")
    visitor.type(word)
    visitor.press("key.enter")
    visitor.sees("trial.tried")
    yield f"{name}-trial"
    for button in ("review.next", "review.begin", "share.result"):
        visitor.press("nav.back")
        expect(visitor.button(button)).to_be_visible()
    visitor.press("nav.home")


def _rated(arena, visitor):
    rivals = [arena.rival(name) for name in NAMES]
    for number, player in enumerate(
        [*(r.call("GET", "/players/me") for r in rivals), visitor.guest]
    ):
        arena.rank(player["player_id"], "race", 1700 - 70 * number)
    for rival in rivals[:2]:
        rival.enter(rival.call("POST", "/quick-match", {"language": "en"}))
    visitor.open()
    visitor.page.get_by_role("combobox").select_option("en")
    visitor.quick("race")
    visitor.sees("rating.rated")
    yield "rated-lobby"
    # No bot: a clock that jumps past its move is an outage, and the match would not be rated.
    rivals[2].enter(rivals[2].call("POST", "/quick-match", {"language": "en"}))
    code = visitor.code
    visitor.sees_phase("card")
    yield "rated-card"
    arena.run_out(code)
    visitor.sees_phase("playing")
    rivals[0].wait_for_phase("playing")
    for word in arena.wrong_words(code, 2):  # The other two forfeit.
        rivals[0].guess(word)
    visitor.guess(arena.server.hidden_word(code))
    arena.finish(code)
    expect(visitor.page.locator(".rating-change b")).to_be_visible()
    yield "rated-results"
    visitor.press("nav.home")
    expect(visitor.page.locator(".record")).to_be_visible()
    yield "home-with-record"
    visitor.visit("leaders.title")
    expect(visitor.page.get_by_role("table")).to_be_visible()
    yield "leaderboard"
    visitor.press("report.title")
    visitor.dialog.get_by_role("combobox").select_option(index=1)
    visitor.choose("report.reason", visitor.texts["report.name"])
    yield "report"
    visitor.press("nav.close")
    visitor.press("nav.home")


def _play(arena, name, puzzle, misses):
    rival = arena.rival(name)
    for row, word in enumerate([*arena.near_words(puzzle, misses), puzzle.letters][:6], 1):
        rival.call("POST", f"/puzzles/{puzzle.id}/guesses", {"word": word, "row": row})
    arena.server.await_consumers()


def _daily(arena, visitor, language):
    visitor.page.get_by_role("combobox").select_option(language)
    visitor.press("daily.title")
    puzzle = arena.puzzle(visitor)
    for name, misses in zip(NAMES, (2, 3, 3, 6), strict=True):
        _play(arena, name, puzzle, misses)
    for word in arena.near_words(puzzle, 3):
        visitor.guess(word)
    yield "daily"
    visitor.guess(puzzle.letters)
    visitor.sees("daily.streak")
    yield "daily-outcome"
    visitor.press("review.title")
    visitor.sees("review.beginPuzzle")
    yield "daily-review"
    visitor.press("nav.back")
    visitor.press("daily.earlier")
    expect(visitor.page.locator(".calendar [data-state=check]")).to_be_visible()
    yield "days"
    visitor.press("nav.home")
    expect(visitor.page.locator("[data-urgency=done]")).to_be_visible()
    yield "home-with-streak"
    if visitor.button("nav.more").is_visible():
        visitor.press("nav.more")
        yield "more"
        visitor.press("nav.close")


def _challenges(arena, visitor, language):
    maker = arena.rival(NAMES[0])
    made = maker.call("POST", "/puzzles", {"language": language})
    puzzle = hidden_in(arena.server.backend.ports, made["puzzle_id"])
    maker.call("POST", f"/puzzles/{puzzle.id}/guesses", {"word": puzzle.letters, "row": 1})
    for name, misses in zip(NAMES[1:], (2, 4, 6), strict=True):
        _play(arena, name, puzzle, misses)
    visitor.open(f"/?puzzle={puzzle.id}")
    visitor.sees_heading("challenge.title")
    expect(visitor.page.locator(".has-solved")).to_have_count(3)
    visitor.guess(arena.near_words(puzzle, 1)[0])
    yield "challenge"
    visitor.guess(puzzle.letters)
    visitor.sees("challenge.shownAs")
    yield "challenge-outcome"
    visitor.press("challenge.own")
    visitor.sees("challenge.kept")
    yield "challenges"
    visitor.page.get_by_role("textbox").fill(puzzle.word)
    visitor.press("challenge.create")
    visitor.sees("challenge.nobody")
    yield "own-word"
    visitor.press("nav.home")


def _profile(arena, visitor):
    visitor.press("profile.title")
    visitor.sees("rating.course")
    yield "profile"
    visitor.choose("options.mode", visitor.texts["daily.title"])
    yield "profile-daily"
    for key in ("link.title", "recovery.make"):
        visitor.press(key)
        expect(visitor.dialog.locator(".secret")).to_be_visible()
        yield key.partition(".")[0]
        visitor.press("nav.close")
    visitor.press("code.title")
    visitor.page.get_by_role("textbox").fill(
        arena.rival(NAMES[0]).call("POST", "/players/me/link-codes")["code"]
    )
    yield "code"
    visitor.press("code.submit")
    visitor.sees("code.trust")
    yield "code-question"
    yield from _earlier_guest(arena, visitor)


def _earlier_guest(arena, visitor):
    other = arena.rival(NAMES[0])
    other.call("POST", "/parties", {"language": "en", "words": ["crane"]})
    guest = {**other.call("GET", "/players/me"), "token": other.token}
    visitor.page.evaluate("all => localStorage['wordduel.earlier'] = JSON.stringify(all)", [guest])
    visitor.open()
    visitor.sees("earlier.found")
    yield "home-with-choice"
    visitor.press("earlier.choose")
    visitor.sees("earlier.title")
    yield "profile-with-choice"
    visitor.press("earlier.keep")
    expect(visitor.button("earlier.keep")).to_have_count(0)


def _outside(arena, visitor, language):
    host, guest = arena.rival("Rita"), arena.rival(NAMES[0])
    invitation = host.call("POST", "/rooms", {"language": language})
    host.enter(invitation)
    guest.enter(invitation)
    host.send("addbot")
    host.send("start")
    arena.run_out(host.code)
    host.wait_for_phase("playing")
    for word in arena.wrong_words(host.code, 3):
        host.guess(word)
    visitor.open(f"/?room={host.code}")
    visitor.sees_heading("error.match_in_progress")
    yield "outside"
    visitor.press("connection.watch")
    visitor.sees("match.watching")
    yield "watching"


def _banned(arena, visitor):
    PERSONAL_DATA.ban(arena.server.backend.ports, visitor.guest["player_id"])
    visitor.sees_heading("error.banned")
    yield "banned"
    arena.give_contact(visitor, CONTACT)
    visitor.open("/?page=privacy")
    expect(visitor.page.get_by_role("link", name=CONTACT)).to_be_visible()
    yield "privacy"
