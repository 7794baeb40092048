"""Gathering evidence from each decided match, rated or not."""

from collections.abc import Iterator

import wordduel_words
from wordduel.features.fair_play.items import EVIDENCE, SUSPICION, findings_of
from wordduel.features.fair_play.rules.evidence import EVIDENCE_LIFE_MS, Evidence
from wordduel.features.fair_play.rules.pace import pace_of
from wordduel.features.matches import items
from wordduel.features.matches.items import MATCHES_DECIDED, MatchDecided
from wordduel.features.matches.rules.stakes import participants
from wordduel.features.ratings.items import LISTING
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest


def _gather(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    _, record = items.record_of(storage, event)
    seats, language = participants(record), record.options.language
    players = GUESTS.read_many(storage, seats)
    for player_id, stored in EVIDENCE.read_many(storage, seats).items():
        guest = players[player_id].value
        if not guest or guest.is_program:  # Its speed is no secret, and it has no rating.
            continue
        if (cleared_ms := SUSPICION.of(guest).cleared_ms) > record.rounds[0].starts_ms:
            continue
        is_current = stored.value and stored.value.since_ms == cleared_ms
        before = stored.value if stored.value and is_current else Evidence(cleared_ms)
        pace = pace_of(record, seats[player_id], lambda: wordduel_words.load(language).answers)
        after = before.after(record, player_id, pace)
        if after != before:  # An ordinary match between friends writes nothing.
            yield stored.put(after, max(stored.expires_ms, record.finished_ms + EVIDENCE_LIFE_MS))
            guest = _with_findings(guest, after, min(record.finished_ms, storage.clock.now_ms()))
            yield from guests.saving(storage, players[player_id], guest)


def _with_findings(guest: Guest, evidence: Evidence, at_ms: int) -> Guest:
    findings, new = findings_of(guest, at_ms), evidence.findings(at_ms)
    for reason, finding in new.items():
        old = findings.get(reason)
        if not old or old.at_ms <= evidence.since_ms or old.weight < finding.weight:
            findings[reason] = finding
    guest = SUSPICION.edited(guest, findings=findings)
    return LISTING.edited(guest, held_off=True) if "speed" in new else guest


CONSUMERS = (Consumer("evidence", MATCHES_DECIDED, _gather),)
