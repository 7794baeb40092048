"""Telling those in a party what has become of it."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from wordduel.features.parties.news import News
from wordduel.features.parties.rules import attendance, timeline
from wordduel.features.parties.rules.party import Member, Party
from wordduel.features.parties.rules.scorecard import Scorecard
from wordduel.features.parties.venue import PartyChange, PartyUpdate
from wordduel.features.rooms.models import ErrorFrame
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import REPEATS
from wordduel.platform.ports import Damaged, Ports, Timer, Unavailable
from wordduel.platform.store import Item
from wordduel.platform.venues.frames import AnyFrame, send


def raise_if_refused(ports: Ports, change: PartyChange) -> None:
    if change.refusal:
        announce(ports, change)  # Deadlines may have passed all the same.
        raise change.refusal


def reply(
    ports: Ports,
    change: PartyChange,
    socket: str,
    message_id: str,
    *,
    is_repeat: bool = False,
    catches_up: bool = False,
    guesser_id: str | None = None,
    cards: Mapping[str, Scorecard] = {},
) -> None:
    """Answer a message with the party, and tell the others."""
    party = change.after
    # Its first attempt may have died between its write and its pushes. One allowance serves all.
    may_be_unheard = is_repeat and (party.phase != "playing" or party.is_hosts(socket))
    again = may_be_unheard and REPEATS.allows(ports, party.code)
    news = News(ports, change, again=again, cards=cards)
    guesser = party.member(guesser_id) if guesser_id else None
    if guesser and is_repeat and not REPEATS.allows(ports, guesser.player_id):
        guesser = None
    # Another of their sockets may have taken over while the row was being written.
    own = [guesser.connection.socket] if guesser and guesser.connection else []
    # The reply goes first, since a push to 200 takes a while.
    frames = news.party_frames([socket, *own, *news.listeners()])
    frames[socket]["reply_to"] = message_id
    behind = [socket] if catches_up and socket in party.overseers else []
    farewells = {s: farewell for s, farewell in news.farewells().items() if s != socket}
    _push(ports, party, news, {**frames, **farewells}, behind, guesser)


def announce(
    ports: Ports,
    change: PartyChange,
    *,
    again: bool = False,
    replies: Mapping[str, ErrorFrame] = {},
) -> None:
    """Send the replies, and the news if there is any. `again`: it may never have been sent."""
    if again or change.before.version != change.after.version:
        news = News(ports, change, again=again)
        frames = news.party_frames(news.listeners())
        _push(ports, change.after, news, {**frames, **news.farewells(), **replies})


def tick(ports: Ports, timer: Timer, item: Item | None, *, retried: bool) -> None:
    with suppress(Refusal):  # The party has expired.
        change = PartyUpdate(ports, timer.room, item, timer).apply()
        announce(ports, change, again=retried)
        if timeline.waits_for_host(change.before) and timeline.waits_for_host(change.after):
            call_roll(ports, change)


def call_roll(ports: Ports, change: PartyChange) -> bool:
    """Find out whether the host's socket or a screen's has closed without a notice."""
    if gone := send(ports, News(ports, change).party_frames(change.after.overseers)):
        disconnect(ports, change.after.code, gone)
    return bool(gone)


def disconnect(ports: Ports, code: str, sockets: Collection[str], item: Item | None = None) -> None:
    def without_them(party: Party, now_ms: int) -> Party:
        for socket in sockets:
            party = attendance.disconnect(party, socket, now_ms)
        return party

    try:
        change = PartyUpdate(ports, code, item).apply(without_them)
    except (Refusal, Damaged):
        return  # There is no party left to be in.
    if change.before.version != change.after.version:
        news = News(ports, change)  # They went by themselves, so they need no farewell.
        _push(ports, change.after, news, news.party_frames(news.listeners()))


def _push(
    ports: Ports,
    party: Party,
    news: News,
    frames: Mapping[str, AnyFrame],
    behind: Collection[str] = (),
    guesser: Member | None = None,
) -> None:
    """Those who are `behind` get every board, and the other overseers those that have changed."""
    behind = party.overseers if news.is_for_all else behind
    following = [socket for socket in party.overseers if socket not in behind]
    # All is read before anything is sent, so that a failure cannot follow the reply.
    batches = [frames]
    if behind:
        batches += [dict.fromkeys(behind, frame) for frame in news.all_boards()]
    if following:
        batches += [dict.fromkeys(following, frame) for frame in news.changed_boards(guesser)]
    gone = {socket for batch in batches if batch for socket in send(ports, batch)}
    if gone := gone & party.viewers.keys():
        # The change itself has succeeded, and the next push finds these sockets gone again.
        with suppress(Unavailable):
            disconnect(ports, party.code, gone)
