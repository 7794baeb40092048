"""What each rated match did to a player's rating."""

from dataclasses import dataclass
from itertools import islice

from wordduel.features.matches.items import TIME_ORDER, in_time_order
from wordduel.features.matches.models import RatingChange
from wordduel.features.matches.rules.match import ModeName
from wordduel.features.matches.rules.record import Record
from wordduel.features.ratings.rules.outcomes import Outcome, is_rated
from wordduel.features.ratings.rules.scale import Rating
from wordduel.platform.cursors import require_cursor
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import Put
from wordduel.players.guests import ESTABLISHED_LIFE_MS
from wordduel.players.models import RatingStep

CHARTED = 100


@dataclass(frozen=True, slots=True)
class Step:
    match_id: str
    mode: ModeName
    at_ms: int
    number: int  # in the order applied, which a late event makes differ from the order played
    before: int
    after: int


STEPS = Repository(Step, "ratings")


def partition(player_id: str, mode: ModeName) -> str:
    return STEPS.key(_id(player_id, mode)).partition


def noting(player_id: str, outcome: Outcome, before: Rating, after: Rating) -> Put:
    match_id, mode, at_ms = outcome.match_id, outcome.mode, outcome.at_ms
    step = Step(match_id, mode, at_ms, after.matches, before.value, after.value)
    place = STEPS.empty(_id(player_id, mode), in_time_order(at_ms, match_id))
    return place.put(step, at_ms + ESTABLISHED_LIFE_MS)


def of_match(storage: Storage, player_id: str, record: Record) -> RatingChange | None:
    if not is_rated(record):
        return None
    sort = in_time_order(record.finished_ms, record.id)
    step = STEPS.read(storage, _id(player_id, record.options.mode), sort).value
    return _view(step) if step else None


def history(
    storage: Storage, player_id: str, mode: ModeName, count: int, cursor: str = ""
) -> tuple[list[RatingStep], str | None]:
    """The latest so many, in the order applied, and the cursor of any that are older."""
    require_cursor(cursor, TIME_ORDER)
    found = STEPS.find_all(storage, _id(player_id, mode), after=cursor or None, descending=True)
    page = {stored.key.sort: step for stored, step in islice(found, count)}
    views = [_view(step) for step in sorted(page.values(), key=lambda step: step.number)]
    return views, min(page) if next(found, None) else None


def _view(step: Step) -> RatingStep:
    return {
        "match_id": step.match_id,
        "mode": step.mode,
        "at": step.at_ms,
        "before": step.before,
        "after": step.after,
    }


def _id(player_id: str, mode: ModeName) -> str:
    return f"{player_id}#{mode}"
