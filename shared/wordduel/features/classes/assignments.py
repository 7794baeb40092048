"""Setting an assignment, opening it, changing it, and practising its words."""

from contextlib import suppress
from dataclasses import dataclass, replace

from wordduel.features.classes import items
from wordduel.features.classes.consumers import HOMEWORK_SET, HomeworkSet
from wordduel.features.classes.items import (
    ASSIGNMENTS,
    CLASS_ASSIGNMENTS,
    TAKERS,
    WORK,
    Entry,
    Takers,
)
from wordduel.features.classes.rules.assignment import (
    MOST_TAKERS,
    RESULTS_LIFE_MS,
    Assignment,
    Work,
    is_missed,
)
from wordduel.features.groups import membership, upkeep
from wordduel.features.groups.items import class_ids_of
from wordduel.features.groups.rules.roster import Roster
from wordduel.features.parties.given_words import GivenWords
from wordduel.features.puzzles.items import AGAIN, BOARDS, PUZZLES, challenge_id
from wordduel.features.puzzles.rules import Assigned, Puzzle
from wordduel.game.board import Board
from wordduel.game.refusal import Refusal
from wordduel.platform import bounds, restrictions
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.codes import make_code
from wordduel.platform.events import EVENT_LIFE_MS
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.repository import Stored
from wordduel.platform.store import Put
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests
from wordduel.players.guests import Guest
from wordduel.players.ownership import delete_all
from wordduel_words import WORD_LENGTH

# Each writes up to fifty puzzles, and also pays for deleting them and for notifying a class.
SETTING = Allowance(
    "assignments", Rate(60, 60_000), bounds.CHANGES, 20 * bounds.PUSHES_FOR_A_CHANGE
)
TAKING = Allowance("homework", Rate(60, 10_000), bounds.CHANGES, 2 * bounds.PUSHES_FOR_A_CHANGE)

_LONGEST_PAUSE_MS = 1000  # A whole class can follow a link within seconds.


@dataclass(frozen=True, slots=True)
class Terms:
    class_id: str | None
    due_ms: int | None
    holds_clues: bool


class AssignedWords:
    """The puzzles' `Assigner`."""

    def is_assigned_to(self, storage: Storage, guest: Guest, puzzle: Puzzle) -> bool:
        assigned, player_id = puzzle.assigned, guest.player_id
        assert assigned is not None
        if puzzle.id.endswith(AGAIN):  # Any sooner, practice would give the word away.
            first_try = BOARDS.read(storage, player_id, puzzle.id.removesuffix(AGAIN))
            if not is_missed(first_try.value):
                return False
        if assigned.class_id:
            return assigned.class_id in class_ids_of(guest)
        return WORK.read(storage, player_id, assigned.assignment_id).value is not None

    def marking(self, storage: Storage, player_id: str, puzzle: Puzzle, board: Board) -> list[Put]:
        assert puzzle.assigned is not None
        stored = WORK.read(storage, player_id, puzzle.assigned.assignment_id)
        work = (stored.value or Work()).counting(items.number_in(puzzle.id), board)
        return [stored.put(work, puzzle.expires_ms)]


def make(ports: Ports, guest: Guest, given: GivenWords, terms: Terms) -> Assignment:
    now_ms, player_id = ports.clock.now_ms(), guest.player_id
    if terms.class_id is not None:
        upkeep.note_use(ports, membership.find_taught(ports, guest, terms.class_id)[0].group)
    title = _required(given.title)
    _require_sensible(terms.due_ms, now_ms, now_ms + RESULTS_LIFE_MS)
    restrictions.read(ports).require_unpaused()
    SETTING.spend(ports, player_id)
    count = len(given.spellings)
    assignment = Assignment(
        id=challenge_id(now_ms, ports.rng.randbytes(8).hex()),
        title=title,
        language=given.language,
        maker=player_id,
        class_id=terms.class_id,
        numbers=tuple(ports.rng.sample(range(count), count)),
        set_ms=now_ms,
        due_ms=terms.due_ms,
        expires_ms=max(now_ms, terms.due_ms or 0) + RESULTS_LIFE_MS,
    )
    id_, expires_ms = assignment.id, assignment.expires_ms
    puts = [ASSIGNMENTS.empty(id_).put(assignment, expires_ms), _listing(assignment)]
    puts += [
        PUZZLES.empty(p.id).put(p, expires_ms) for p in _puzzles(ports, assignment, given, terms)
    ]
    puts += given.keeping(player_id, now_ms, make_code(ports.rng))
    if terms.class_id:
        event = HomeworkSet(id_, terms.class_id, now_ms)
        puts.append(HOMEWORK_SET.empty(id_).put(event, now_ms + EVENT_LIFE_MS))
    for _ in attempts(ports):
        # Written too, so that a forgetting or a class's deletion which is under way starts again.
        stored, guest = guests.require(ports, player_id)
        if terms.class_id and terms.class_id not in class_ids_of(guest):
            raise _not_found()
        if try_write(ports, *puts, *guests.saving(ports, stored, guest.established_at(now_ms))):
            return assignment
    raise Contended


def open_as(storage: Storage, guest: Guest, assignment_id: str) -> tuple[Assignment, bool]:
    """And whether they may see its results. Without a class, this takes one of its places."""
    assignment, roster = _find(storage, guest, assignment_id)
    is_teacher = _is_teacher(guest, assignment, roster)
    if roster is None and not is_teacher:
        _take(storage, guest.player_id, assignment)
    return assignment, is_teacher


def find_taught(
    storage: Storage, guest: Guest, assignment_id: str
) -> tuple[Assignment, Roster | None]:
    assignment, roster = _find(storage, guest, assignment_id)
    if not _is_teacher(guest, assignment, roster):
        raise _not_found()
    return assignment, roster


def find_open(storage: Storage, assignment_id: str) -> Assignment:
    """One without a class."""
    assignment = items.find_assignment(storage, assignment_id)
    if assignment is None or assignment.class_id:
        raise _not_found()
    return assignment


def change(
    storage: Storage, before: Assignment, title: str | None, due_ms: int | None
) -> Assignment:
    title = _required(title)
    if due_ms != before.due_ms:
        _require_sensible(due_ms, before.set_ms, before.expires_ms)
        if due_ms and due_ms > before.expires_ms - RESULTS_LIFE_MS // 2:  # Its expiry cannot move.
            raise Refusal("invalid", "due_at: it can be put off by half a year at most.")
    key = ASSIGNMENTS.key(before.id)
    ASSIGNMENTS.update_each(storage, [key], lambda own: replace(own, title=title, due_ms=due_ms))
    return replace(before, title=title, due_ms=due_ms)


def begin_practice(storage: Storage, player_id: str, assignment: Assignment) -> list[str]:
    """The ids under which to play the words that they missed, each on an empty board."""
    TAKING.spend(storage, player_id)
    boards = items.read_boards(storage, player_id, assignment)
    ids = items.puzzle_ids_for(assignment, player_id)
    again = [id_ + AGAIN for id_ in ids if is_missed(boards.get(id_))]
    delete_all(storage, [BOARDS.key(player_id, id_) for id_ in again if id_ in boards])
    return again


def _required(title: str | None) -> str:
    if not title:
        raise Refusal("invalid", "title: it cannot be blank.")
    return title


def _find(storage: Storage, guest: Guest, assignment_id: str) -> tuple[Assignment, Roster | None]:
    assignment = items.find_assignment(storage, assignment_id)
    if assignment and assignment.class_id:
        with suppress(Refusal):  # Its words would tell a stranger that the id is good.
            return assignment, membership.find_own(storage, guest, assignment.class_id)[1]
    elif assignment and not guest.card:
        return assignment, None
    raise _not_found()


def _is_teacher(guest: Guest, assignment: Assignment, roster: Roster | None) -> bool:
    """A class's results stay with the class, and do not go with a teacher who has left it."""
    return roster.is_owner(guest.player_id) if roster else assignment.maker == guest.player_id


def _take(storage: Storage, player_id: str, assignment: Assignment) -> None:
    for attempt in attempts(storage, _LONGEST_PAUSE_MS):
        if (work := WORK.read(storage, player_id, assignment.id)).value:
            return
        if not attempt:
            TAKING.spend(storage, player_id)
        stored_guest, guest = guests.require(storage, player_id)
        kept = guests.saving(storage, stored_guest, guest.established_at(storage.clock.now_ms()))
        # Last, since anyone else who comes between this and the write makes it fail.
        stored = TAKERS.read(storage, assignment.id)
        takers = tuple(dict.fromkeys([*(stored.value or Takers()).player_ids, player_id]))
        if len(takers) > MOST_TAKERS:
            message = f"This assignment is full: it is open to the first {MOST_TAKERS} players."
            raise Refusal("assignment_full", message)
        if try_write(
            storage,
            stored.put(Takers(takers), assignment.expires_ms),
            work.put(Work(guest.name), assignment.expires_ms),
            *kept,
        ):
            return
    raise Contended


def _listing(assignment: Assignment) -> Put:
    """How it is found again: by its class, or else among its maker's own work."""
    if assignment.class_id:
        place = Stored(CLASS_ASSIGNMENTS, items.entry_key(assignment.class_id, assignment))
        return place.put(Entry(assignment.id), assignment.expires_ms)
    return WORK.empty(assignment.maker, assignment.id).put(Work(), assignment.expires_ms)


def _puzzles(ports: Ports, assignment: Assignment, given: GivenWords, terms: Terms) -> list[Puzzle]:
    lexicon = ports.lexicons(given.language)
    fives = (tiles for tiles in given.spellings if len(tiles) == WORD_LENGTH)
    unlisted = tuple(tiles for tiles in fives if not lexicon.accepts(tiles))
    return [
        Puzzle(
            items.puzzle_id(assignment.id, number),
            "assigned",
            given.language,
            word=word,
            letters=tiles,
            salt=ports.rng.randbytes(16).hex(),
            expires_ms=assignment.expires_ms,
            assigned=Assigned(
                assignment.id,
                assignment.class_id,
                given.clues.get(tiles),
                terms.holds_clues,
                unlisted if len(tiles) == WORD_LENGTH else (),
            ),
        )
        for number, (tiles, word) in zip(assignment.numbers, given.spellings.items(), strict=True)
    ]


def _require_sensible(due_ms: int | None, set_ms: int, latest_ms: int) -> None:
    """One that has just passed is allowed, but one in seconds is told from one in milliseconds."""
    if due_ms is not None and not set_ms - RESULTS_LIFE_MS < due_ms <= latest_ms:
        raise Refusal("invalid", "due_at: give a time within a year, in Unix milliseconds.")


def _not_found() -> Refusal:
    return Refusal("not_found", "You have no assignment with this id.")
