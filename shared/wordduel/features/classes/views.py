"""A player's own picture of their homework. Each is built by naming what goes in."""

from collections.abc import Collection, Iterable

from wordduel.features.classes import items
from wordduel.features.classes.items import ASSIGNMENT_ID, CLASS_ASSIGNMENTS, ENTRY_KEY, WORK
from wordduel.features.classes.models import (
    AssignmentBasics,
    AssignmentPage,
    AssignmentSummary,
    AssignmentView,
    LinkedAssignment,
    OwnWork,
)
from wordduel.features.classes.rules.assignment import UNPLAYED, Assignment, Work
from wordduel.features.groups.items import MEMBERS, member_key
from wordduel.features.groups.models import GroupSummary
from wordduel.game.durations import DAY_MS
from wordduel.platform import restrictions
from wordduel.platform.incoming import require_cursor
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses

PAGE_SIZE = 30
LATEST_AT_HOME = 20
_AT_HOME_FOR_MS = 30 * DAY_MS  # after it was due, or was set if it has no due time


def basics(assignment: Assignment) -> AssignmentBasics:
    return {
        "assignment_id": assignment.id,
        "title": assignment.title,
        "language": assignment.language,
        "group_id": assignment.class_id,
        "word_count": len(assignment.numbers),
        "set_at": assignment.set_ms,
        "due_at": assignment.due_ms,
        "expires_at": assignment.expires_ms,
    }


def linked(addresses: Addresses, assignment: Assignment) -> LinkedAssignment:
    return {**basics(assignment), "url": addresses.assignment_url(assignment.id)}


def assignment_view(
    storage: Storage, addresses: Addresses, assignment: Assignment, reader: str, is_teacher: bool
) -> AssignmentView:
    boards = items.read_boards(storage, reader, assignment)
    withdrawn = _withdrawn(storage, assignment)
    ids = items.puzzle_ids_for(assignment, reader)
    own = {id_: boards.get(id_, UNPLAYED) for id_ in ids if id_ in boards or id_ not in withdrawn}
    return {
        **linked(addresses, assignment),
        "teaching": is_teacher,
        "puzzles": [
            {"puzzle_id": id_, "finished": board.finished, "solved": board.solved_in is not None}
            for id_, board in own.items()
        ],
    }


def at_home(
    storage: Storage, reader: str, groups: Iterable[GroupSummary]
) -> list[AssignmentSummary]:
    """What they have yet to finish, of the latest few."""
    class_ids, now_ms = _classes_attended(storage, reader, groups), storage.clock.now_ms()
    partitions = [CLASS_ASSIGNMENTS.key(class_id).partition for class_id in class_ids]
    entries = (
        item.key.sort
        for partition in [*partitions, WORK.key(reader).partition]
        for item in storage.store.read_range(partition, LATEST_AT_HOME, descending=True)
    )
    latest = sorted({sort.rpartition("-")[2] for sort in entries})[-LATEST_AT_HOME:]
    due = [
        summary
        for summary in _summaries(storage, reader, latest)
        if summary["group_id"] in (None, *class_ids)
        and not summary["made"]
        and summary["finished"] < summary["word_count"]
        and now_ms < (summary["due_at"] or summary["set_at"]) + _AT_HOME_FOR_MS
    ]
    return sorted(due, key=lambda summary: summary["due_at"] or summary["expires_at"])


def class_page(storage: Storage, reader: str, class_id: str, cursor: str) -> AssignmentPage:
    require_cursor(cursor, ENTRY_KEY)
    entries, following = CLASS_ASSIGNMENTS.page(storage, class_id, cursor, PAGE_SIZE)
    ids = [entry.assignment_id for entry in entries.values()]
    return {"assignments": _summaries(storage, reader, ids), "cursor": following}


def own_page(storage: Storage, reader: str, cursor: str) -> AssignmentPage:
    require_cursor(cursor, ASSIGNMENT_ID)
    work, following = WORK.page(storage, reader, cursor, PAGE_SIZE)
    summaries = _summaries(storage, reader, work)
    return {"assignments": [own for own in summaries if not own["group_id"]], "cursor": following}


def own_work(
    storage: Storage, reader: str, cursor: str, count: int
) -> tuple[list[OwnWork], str | None]:
    require_cursor(cursor, ASSIGNMENT_ID)
    work, following = WORK.page(storage, reader, cursor, count)
    views: list[OwnWork] = [
        {
            **_summary(assignment, reader, work[assignment.id]),
            "name": work[assignment.id].name or None,
        }
        for assignment in items.read_assignments(storage, work)
    ]
    return views, following


def _summaries(storage: Storage, reader: str, ids: Collection[str]) -> list[AssignmentSummary]:
    if not ids:
        return []
    work, found = items.read_work(storage, reader, ids), items.read_assignments(storage, ids)
    return [_summary(assignment, reader, work.get(assignment.id, Work())) for assignment in found]


def _summary(assignment: Assignment, reader: str, work: Work) -> AssignmentSummary:
    return {
        **basics(assignment),
        "made": assignment.maker == reader,
        "finished": len(work.words),
        "solved": work.solved,
        "late": work.late(assignment),
    }


def _classes_attended(storage: Storage, reader: str, groups: Iterable[GroupSummary]) -> list[str]:
    """Those in which they are a pupil."""
    keys = [member_key(group["group_id"], reader) for group in groups if group["kind"] == "class"]
    found = MEMBERS.find_many(storage, keys) if keys else []
    return [stored.key.id for stored, member in found if member.role == "member"]


def _withdrawn(storage: Storage, assignment: Assignment) -> set[str]:
    """The ids of the words that the operator has since blocked, which nobody can now begin."""
    blocked = restrictions.read(storage).words_in(assignment.language)
    puzzles = items.read_puzzles(storage, assignment).values() if blocked else ()
    return {puzzle.id for puzzle in puzzles if puzzle.letters in blocked}
