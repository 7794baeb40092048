"""What is stored about fair play: each player's evidence, the findings, and the suspects' list."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from wordduel.features.fair_play.rules.evidence import EVIDENCE_LIFE_MS, Evidence, Finding, Reason
from wordduel.features.ratings.items import LISTING
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.players.guests import GUESTS, Copy, Guest, GuestPart

# Not in the guest, who is read for every request.
EVIDENCE = Repository(Evidence, "evidence", "latest")


@dataclass(frozen=True, slots=True)
class Suspicion:
    findings: Mapping[Reason, Finding] = field(default_factory=dict)  # the worst of each kind
    cleared_ms: int = 0  # Matches that began before this are no evidence.


SUSPICION = GuestPart(Suspicion)


@dataclass(frozen=True, slots=True)
class Suspect:
    """The list is one partition, with a row for each player who has a finding."""

    player_id: str


SUSPECTS = Repository(Suspect, "suspects")
_ALL = "all"


def findings_of(guest: Guest, now_ms: int) -> dict[Reason, Finding]:
    """Those that have not lapsed."""
    found = SUSPICION.of(guest).findings.items()
    return {reason: each for reason, each in found if _lapses_ms(guest, reason, each) > now_ms}


def suspect_rows(guest: Guest) -> Iterator[Copy]:
    if found := SUSPICION.of(guest).findings.items():
        expires_ms = max(_lapses_ms(guest, reason, finding) for reason, finding in found)
        yield Copy(
            SUSPECTS, SUSPECTS.key(_ALL, guest.player_id), Suspect(guest.player_id), expires_ms
        )


def suspects(storage: Storage) -> list[Guest]:
    keys = [GUESTS.key(row.player_id) for _, row in SUSPECTS.find_all(storage, _ALL)]
    return [guest for _, guest in GUESTS.find_many(storage, keys)]


def dismissed(guest: Guest, now_ms: int) -> Guest:
    """Without their findings, but for one that holds them. Earlier evidence cannot cause more."""
    found, is_held = SUSPICION.of(guest).findings.items(), LISTING.of(guest).held_off
    kept = {reason: finding for reason, finding in found if is_held and reason == "speed"}
    return SUSPICION.edited(guest, findings=kept, cleared_ms=now_ms)


def _lapses_ms(guest: Guest, reason: Reason, finding: Finding) -> int:
    """A hold waits for an operator, however long that takes."""
    is_hold = reason == "speed" and LISTING.of(guest).held_off
    return guest.expires_ms if is_hold else finding.at_ms + EVIDENCE_LIFE_MS
