"""Opening a party, and looking one up."""

from collections.abc import Sequence

import wordduel_words
from wordduel.features.parties import items, own_words, pushes
from wordduel.features.parties.items import HOSTED, Hosted
from wordduel.features.parties.models import NewParty
from wordduel.features.parties.rules import controls
from wordduel.features.parties.rules.party import Options, Party
from wordduel.features.parties.venue import PartyUpdate
from wordduel.features.rooms.hosting import Limits, count_room, make_seed, require_new_rooms
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.codes import make_code, read_code
from wordduel.platform.ports import Ports
from wordduel.platform.writes import Contended, attempts
from wordduel.players import whereabouts
from wordduel.players.guests import Guest
from wordduel_words.written_lists import fault_of

DEFAULT_ROUNDS = 5
DEFAULT_ROUND_SECONDS = 120


def open_party(ports: Ports, limits: Limits, guest: Guest, language: str, wish: NewParty) -> Party:
    words = _checked_words(ports, language, wish.words or ())
    options = _options(language, wish, len(words))
    require_new_rooms(ports, limits)
    count_room(ports, limits, guest)
    host, lexicon = guest.player_id, restrictions.lexicons(ports)(language)
    for _ in attempts(ports):
        code, now_ms = make_code(ports.rng), ports.clock.now_ms()
        party = controls.open_party(code, make_seed(ports), options, host, words, now_ms, lexicon)
        place = HOSTED.empty(host, items.sort_key(party))
        entry = items.saving(place, Hosted(code), party)
        kept = [own_words.keeping(party, words)] if words else []
        if PartyUpdate(ports, code).create(party, entry, *kept):
            whereabouts.note_seat(ports, guest, code, in_party=True)
            return party
    raise Contended


def look_up(ports: Ports, code: str) -> Party:
    change = PartyUpdate(ports, read_code(code)).look()
    pushes.announce(ports, change)
    return change.after


def _checked_words(ports: Ports, code: str, written: Sequence[str]) -> dict[str, str]:
    """Spellings by their tiles. Of two with the same tiles, the first is kept."""
    words: dict[str, str] = {}
    blocked = restrictions.read(ports).words_in(code) if written else ()
    for word in written:
        language = wordduel_words.load(code)
        if fault := fault_of(word, language, blocked):
            raise Refusal("invalid", f"words: {fault.message}.")
        words.setdefault(language.fold(word) or "", language.lower(word.strip()))
    return words


def _options(language: str, wish: NewParty, list_size: int) -> Options:
    rounds = wish.rounds or min(DEFAULT_ROUNDS, list_size or DEFAULT_ROUNDS)
    if 0 < list_size < rounds:
        raise Refusal("invalid", f"rounds: {rounds} need as many words, and there are {list_size}.")
    return Options(
        language=language,
        rounds=rounds,
        round_seconds=wish.round_seconds or DEFAULT_ROUND_SECONDS,
        pace=wish.pace or "host",
        closing_window=bool(wish.closing_window),
        names=wish.names or "chosen",
        list_size=list_size,
    )
