"""Routes for assignments, and for a class's gradebook."""

from wordduel.features.classes import assignments, results, views
from wordduel.features.classes.assignments import Terms
from wordduel.features.classes.erasing import Eraser, Forget
from wordduel.features.classes.models import (
    AssignmentBasics,
    AssignmentChange,
    AssignmentId,
    AssignmentPage,
    AssignmentResults,
    AssignmentView,
    Gradebook,
    GradebookCsvQuery,
    GradebookSheetQuery,
    LinkedAssignment,
    NewAssignment,
    Practice,
)
from wordduel.features.classes.spreadsheets import AssignmentTables, GradebookTables
from wordduel.features.groups import membership
from wordduel.features.groups.membership import EDITING
from wordduel.features.groups.models import GroupId
from wordduel.features.parties import given_words
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.routes import Addresses, Download, PageQuery, Request, Routes
from wordduel.platform.spreadsheets import CSV, XLSX, CsvQuery, SheetQuery, as_csv, as_xlsx
from wordduel.platform.venues.directory import Venues
from wordduel.players.guests import Guest
from wordduel_words.own_words import LIST_LIMIT_BYTES

routes = Routes()


@routes.add(
    "POST",
    "/assignments",
    status=201,
    also=[404],
    body_limit_bytes=LIST_LIMIT_BYTES,
    throttle="puzzles",
)
def create_assignment(
    ports: Ports, addresses: Addresses, request: Request, guest: Guest, body: NewAssignment
) -> LinkedAssignment:
    """Set homework

    An unusable word is `invalid`. The assignment and its results last a year from its due time, or
    from now if it has none.
    """
    given = given_words.checked(ports, body.language or request.language, body.words, body.title)
    terms = Terms(body.group_id, body.due_at, holds_clues=body.clues == "at_reveal")
    return views.linked(addresses, assignments.make(ports, guest, given, terms))


@routes.add("GET", "/assignments/{assignment_id}/preview", public=True)
def preview_assignment(storage: Storage, assignment_id: AssignmentId) -> AssignmentBasics:
    """What an assignment's link leads to, without taking a place in it

    A class's assignment is 404 here.
    """
    return views.basics(assignments.find_open(storage, assignment_id))


@routes.add("GET", "/assignments/{assignment_id}", also=[409], for_cards=True)
def get_assignment(
    storage: Storage, addresses: Addresses, guest: Guest, assignment_id: AssignmentId
) -> AssignmentView:
    """Open an assignment

    Play its words by the puzzles' routes. If it has no class, opening it takes one of its 200
    places, under the name that the caller has now: ask for their name first.
    """
    assignment, is_teacher = assignments.open_as(storage, guest, assignment_id)
    return views.assignment_view(storage, addresses, assignment, guest.player_id, is_teacher)


@routes.add("POST", "/assignments/{assignment_id}/practice", also=[409], for_cards=True)
def practise_assignment(storage: Storage, guest: Guest, assignment_id: AssignmentId) -> Practice:
    """Begin to practise the words that I missed

    Each is a puzzle with an id of its own. Asking again empties their boards again.
    """
    assignment, _ = assignments.open_as(storage, guest, assignment_id)
    ids = assignments.begin_practice(storage, guest.player_id, assignment)
    return {"puzzles": [{"puzzle_id": id_, "finished": False, "solved": False} for id_ in ids]}


@routes.add("PATCH", "/assignments/{assignment_id}")
def update_assignment(
    storage: Storage,
    addresses: Addresses,
    guest: Guest,
    assignment_id: AssignmentId,
    body: AssignmentChange,
) -> LinkedAssignment:
    """Change the title or the due time of an assignment that I teach"""
    before, _ = assignments.find_taught(storage, guest, assignment_id)
    if body.title is None and "due_at" not in body.model_fields_set:
        raise Refusal("invalid", "title: give it, or due_at.")
    title = before.title if body.title is None else given_words.checked_title(body.title)
    due_ms = body.due_at if "due_at" in body.model_fields_set else before.due_ms
    EDITING.spend(storage, guest.player_id)
    return views.linked(addresses, assignments.change(storage, before, title, due_ms))


@routes.add("DELETE", "/assignments/{assignment_id}", status=204, is_slow=True)
def delete_assignment(
    ports: Ports, venues: Venues, forget: Forget, guest: Guest, assignment_id: AssignmentId
) -> None:
    """Delete an assignment that I teach, with everyone's work

    After a 503, repeat the request.
    """
    assignment, _ = assignments.find_taught(ports, guest, assignment_id)
    Eraser(ports, venues, forget).assignment(assignment)


@routes.add("GET", "/assignments/{assignment_id}/results", is_slow=True)
def get_assignment_results(
    ports: Ports, addresses: Addresses, guest: Guest, assignment_id: AssignmentId
) -> AssignmentResults:
    """Everyone's work at an assignment

    For its class's teachers, or for its maker if it has no class. Anyone else gets 404.
    """
    return _results(ports, addresses, guest, assignment_id)


@routes.add("GET", "/assignments/{assignment_id}/results.csv", media_type=CSV, is_slow=True)
def get_assignment_csv(
    ports: Ports,
    addresses: Addresses,
    request: Request,
    guest: Guest,
    assignment_id: AssignmentId,
    query: CsvQuery,
) -> Download:
    """An assignment's results as CSV, with a row for each player

    It is written as a party's is.
    """
    found = _results(ports, addresses, guest, assignment_id)
    table = AssignmentTables(found, query.language or request.language).overview()
    return Download("wordduel-homework.csv", as_csv(table, query.separator))


@routes.add("GET", "/assignments/{assignment_id}/results.xlsx", media_type=XLSX, is_slow=True)
def get_assignment_xlsx(
    ports: Ports,
    addresses: Addresses,
    request: Request,
    guest: Guest,
    assignment_id: AssignmentId,
    query: SheetQuery,
) -> Download:
    """An assignment's results as an Excel workbook

    It has three sheets: pupils, words and guesses.
    """
    found = _results(ports, addresses, guest, assignment_id)
    sheets = AssignmentTables(found, query.language or request.language).sheets()
    return Download("wordduel-homework.xlsx", as_xlsx(sheets))


@routes.add("GET", "/players/me/assignments", for_cards=True)
def list_assignments(storage: Storage, guest: Guest, query: PageQuery) -> AssignmentPage:
    """The assignments without a class that I made or opened, newest first

    A page can be empty although more follow.
    """
    return views.own_page(storage, guest.player_id, query.cursor)


@routes.add("GET", "/groups/{group_id}/assignments", for_cards=True)
def list_class_assignments(
    storage: Storage, guest: Guest, group_id: GroupId, query: PageQuery
) -> AssignmentPage:
    """A class's assignments, newest first, with my own progress"""
    membership.find_own(storage, guest, group_id)
    return views.class_page(storage, guest.player_id, group_id, query.cursor)


@routes.add("GET", "/groups/{group_id}/gradebook", is_slow=True)
def get_gradebook(storage: Storage, guest: Guest, group_id: GroupId, query: PageQuery) -> Gradebook:
    """Each pupil's result in each assignment and party of a class that I teach"""
    _, roster = membership.find_taught(storage, guest, group_id)
    return results.gradebook(storage, guest.player_id, roster, query.cursor)


@routes.add("GET", "/groups/{group_id}/gradebook.csv", media_type=CSV, is_slow=True)
def get_gradebook_csv(
    storage: Storage, request: Request, guest: Guest, group_id: GroupId, query: GradebookCsvQuery
) -> Download:
    """One page of a gradebook as CSV: the words that each pupil found"""
    table = _gradebook_tables(storage, request, guest, group_id, query).table()
    return Download("wordduel-gradebook.csv", as_csv(table, query.separator))


@routes.add("GET", "/groups/{group_id}/gradebook.xlsx", media_type=XLSX, is_slow=True)
def get_gradebook_xlsx(
    storage: Storage, request: Request, guest: Guest, group_id: GroupId, query: GradebookSheetQuery
) -> Download:
    """One page of a gradebook as an Excel workbook

    It has four sheets: words found, words finished, words late, and parties' points.
    """
    sheets = _gradebook_tables(storage, request, guest, group_id, query).sheets()
    return Download("wordduel-gradebook.xlsx", as_xlsx(sheets))


def _results(
    ports: Ports, addresses: Addresses, guest: Guest, assignment_id: str
) -> AssignmentResults:
    assignment, roster = assignments.find_taught(ports, guest, assignment_id)
    return results.of_assignment(ports, addresses, guest.player_id, assignment, roster)


def _gradebook_tables(
    storage: Storage,
    request: Request,
    guest: Guest,
    class_id: str,
    query: GradebookSheetQuery | GradebookCsvQuery,
) -> GradebookTables:
    _, roster = membership.find_taught(storage, guest, class_id)
    gradebook = results.gradebook(storage, guest.player_id, roster, query.cursor)
    return GradebookTables(gradebook, query.language or request.language, roster.group.time_zone)
