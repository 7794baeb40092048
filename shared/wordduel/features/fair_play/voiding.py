"""Voiding a cheat: resetting their ratings, and giving back what rivals lost to them.

Each write is whole in itself, and notes what it has done where the next run will look. So a repeat
finishes one that was stopped, and gives nothing twice.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from wordduel.features.fair_play.items import SUSPICION
from wordduel.features.matches.items import LISTS, RECORD_LIFE_MS
from wordduel.features.matches.old_data import with_progress
from wordduel.features.matches.rules.match import Result
from wordduel.features.ratings.items import (
    RATINGS,
    STEPS,
    Step,
    StepCause,
    step_key,
    step_put,
    steps_id,
)
from wordduel.features.ratings.rules.scale import UNRATED
from wordduel.game.modes import MODE_NAMES, ModeName
from wordduel.platform.ports import Storage
from wordduel.platform.store import ItemKey, Put, Write
from wordduel.platform.writes import TRANSACTION_ITEMS, Contended, attempts, try_write
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest

REFUNDED_MS = RECORD_LIFE_MS
_STEPS_AT_ONCE = TRANSACTION_ITEMS - 10  # beside the guest, their copies and the refund's own step


class Rival(NamedTuple):
    player_id: str
    mode: ModeName


# A rival's steps, each with its match's result if that is known.
SharedSteps = Mapping[ItemKey, Result | None]


def void(storage: Storage, cheat_id: str) -> Counter[Rival]:
    """Gives the points that this run gave back. The reset comes first, since from then on nobody
    can lose to them in a match that had already begun."""
    _reset(storage, cheat_id)
    refunds: Counter[Rival] = Counter()
    for rival, steps in _shared_steps(storage, cheat_id).items():
        keys = sorted(steps)
        for start in range(0, len(keys), _STEPS_AT_ONCE):
            some = {key: steps[key] for key in keys[start : start + _STEPS_AT_ONCE]}
            refunds[rival] += _refund(storage, cheat_id, rival, some)
    return +refunds


def _reset(storage: Storage, cheat_id: str) -> None:
    for _ in attempts(storage):
        stored, guest = guests.require(storage, cheat_id)
        own = RATINGS.of(guest)
        steps = [_correction(storage, guest, mode, "reset", UNRATED.value) for mode in own.ratings]
        guest = RATINGS.edited(
            guest,
            ratings={},
            progress={},
            other_steps={**own.other_steps, **{mode: own.next_step(mode) for mode in own.ratings}},
            voided_ms=storage.clock.now_ms(),
        )
        # Their findings stay for the operator to read, but only new evidence can add to them.
        guest = SUSPICION.edited(guest, cleared_ms=storage.clock.now_ms())
        if try_write(storage, *guests.saving(storage, stored, guest), *steps):
            return
    raise Contended


def _shared_steps(storage: Storage, cheat_id: str) -> dict[Rival, SharedSteps]:
    """Their list lacks a match that everyone left, and their steps lack a rival's forfeit."""
    found: dict[Rival, dict[ItemKey, Result | None]] = defaultdict(dict)
    for step in _recent_steps(storage, cheat_id):
        for player_id in step.by_rival or ():
            rival = Rival(player_id, step.mode)
            found[rival][step_key(*rival, step.at_ms, step.match_id)] = None
    for _, entry in LISTS.find_all(storage, cheat_id):
        for other in (standing.player.player_id for standing in entry.result.standings):
            if other and other != cheat_id:
                rival = Rival(other, entry.options.mode)
                found[rival][step_key(*rival, entry.finished_ms, entry.match_id)] = entry.result
    return dict(found)


def _recent_steps(storage: Storage, player_id: str) -> Iterator[Step]:
    since_ms = storage.clock.now_ms() - REFUNDED_MS
    for mode in MODE_NAMES:
        found = STEPS.find_all(storage, steps_id(player_id, mode), descending=True)
        yield from takewhile(lambda step: step.at_ms > since_ms, (step for _, step in found))


def _refund(storage: Storage, cheat_id: str, rival: Rival, steps: SharedSteps) -> int:
    mode = rival.mode
    for _ in attempts(storage):
        stored = GUESTS.read(storage, rival.player_id)
        if stored.value is None or mode not in RATINGS.of(stored.value).ratings:
            return 0
        guest = with_progress(storage, stored.value)
        own, lost = RATINGS.of(guest), 0.0
        settled: list[Write] = []
        for place, step in STEPS.find_many(storage, steps):
            shares = _shares(step, rival.player_id, steps[place.key])
            # What they lost before being voided themselves went with their old rating.
            if shares.get(cheat_id, 0) < 0 and step.at_ms > own.voided_ms:
                lost -= shares[cheat_id]
                refunded = replace(step, by_rival={**shares, cheat_id: 0})
                settled.append(place.put(refunded, place.expires_ms))
        if not settled:
            return 0
        rating = replace(own.ratings[mode], mu=round(own.ratings[mode].mu + lost, 2))
        refund = _correction(storage, guest, mode, "refund", rating.value)
        guest = RATINGS.edited(
            guest,
            ratings={**own.ratings, mode: rating},
            other_steps={**own.other_steps, mode: own.other_steps.get(mode, 0) + 1},
        )
        if try_write(storage, *guests.saving(storage, stored, guest), refund, *settled):
            return rating.value - own.ratings[mode].value
    raise Contended


def _shares(step: Step, player_id: str, result: Result | None) -> Mapping[str, float]:
    """Release 1.1 noted only the whole change, so a loss is shared among all who came ahead."""
    if step.by_rival is not None or result is None:
        return step.by_rival or {}
    [own] = [s for s in result.standings if s.player.player_id == player_id]
    others = [s for s in result.standings if s is not own]
    ahead = [s.player for s in others if s.rank < own.rank] or [s.player for s in others]
    share = round(min(0, step.after - step.before) / len(ahead), 2)
    return {player.player_id: share for player in ahead if player.player_id}


def _correction(
    storage: Storage, guest: Guest, mode: ModeName, cause: StepCause, after: int
) -> Put:
    own, id_, now_ms = RATINGS.of(guest), storage.rng.randbytes(12).hex(), storage.clock.now_ms()
    step = Step(id_, mode, now_ms, own.next_step(mode), own.ratings[mode].value, after, cause=cause)
    return step_put(guest.player_id, step)
