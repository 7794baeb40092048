"""One test's server, browsers and scripted rivals, and short cuts to a position."""

import itertools
import re
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

from playwright.sync_api import expect

import wordduel_words
from tests.browser.visitor import Visitor
from tests.support.client import Player
from tests.support.guests import edit_guest, listed_at
from tests.support.live import LiveServer, StillClock
from tests.support.puzzles import hidden_in
from wordduel.features.rooms.items import ROOMS
from wordduel.platform.venues.items import IDLE_LIFE_MS

LAN_HOST = "game.test"  # loopback too, but not a secure context
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@contextmanager
def open_arena(browser, folder):
    with closing(Arena(browser, folder)) as arena:
        yield arena


class Arena:
    def __init__(self, browser, folder):
        self.browser = browser
        self.visitors = []
        self.rivals = []
        self._running = ExitStack()
        self._seeds = itertools.count(1)
        self._serve(folder, StillClock(int(time.time()) * 1000), port=0)

    def restart_on(self, folder, public_url=None):
        """At the same address and time."""
        self._running.close()
        self._serve(folder, self.server.clock, urlsplit(self.server.url).port, public_url)

    def visitor(self, device=DESKTOP, locale="en", url=None, **options):
        """A browser of its own, with no page loaded yet."""
        # A service worker would hide the page's own address from a test's routes.
        usual = {"reduced_motion": "reduce", "service_workers": "block", "locale": locale}
        context = self.browser.new_context(**(usual | device | options))
        self.visitors.append(Visitor(context.new_page(), url or self.server.url, locale))
        return self.visitors[-1]

    def rival(self, name):
        """A player who needs no browser."""
        self.rivals.append(Player(self.server.url, name))
        return self.rivals[-1]

    def lobby(self, visitor, **options):
        """Seat the visitor, by link, in a room that the returned rival hosts."""
        host = self.rival("Rita")
        host.invitation = host.call("POST", "/rooms", options)
        host.enter(host.invitation)
        visitor.open(f"/?room={host.code}")
        visitor.sees_heading("lobby.title")
        return host

    def match(self, visitor, **options):
        """As `lobby`, with the first round's clock running."""
        host = self.lobby(visitor, **options)
        host.send("start")
        self.run_out(host.code)
        visitor.sees_phase("playing")
        host.wait_for_phase("playing")
        return host

    def hosting(self, visitor, rivals=()):
        """The visitor makes a room, and the returned rivals join it."""
        visitor.open("/?page=create")
        visitor.press("create.submit")
        visitor.sees_heading("lobby.title")
        invitation = {"code": visitor.code, "socket_url": visitor.sockets[-1].url}
        joined = [self.rival(name) for name in rivals]
        for rival in joined:
            rival.enter(invitation)
        expect(visitor.seats).to_have_count(1 + len(joined))
        return joined

    def quick_duel(self, visitor, rival):
        """Its clock is running, and it is rated."""
        rival.enter(rival.call("POST", "/quick-match", {"mode": "duel", "language": "en"}))
        visitor.open()
        visitor.page.get_by_role("combobox").select_option("en")
        visitor.quick("duel")
        assert visitor.code == rival.code
        rival.wait_for("both players", lambda room: len(room["seats"]) == 2)
        while not self.server.room(rival.code).running_match:
            self.run_out(rival.code)
        visitor.sees_phase("card")
        self.run_out(rival.code)
        visitor.sees_phase("playing")
        rival.wait_for_phase("playing")

    def play_two_turns_each(self, visitor, rival):
        """Enough for a duel to count."""
        for word in self.wrong_words(rival.code, 4):
            self.server.skip(1_000)
            room = rival.send("sync")["room"]
            expect(visitor.rows).to_have_count(len(room["board"]))
            (rival if room["turn"] == room["you"] else visitor).guess(word)

    def give_up(self, rival):
        rival.send("resign", round_id=rival.room["round_id"])
        self.finish(rival.code)

    def rank(self, player_id, mode, value):
        """Give them a rating, and enough matches for the leaderboard."""
        changes = listed_at(mode, value, self.server.clock.now_ms())
        edit_guest(self.server.backend.ports, player_id, changes)

    def give_contact(self, visitor, contact):
        """To their next page load, and unchecked by the server."""

        def answer(route):
            route.fulfill(json=route.fetch().json() | {"contact": contact})

        visitor.page.route("**/api/v1/config", answer)

    def finish(self, code):
        """Let every clock of the running match run out."""
        while self.server.room(code).running_match:
            self.run_out(code)

    def run_out(self, code):
        """Move the server's clock to the end of the room's present phase or turn."""
        ends_ms = self._phase_ends_ms(code)
        self.server.skip(ends_ms - self.server.clock.now_ms())
        give_up = time.monotonic() + 30
        while self._phase_ends_ms(code) == ends_ms:
            assert time.monotonic() < give_up, "the deadline was not applied"
            time.sleep(0.01)
        self.server.await_consumers()

    def wrong_words(self, code, count):
        language = self.server.room(code).options.language
        return _near(language, self.server.hidden_word(code), count)

    def puzzle(self, visitor):
        """The one that they have opened, with its hidden word."""
        visitor.page.wait_for_url(re.compile("puzzle="))
        return hidden_in(self.server.backend.ports, visitor.page.url.rpartition("=")[2])

    def near_words(self, puzzle, count):
        return _near(puzzle.language, puzzle.letters, count)

    def words_near(self, language, hidden, count):
        return _near(language, hidden, count)

    def swap_hidden_word(self, code, letters):
        """What an honest server never does."""

        def swapped(room):
            *earlier, last = room.match.rounds
            rounds = (*earlier, replace(last, word=letters, letters=letters))
            expires_ms = self.server.clock.now_ms() + IDLE_LIFE_MS
            return replace(room, match=replace(room.match, rounds=rounds)), expires_ms

        ROOMS.update(self.server.backend.ports, code, swapped)

    def close(self):
        for visitor in self.visitors:
            visitor.page.context.close()
        for rival in self.rivals:
            rival.close()
        self._running.close()

    def _serve(self, folder, clock, port, public_url=None):
        self.server = LiveServer(folder, next(self._seeds), port, public_url)
        self.server.clock = clock
        self._running.enter_context(self.server)

    def _phase_ends_ms(self, code):
        room = self.server.room(code)
        return room.running_match.phase_ends_ms if room.running_match else room.starts_ms


def _near(language, hidden, count):
    """Answers that share some letters with the hidden word, so that every mark turns up."""
    answers = wordduel_words.load(language).answers
    near = [word for word in answers if word != hidden and len(set(word) & set(hidden)) > 1]
    return Random(1).sample(near, count)
