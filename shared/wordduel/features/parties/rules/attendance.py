"""Coming to a party and going: players, the host and screens."""

from dataclasses import replace

from wordduel.features.parties.rules import play
from wordduel.features.parties.rules.naming import naming, without_withheld_name
from wordduel.features.parties.rules.party import (
    MAX_PLAYERS,
    MAX_SCREENS,
    Member,
    Party,
    Scorecard,
    Screen,
)
from wordduel.game.connections import Connection, keeping_out, kicked_refusal, newer
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.game.lexicon import Lexicon
from wordduel.game.refusal import Refusal

REMEMBERED_WATCHERS = 10
ADJOURNED_AFTER_MS = 600_000
LEFT_STANDING_AFTER_MS = HOUR_MS


def join(
    party: Party,
    player_id: str,
    name: str,
    card: Scorecard,
    connection: Connection,
    now_ms: int,
    lexicon: Lexicon,
    *,
    resume: bool,
) -> Party:
    _require_welcome(party, player_id)
    if resume and not party.expects(player_id):
        raise Refusal("not_joined", "You are no longer in this party.")
    member = party.member(player_id)
    if member is None:
        was_there = bool(card.rounds or party.removed_member(player_id))
        if not was_there:
            _require_open_to_strangers(party, now_ms)
        if party.locked:
            raise _locked()
        party, name = naming(with_space(party).not_removed(player_id), player_id, name, lexicon)
        member = newcomer(party, player_id, name, card)
    elif party.phase == "lobby" and party.options.names == "chosen":
        # Not later, when a new name could tell the whole room the word.
        party, name = naming(party, player_id, name, lexicon)
        member = replace(member, name=name)
    connection = newer(connection, member.connection, resume)
    if party.clock_running and not party.anyone_connected:
        party = replace(party, outage_ms=now_ms)
    party = disconnect(noting_adjournment(party, now_ms), connection.socket, now_ms)
    return party.with_member(replace(member, connection=connection, left=False))


def host(party: Party, connection: Connection, now_ms: int, *, resume: bool) -> Party:
    connection = newer(connection, party.host_connection, resume)
    party = disconnect(party, connection.socket, now_ms)
    return replace(party, host_connection=connection, host_away_since_ms=None)


def watch(
    party: Party, player_id: str, connection: Connection, now_ms: int, key: str | None = None
) -> Party:
    _require_welcome(party, player_id)
    is_hosts = player_id == party.host or key == party.screen_key
    if not is_hosts and player_id not in party.watched_by:
        if not party.member(player_id):
            _require_open_to_strangers(party, now_ms)
        if party.locked:
            raise _locked()
    if any(screen.connection.socket == connection.socket for screen in party.screens):
        return party
    party = disconnect(party, connection.socket, now_ms)
    # A screen that reconnects may have left its old socket behind.
    same = (player_id, connection.client or "")
    old = next((s for s in party.screens if (s.player_id, s.connection.client) == same), None)
    connection = newer(connection, old.connection if old else None, resume=False)
    screens = [screen for screen in party.screens if screen is not old]
    strangers = [screen for screen in screens if screen.player_id != party.host]
    if len(screens) == MAX_SCREENS and is_hosts and strangers:
        screens.remove(strangers[-1])  # so that nobody can keep the host off the wall
    if len(screens) == MAX_SCREENS:
        raise Refusal("room_full", f"This party already has {MAX_SCREENS} screens.")
    watched_by = (*(other for other in party.watched_by if other != player_id), player_id)
    return replace(
        party,
        screens=(*screens, Screen(player_id, connection)),
        watched_by=watched_by[-REMEMBERED_WATCHERS:],
    )


def disconnect(party: Party, socket: str, now_ms: int) -> Party:
    """Losing the connection is not leaving: the board and the total carry on."""
    if party.is_hosts(socket):
        return replace(party, host_connection=None, host_away_since_ms=now_ms)
    if member := party.viewers.get(socket):
        if party.has_hidden_word and member.earned is None:
            party = replace(party, dropped_ms=now_ms)
        return party.with_member(replace(member, connection=None))
    return replace(party, screens=tuple(s for s in party.screens if s.connection.socket != socket))


def leave(party: Party, socket: str, now_ms: int) -> Party:
    member = party.viewers.get(socket)
    return _having_left(party, member) if member else disconnect(party, socket, now_ms)


def forget(player_id: str, party: Party, now_ms: int) -> Party:
    """Nobody could take a forgotten host's place, so their party ends."""
    given = {id_: name for id_, name in party.given_names.items() if id_ != player_id}
    banned = keeping_out(party.banned, player_id)
    party = without_withheld_name(party.without(player_id), player_id)
    party = replace(party, given_names=given, banned=banned)
    if player_id != party.host:
        return party
    return play.finish(replace(party, host_connection=None, title=None, clue=None), now_ms)


def expel(player_id: str, party: Party, now_ms: int) -> Party:
    """As if they had left. Nobody could take a host's place, so their party ends."""
    if (member := party.member(player_id)) and not member.left:
        party = _having_left(party, member)
    party = play.forfeiting_bonus(party, player_id)
    for connection in party.connections_of(player_id):
        party = disconnect(party, connection.socket, now_ms)
    return play.finish(party, now_ms) if player_id == party.host else party


def noting_adjournment(party: Party, now_ms: int) -> Party:
    """If everyone went home, one who looks in later must not play the rest alone."""
    if party.anyone_connected or now_ms < party.changed_ms + ADJOURNED_AFTER_MS:
        return party
    return replace(party, host_away_since_ms=None)


def require_member(party: Party, socket: str) -> Member:
    member = party.viewers.get(socket)
    if member is None:
        raise Refusal("not_joined", "This connection has no board in this party.")
    return member


def newcomer(party: Party, player_id: str, name: str, card: Scorecard) -> Member:
    """Someone who was removed, and allowed back, has a scorecard already."""
    own = card.of_round(party.round)
    earned = own.points if party.clock_running and own.board.finished else None
    solved = card.solved(party) if party.class_id else 0
    return Member(player_id, name, total=card.total(party), earned=earned, solved=solved)


def with_space(party: Party) -> Party:
    if len(party.members) < MAX_PLAYERS:
        return party
    for member in party.members:
        if member.left and not member.total and not member.earned:
            return party.without(member.player_id)
    raise Refusal("room_full", f"This party is full: it holds {MAX_PLAYERS} players.")


def _having_left(party: Party, member: Member) -> Party:
    """Once it has begun, a player keeps their total, and can come back to it."""
    if not party.round:
        return replace(party, members=tuple(other for other in party.members if other != member))
    return party.with_member(replace(member, connection=None, left=party.phase != "finished"))


def _require_open_to_strangers(party: Party, now_ms: int) -> None:
    """A code lets people in to play. It is no key to who played, once they have gone home."""
    if party.phase == "finished":
        raise Refusal("no_such_room", "This party has ended.")
    is_left_standing = party.round and now_ms > party.phase_ends_ms + LEFT_STANDING_AFTER_MS
    if is_left_standing and not _is_hosted(party, now_ms):
        raise Refusal("locked", "This party takes nobody new until its host is back.")


def _is_hosted(party: Party, now_ms: int) -> bool:
    if party.host_away_since_ms and now_ms < party.host_away_since_ms + ADJOURNED_AFTER_MS:
        return True
    # No socket lasts a day, so an older one has closed without a notice.
    return any(now_ms < own.since_ms + DAY_MS for own in party.connections_of(party.host))


def _require_welcome(party: Party, player_id: str) -> None:
    if player_id in party.banned:
        raise kicked_refusal()


def _locked() -> Refusal:
    return Refusal("locked", "The host has locked this party.")
