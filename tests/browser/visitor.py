"""A person at a browser: what they can do and see, and a record of what their page did."""

import json
import re
import time
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.web.texts import TEXTS


class Visitor:
    def __init__(self, page, url, locale):
        self.page = page
        self.url = url
        self.texts = TEXTS[locale]
        self.faults = []
        self.expected_faults = set()  # parts of their texts
        self.expected_statuses = set()
        self.has_bad_network = False
        self.requested = []
        self.sent = []
        self.answered = set()
        self.sockets = []
        page.on("console", self._logged)
        page.on("pageerror", lambda error: self._note_fault(error.stack or str(error)))
        page.on("request", self._requested)
        page.on("websocket", self._connected)

    @property
    def code(self):
        self.page.wait_for_url(re.compile("room="))
        return parse_qs(urlsplit(self.page.url).query)["room"][0]

    @property
    def guest(self):
        """As their browser has stored it."""
        return self.call_module("core/api.js", "({api}) => api.knownGuest()")

    @property
    def rows(self):
        """The marked rows of their board."""
        return self.page.locator(".board .marked .row")

    @property
    def seats(self):
        return self.page.locator(".seats .taken")

    @property
    def waiting(self):
        """The entries of the home page's list."""
        return self.page.get_by_role("list", name=self.texts["home.waiting"]).get_by_role(
            "listitem"
        )

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def draft(self):
        return self.page.locator(".draft")

    @property
    def toast(self):
        """Every toast is announced too, and the announcement does not vanish while we look."""
        return self.announcements.last

    @property
    def announcements(self):
        return self.page.get_by_role("log").locator("p")

    def open(self, path="/"):
        self.page.goto(self.url + path)

    def button(self, key):
        name = self.texts[key]
        as_button = self.page.get_by_role("button", name=name, exact=True)
        return as_button.or_(self.page.get_by_role("link", name=name, exact=True)).last

    def press(self, key):
        self.button(key).click()

    def visit(self, key):
        """A section of the site. A phone has some of them under "More"."""
        expect(self.page.get_by_role("navigation")).to_be_visible()
        if not self.button(key).is_visible():
            self.press("nav.more")
        self.press(key)

    def enter_code(self, text):
        """In the home page's box."""
        self.page.get_by_label(self.texts["home.code"]).fill(text)
        self.press("home.join")

    def quick(self, mode):
        self.page.get_by_role("button", name=self.texts[f"home.{mode}"]).click()

    def choose(self, legend_key, label):
        group = self.page.get_by_role("group", name=self.texts[legend_key], exact=True)
        radio = group.get_by_role("radio", name=label, exact=True)
        radio.click()
        expect(radio).to_be_checked()

    def key(self, label):
        return self.page.locator(".key").filter(has=self.page.get_by_text(label, exact=True))

    def type(self, tiles):
        """On a keyboard that has a key for each."""
        self.page.keyboard.type(tiles) if tiles.isascii() else self._insert(tiles)

    def guess(self, tiles):
        played = self.rows.count()
        self.type(tiles)
        self.page.keyboard.press("Enter")
        expect(self.rows).to_have_count(played + 1)
        expect(self.page.locator(".sent")).to_have_count(0)

    def sees(self, key):
        expect(self.page.locator("#app").get_by_text(self.texts[key]).first).to_be_visible()

    def sees_heading(self, key):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(self.texts[key])

    def sees_phase(self, phase):
        expect(self.page.locator("main")).to_have_attribute("data-phase", phase)

    def sees_connection(self, state):
        expect(self.page.locator(".connection")).to_have_text(self.texts[f"connection.{state}"])

    def pause_timers(self):
        """From here the page's time and timers move only with `run_for` and `fast_forward`."""
        self.page.clock.install(time=1_800_000_000)
        self.page.clock.pause_at(1_800_003_600)

    def settle(self):
        """Wait until the page has the reply to all that it has sent."""
        self.until(lambda: all(message["id"] in self.answered for message in self.sent))

    def messages(self, action):
        """What they have sent of one kind. A slow machine causes resends, which count once."""
        return list({sent["id"]: sent for sent in self.sent if sent["action"] == action}.values())

    def until(self, holds):
        """Wait for something outside the page, while its events keep arriving."""
        give_up = time.monotonic() + 30
        while not holds():
            assert time.monotonic() < give_up, "waited in vain"
            self.page.wait_for_timeout(20)

    def call_module(self, path, function, argument=None):
        """Run `function(module, argument)` in the page, with one of the client's modules."""
        script = f"""async (argument) => {{
            const main = document.querySelector("script[type=module]").src;
            return ({function})(await import(new URL("../{path}", main)), argument);
        }}"""
        return self.page.evaluate(script, argument)

    def _insert(self, text):
        self.page.locator("#guess").focus()
        self.page.keyboard.insert_text(text)

    def _logged(self, message):
        status = re.match(r"Failed to load resource: .* status of (\d+)", message.text)
        is_expected = (status and int(status[1]) in self.expected_statuses) or (
            self.has_bad_network and re.search("net::ERR_|^WebSocket connection", message.text)
        )
        is_card_page = status and urlsplit(message.location["url"]).path == "/api/v1/card"
        if message.type == "error" and not is_expected and not is_card_page:
            self._note_fault(message.text)

    def _requested(self, request):
        self.requested.append(request.url)
        if not request.url.startswith(self.url + "/"):
            self._note_fault(f"a request to {request.url}")

    def _note_fault(self, text):
        """Judged as it comes, since a page goes on fetching after a test's last line."""
        if not any(part in text for part in self.expected_faults):
            self.faults.append(text)

    def _connected(self, socket):
        self.sockets.append(socket)
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))
        socket.on(
            "framereceived", lambda frame: self.answered.add(json.loads(frame).get("reply_to"))
        )
