"""A party as a kind of venue."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from wordduel.features.parties import actions, items, old_data, pushes
from wordduel.features.parties.models import MESSAGES, BoardsFrame, PartyFrame
from wordduel.features.parties.roster import PARTIES
from wordduel.features.parties.rules import attendance, controls, naming, play, timeline
from wordduel.features.parties.rules.party import Party
from wordduel.game.clock import Phase
from wordduel.game.lexicon import Lexicons
from wordduel.platform import restrictions
from wordduel.platform.store import Put
from wordduel.platform.venues.items import IDLE_LIFE_MS
from wordduel.platform.venues.loop import DESERTED_AFTER_MS, Opening, Update, Venue


class PartyVenue(Venue[Party]):
    name = "party"
    repository = PARTIES
    messages = MESSAGES
    frames: Mapping[str, Any] = {"party": PartyFrame, "boards": BoardsFrame}
    longest_pause_ms = 400  # A whole class can join, or solve, in the same second.

    next_deadline = staticmethod(timeline.next_deadline)

    enter = staticmethod(actions.enter)
    act = staticmethod(actions.act)
    tick = staticmethod(actions.tick)
    hang_up = staticmethod(pushes.hang_up)
    announce = staticmethod(pushes.announce)

    disconnect = staticmethod(attendance.disconnect)
    expel = staticmethod(attendance.expel)
    forget = staticmethod(attendance.forget)
    rename = staticmethod(naming.rename)

    def advance(self, party: Party, now_ms: int, lexicons: Lexicons) -> Party:
        return timeline.advance(party, now_ms)

    def settle(self, party: Party, now_ms: int, lexicons: Lexicons) -> Party:
        return timeline.settle(party, now_ms)

    def consequences(self, update: Update[Party], after: Party) -> tuple[Party, Sequence[Put]]:
        ports, before, now_ms = update.ports, update.before, update.now_ms
        events = []
        if after.round > before.round:  # Its words were drawn at its opening, maybe weeks ago.
            language = after.options.language
            blocked, lexicon = restrictions.read(ports).words_in(language), ports.lexicons(language)
            after = controls.without_words(after, blocked, before.round + 1, lexicon)
        is_host_forgotten = after.host in after.banned  # Their clues are about to be erased.
        if after.round != before.round and not is_host_forgotten:
            after = replace(after, clue=items.clues(ports, [after])[after.code].get(after.round))
        if after.round and not before.round:
            events.append(items.party_begun(ports.rng, now_ms))
        if after.phase == "finished" != before.phase:
            events.append(items.party_finished(ports.rng, after, now_ms))
        if old_data.has_short_life(before):
            after = old_data.with_longer_life(after, now_ms)
        elif after != before:
            after = after.kept_from(now_ms)
        if after is not before and after.expires_ms > _items_last_until_ms(before):
            events.append(items.party_prolonged(ports.rng, after.code, now_ms))
        return after, events

    def expires_ms(self, party: Party) -> int:
        return party.expires_ms

    def is_lasting(self, party: Party) -> bool:
        return not party.has_hidden_word  # A reveal takes its round's rows to disk too.

    def close(self, update: Update[Party]) -> None:
        update.apply(play.finish)
        pushes.announce(update)

    def opening_for(self, player_id: str, by: str, party: Party, now_ms: int) -> Opening | None:
        is_deserted = not party.host_connection and now_ms > party.changed_ms + DESERTED_AFTER_MS
        is_open = party.phase != "finished" and not party.locked and not is_deserted
        is_welcome = by not in party.banned and player_id not in (party.host, *party.banned)
        return "party" if is_open and is_welcome else None

    def class_of(self, party: Party) -> str | None:
        return party.class_id

    def names_shown(self, player_id: str, party: Party) -> Sequence[str]:
        return [m.name for m in (*party.members, *party.removed) if m.player_id == player_id]

    def phase_for(
        self, player_id: str, party: Party, now_ms: int, lexicons: Lexicons
    ) -> Phase | None:
        phase = timeline.advance(party, now_ms).phase
        # A party that nobody ended is kept for weeks, and is no use to go back to for long.
        is_stale = now_ms > party.changed_ms + IDLE_LIFE_MS
        return phase if party.expects(player_id) and phase != "finished" and not is_stale else None


PARTY_VENUE = PartyVenue()


def _items_last_until_ms(party: Party) -> int:
    """Its players' items, at the least."""
    if old_data.has_short_life(party):
        return party.expires_ms
    return items.items_expire_ms(replace(party, changed_ms=party.opened_ms))
