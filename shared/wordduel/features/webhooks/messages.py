"""Each type of message: the event that causes it, and what it says when it is sent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wordduel.features.groups.reports import NAME_REPORTS
from wordduel.features.matches.items import MATCHES_DECIDED, RECORDS, MatchDecided
from wordduel.features.matches.rules.stakes import is_rated, participants
from wordduel.features.matches.views import result_view
from wordduel.features.moderation.reports import REPORTS, REPORTS_MADE, ReportMade
from wordduel.features.parties.items import PARTIES_FINISHED, PartyFinished
from wordduel.features.parties.roster import PARTIES
from wordduel.features.parties.views import standings
from wordduel.features.puzzles.outcomes import PUZZLES_FINISHED, PuzzleFinished
from wordduel.features.slow_duels import changes
from wordduel.features.slow_duels.consumers import SLOW_DUEL_NEWS, SlowDuelNews
from wordduel.features.slow_duels.views import person_view
from wordduel.features.webhooks.items import WebhookType
from wordduel.features.webhooks.models import (
    DecidedMatch,
    FinishedParty,
    FinishedPuzzle,
    MadeReport,
    SlowDuelTurn,
)
from wordduel.game.clock import REVEAL_MS
from wordduel.game.programs import is_program
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.players.guests import GUESTS

E = TypeVar("E")


@dataclass(frozen=True)
class Message(Generic[E]):
    type: WebhookType
    events: Repository[E]
    # When it happened, or None for an event that is no such message.
    time_of: Callable[[Storage, E], int | None]
    # None once what it is about has gone.
    data_of: Callable[[Storage, E], Mapping[str, Any] | None]
    # Whether it is still worth another try.
    holds: Callable[[Storage, E], bool] = lambda storage, event: True


def _decided_ms(storage: Storage, event: MatchDecided) -> int | None:
    """A match that is in nobody's history is no result."""
    record = RECORDS.read(storage, event.match_id).value
    if record is None or not participants(record):
        return None
    return record.finished_ms - (0 if record.options.turn_hours else REVEAL_MS)


def _match(storage: Storage, event: MatchDecided) -> DecidedMatch | None:
    if (record := RECORDS.read(storage, event.match_id).value) is None:
        return None
    result = result_view(record.options.mode, record.result)
    return {
        "match_id": record.id,
        "mode": record.options.mode,
        "language": record.options.language,
        "slow": record.options.turn_hours is not None,
        "rated": is_rated(record),
        "reason": result["reason"],
        "winners": result["winners"],
        "standings": result["standings"],
    }


def _puzzle(storage: Storage, event: PuzzleFinished) -> FinishedPuzzle | None:
    if GUESTS.read(storage, event.player_id).value is None:
        return None
    return {
        "puzzle_id": event.puzzle_id,
        "kind": event.kind,
        "language": event.language,
        "player_id": event.player_id,
        "program": is_program(event.player_id),
        "solved_in": event.solved_in,
    }


def _party(storage: Storage, event: PartyFinished) -> FinishedParty | None:
    party = PARTIES.read(storage, event.code).value
    if party is None or party.opened_ms != event.opened_ms:
        return None
    return {
        "code": party.code,
        "title": party.title,
        "language": party.options.language,
        "host_id": party.host,
        "group_id": party.class_id,
        "rounds": party.revealed_rounds,
        "standings": standings(party),
    }


def _turn(storage: Storage, event: SlowDuelNews) -> SlowDuelTurn | None:
    found, [player_id] = changes.find(storage, event.duel_id), event.player_ids
    if found is None or (rival_id := found.duel.rival_of(player_id)) is None:
        return None
    return {
        "duel_id": event.duel_id,
        "language": found.duel.match.options.language,
        "player_id": player_id,
        "rival": person_view(rival_id, found.people.names(storage, found.duel)[rival_id]),
        "turn_ends_at": event.until_ms,
    }


def _is_still_their_turn(storage: Storage, event: SlowDuelNews) -> bool:
    found = changes.find(storage, event.duel_id)
    return bool(found and found.duel.mover and found.duel.turns_taken == event.turns_taken)


def _report(storage: Storage, event: ReportMade) -> MadeReport | None:
    if own := REPORTS.of_event(storage, event):
        return MadeReport(about="player", player_id=own.player_id, name=own.name, reason=own.reason)
    if other := NAME_REPORTS.of_event(storage, event):
        return MadeReport(about="group", group_id=other.group_id, name=other.name, reason="name")
    return None


MESSAGES: tuple[Message[Any], ...] = (
    Message("match.decided", MATCHES_DECIDED, _decided_ms, _match),
    Message("puzzle.finished", PUZZLES_FINISHED, lambda _, event: event.finished_ms, _puzzle),
    Message("party.finished", PARTIES_FINISHED, lambda _, event: event.finished_ms, _party),
    Message(
        "slow_duel.turn",
        SLOW_DUEL_NEWS,
        lambda _, event: event.at_ms if event.kind == "turn" else None,
        _turn,
        _is_still_their_turn,
    ),
    Message("report.made", REPORTS_MADE, lambda _, event: event.at_ms, _report),
)
