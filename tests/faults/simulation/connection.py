"""A client's side of the protocol: one message at a time, reconnecting and resending.
It never sends `sync`, so a match must get to its end on timers alone."""

from itertools import count

from tests.faults.simulation.scheduler import Bell

REPLY_WITHIN_MS = 3000
TRIES = 4
REMEMBERED = 4  # of a player's accepted messages, as the protocol promises


class Connection:
    def __init__(self, cloud, player_id, token, tab="m"):
        self.id = player_id
        self.code = None
        self.room = None
        self.version = 0
        self._accepted = []
        self._unanswered = 0
        self._cloud = cloud
        self._token = token
        self._tab = tab
        self._bell = Bell(cloud.scheduler)
        self._socket = None
        self._way_back = None
        self._replies = {}
        self._serial = count(1)

    def other_tab(self):
        return Connection(self._cloud, self.id, self._token, "n")

    def call(self, method, path, **body):
        """The text of a REST call's successful reply, or None."""
        for _ in range(TRIES):
            status, text = self._cloud.http(method, path, self._token, body)
            if status < 500:
                return text if status < 300 else None
        return None

    def enter(self, code, action, **fields):
        """Join or watch a room, and say whether that worked."""
        self.code, self.room, self.version, self._way_back = code, None, 0, None
        self._accepted.clear()
        fields |= {"token": self._token, "client": "only"}
        if not self.send(action, **fields):
            return False
        self._way_back = {"action": action, "resume": True, **fields}
        return True

    def send(self, action, **fields):
        message = self._message(action, **fields)
        self._cloud.referee.on_message(self.id, message)
        accepted = self.deliver(message)
        if accepted:
            self._accepted.append(message)
        return accepted

    def deliver(self, message):
        """Send a message until it is answered, and say whether it was accepted."""
        referee = self._cloud.referee
        for attempt in range(TRIES):
            if self._socket is None and not self.reconnect():
                continue
            self._cloud.tally["resends"] += attempt > 0
            was_stored = referee.is_stored(self.id, message)
            if reply := self._exchange(message):
                referee.on_reply(self.id, message, reply, was_stored)
                return reply["type"] != "error"
        self._unanswered += 1
        return False

    def resend_one(self):
        """A message that was never answered may have been accepted, and crowded one out."""
        if remembered := self._accepted[::-1][: max(0, REMEMBERED - self._unanswered)]:
            self.deliver(self._cloud.rng.choice(remembered))

    def be_forgotten(self):
        """Until it is answered: a failure may leave the guest with their list half cleared."""
        while self._cloud.http("DELETE", "/players/me", self._token, {})[0] >= 500:
            pass

    def hang_up(self):
        """It may be a while before the gateway notices, so a new socket can overtake this one."""
        if self._socket:
            unnoticed_ms = self._cloud.rng.choice((0, 5000))
            self._cloud.scheduler.after(unnoticed_ms, self._cloud.disconnect, self._socket)
            self._socket = None

    def reconnect(self):
        self.hang_up()
        self._socket = self._cloud.connect(self)
        if self._way_back is None:
            return True
        self._cloud.tally["reconnects"] += 1
        reply = self._exchange(self._message(**self._way_back))
        if reply is None:
            self.hang_up()
        return reply is not None

    def wait_for_news(self, within_ms):
        version = self.version
        return self._bell.wait_until(lambda: self.version > version, within_ms)

    def receive(self, socket, frame):
        if socket != self._socket:
            return
        view = frame.get("room") or frame.get("party")
        if view and view["code"] == self.code and frame["version"] > self.version:
            self.room, self.version = view, frame["version"]
        if "reply_to" in frame:
            self._replies[frame["reply_to"]] = frame
        self._bell.ring()

    def _message(self, action, **fields):
        return {
            "action": action,
            "id": f"{self._tab}{next(self._serial)}",
            "room": self.code,
            **fields,
        }

    def _exchange(self, message):
        """The reply, or None if the message has to be sent again."""
        self._cloud.transmit(self._socket, message)
        reply = self._bell.wait_until(
            lambda: self._replies.pop(message["id"], None), REPLY_WITHIN_MS
        )
        if reply is None:
            self.hang_up()
        return (
            None if reply is None or reply.get("code") in ("try_again", "rate_limited") else reply
        )
