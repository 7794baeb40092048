"""What a teacher learns: everyone's boards at one assignment, and a class's gradebook."""

import heapq
from collections.abc import Mapping
from itertools import islice

from wordduel.features.classes import items, views
from wordduel.features.classes.items import CLASS_ASSIGNMENTS, ENTRY_KEY, WORK
from wordduel.features.classes.models import (
    AssignedBoard,
    AssignmentResults,
    Grade,
    Gradebook,
    GradebookColumn,
    PlayerResult,
    WordResult,
)
from wordduel.features.classes.rules import assignment as rules
from wordduel.features.classes.rules.assignment import MOST_TAKERS, UNPLAYED, Assignment, Work
from wordduel.features.groups.rules.roster import Roster
from wordduel.features.groups.views import named_member
from wordduel.features.parties import records
from wordduel.features.parties.items import CLASS_PARTIES, RESULTS_ALLOWANCE
from wordduel.features.parties.rules.party import Party
from wordduel.features.puzzles.rules import Puzzle
from wordduel.game.board import Board
from wordduel.game.lexicon import Lexicon
from wordduel.game.names import name_among
from wordduel.platform.incoming import require_cursor
from wordduel.platform.models import own_rows
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.routes import Addresses

# A page of a gradebook: a year's for an ordinary class, and 100 columns for the largest.
MOST_COLUMNS = 400
MOST_GRADES = 20_000
_BOARDS_IN_A_REQUEST = 4_000  # As many as a full party has count as one large request.


def of_assignment(
    ports: Ports, addresses: Addresses, reader: str, assignment: Assignment, roster: Roster | None
) -> AssignmentResults:
    """From the boards themselves, so it has every guess that was ever acknowledged."""
    names = _pupils(roster) if roster else _takers(ports, assignment)
    _charge(ports, reader, len(names) * len(assignment.numbers))
    puzzles = items.read_puzzles(ports, assignment).values()
    boards = {}
    for player_id in names:
        own = items.read_boards(ports, player_id, assignment)
        boards[player_id] = [own.get(puzzle.id, UNPLAYED) for puzzle in puzzles]
    lexicon = ports.lexicons(assignment.language)
    return {
        **views.linked(addresses, assignment),
        "players": [_player(assignment, id_, name, boards[id_]) for id_, name in names.items()],
        "words": [
            _word(puzzle, [own[place] for own in boards.values()], lexicon)
            for place, puzzle in enumerate(puzzles)
        ],
    }


def gradebook(storage: Storage, reader: str, roster: Roster, cursor: str) -> Gradebook:
    names, class_id = _pupils(roster), roster.group.id
    count = min(MOST_COLUMNS, MOST_GRADES // max(1, len(names)))
    assignments, parties, following = _lessons(storage, class_id, cursor, count)
    _charge(storage, reader, len(names) * (len(assignments) + len(parties)))
    work = {id_: _work_of(storage, id_, assignments) for id_ in names}
    columns = [
        *(_assignment_column(assignment, work) for assignment in assignments),
        *(_party_column(party) for party in parties if party.revealed_rounds),
    ]
    columns.sort(key=lambda column: column[0]["at"])
    return {
        "group_id": class_id,
        "name": roster.group.name,
        "columns": [column for column, _ in columns],
        "pupils": [
            {
                **named_member(id_, name),
                "grades": [grades.get(id_) for _, grades in columns],
                "graded_columns": [at for at, (_, grades) in enumerate(columns) if id_ in grades],
            }
            for id_, name in names.items()
        ],
        "cursor": following,
    }


def _charge(storage: Storage, reader: str, boards: int) -> None:
    RESULTS_ALLOWANCE.spend(storage, reader, 1 + boards // _BOARDS_IN_A_REQUEST)


def _pupils(roster: Roster) -> dict[str, str]:
    return {member.player_id: member.name for member in roster.pupils}


def _takers(storage: Storage, assignment: Assignment) -> dict[str, str]:
    """One who has been forgotten has no work, and so is left out."""
    ids = items.read_takers(storage, assignment)
    found = WORK.find_many(storage, [WORK.key(player_id, assignment.id) for player_id in ids])
    given = {stored.key.id: work.name for stored, work in found}
    names: dict[str, str] = {}
    for player_id in (player_id for player_id in ids if player_id in given):
        names[player_id] = name_among([*names.items()], given[player_id], player_id, MOST_TAKERS)
    return names


def _player(assignment: Assignment, player_id: str, name: str, boards: list[Board]) -> PlayerResult:
    shown: list[AssignedBoard] = [
        {
            "rows": own_rows(board),
            "solved": board.solved_in is not None,
            "late": board.finished and assignment.is_late(rules.finished_ms(board)),
        }
        for board in boards
    ]
    return {
        **named_member(player_id, name),
        "begun": any(board.rows for board in boards),
        "finished": sum(board.finished for board in boards),
        "solved": sum(board["solved"] for board in shown),
        "late": sum(board["late"] for board in shown),
        "boards": shown,
    }


def _word(puzzle: Puzzle, boards: list[Board], lexicon: Lexicon) -> WordResult:
    return {
        "word": puzzle.word,
        "letters": puzzle.letters,
        "clue": puzzle.assigned.clue if puzzle.assigned else None,
        "finished": sum(board.finished for board in boards),
        "solved_in": rules.solved_in(boards),
        "misspellings": [
            {"word": lexicon.spelling(letters), "count": count}
            for letters, count in rules.misspellings(puzzle.letters, boards)
        ],
    }


def _lessons(
    storage: Storage, class_id: str, cursor: str, count: int
) -> tuple[list[Assignment], list[Party], str | None]:
    """The latest so many of both kinds together, and the cursor of any before them."""
    require_cursor(cursor, ENTRY_KEY)
    kinds = (
        kind.items(storage, class_id, after=cursor or None, descending=True)
        for kind in (CLASS_ASSIGNMENTS, CLASS_PARTIES)
    )
    merged = heapq.merge(*kinds, key=lambda item: item.key.sort, reverse=True)
    page = list(islice(merged, count))
    ids = [items.assignment_id_in(item.key.sort) for item in page if CLASS_ASSIGNMENTS.holds(item)]
    return (
        items.read_assignments(storage, ids),
        records.of_class(storage, [item.key.sort for item in page if CLASS_PARTIES.holds(item)]),
        page[-1].key.sort if next(merged, None) else None,
    )


def _work_of(storage: Storage, player_id: str, assignments: list[Assignment]) -> dict[str, Work]:
    """By assignment. One query for a pupil costs far less than a read for each of their grades."""
    if not assignments:
        return {}
    found = WORK.items(storage, player_id, after=min(own.id for own in assignments)[:-1])
    return {stored.key.sort: work for stored, work in WORK.intact(storage, found)}


def _assignment_column(
    assignment: Assignment, work: Mapping[str, Mapping[str, Work]]
) -> tuple[GradebookColumn, dict[str, Grade]]:
    column: GradebookColumn = {
        "kind": "assignment",
        "id": assignment.id,
        "title": assignment.title,
        "at": assignment.set_ms,
        "due_at": assignment.due_ms,
        "word_count": len(assignment.numbers),
    }
    return column, {
        player_id: {"finished": len(own.words), "solved": own.solved, "late": own.late(assignment)}
        for player_id, all_own in work.items()
        if (own := all_own.get(assignment.id))
    }


def _party_column(party: Party) -> tuple[GradebookColumn, dict[str, Grade]]:
    rounds = party.revealed_rounds
    column: GradebookColumn = {
        "kind": "party",
        "id": party.code,
        "title": party.title,
        "at": party.played_ms or party.opened_ms,
        "due_at": None,
        "word_count": rounds,
    }
    return column, {
        m.player_id: {"finished": rounds, "solved": m.solved, "late": 0, "points": m.total}
        for m in party.members
    }
