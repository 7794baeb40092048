"""Setting homework, doing it, and what its teacher learns."""

import csv
import io
import json

import openpyxl
import pytest

from tests.support.classes import Classroom, Homework, Speller, many_words
from wordduel.features.classes import results
from wordduel.game.durations import DAY_MS
from wordduel.platform import restrictions
from wordduel.platform.restrictions import Restrictions


@pytest.fixture
def room(world):
    return Classroom(world, "Anna", "Ben", "Cleo")


def at_home(client):
    waiting = client.http("GET", "/players/me").body["homework"]
    return [(own["title"], own["finished"], own["word_count"]) for own in waiting]


def test_a_pupil_finds_it_at_home_stops_and_goes_on_elsewhere(room):
    anna, homework = room.pupils[0], room.set()
    assert (at_home(anna), at_home(room.teacher)) == ([("Week 1", 0, 3)], [])
    homework.do(anna, owl=0)
    homework.solvers(anna)["because"].miss(2)
    elsewhere = room.sign_in(anna.player_id)
    assert at_home(elsewhere) == [("Week 1", 1, 3)]
    assert len(homework.solvers(elsewhere)["because"].view["rows"]) == 2
    homework.do(elsewhere, because=0, crane=6)
    assert at_home(anna) == []
    [listed] = room.get("/assignments", by=anna)["assignments"]
    assert (listed["finished"], listed["solved"]) == (3, 2)
    assert anna.http("GET", "/players/me/puzzles").body["puzzles"] == []


def test_each_has_an_order_of_their_own_which_stays_and_no_id_gives_the_lists_order(room):
    words = many_words(20)
    homework = room.set(words)
    anna, ben, again = (homework.solvers(room.pupils[n]) for n in (0, 1, 0))
    assert list(anna) == list(again) != list(ben)
    assert sorted(anna) == sorted(words) != sorted(anna, key=lambda word: anna[word].id)
    assert sorted(anna, key=lambda word: anna[word].id) != words


@pytest.mark.parametrize(("clues", "before"), [("shown", "A wise ____."), ("at_reveal", None)])
def test_nothing_gives_a_word_away_until_it_is_finished(room, clues, before):
    anna, ben, _ = room.pupils
    homework = room.set([{"word": "owl", "clue": "A wise owl."}], clues=clues)
    homework.do(ben, owl=0)
    room.world.wait(1)
    solver = homework.solvers(anna)["owl"]
    view = solver.miss()
    assert (view["kind"], view["word_length"], view["clue"]) == ("assigned", 3, before)
    seen = [view, homework.ask(anna).body, anna.http("GET", "/players/me/export").body]
    assert "owl" not in json.dumps(seen)
    assert Speller(anna, f"{solver.id}-again").get().status == 404
    view = solver.solve()
    assert (view["clue"], view["others"], view["solved_in"]) == ("A wise owl.", [], None)


def test_five_tiles_are_checked_against_the_dictionary_and_the_list_and_others_are_not(room):
    solvers = room.set(["crane", "zorbo", "because"]).solvers(room.pupils[0])
    assert solvers["crane"].guess("qqqqq").body["code"] == "not_a_word"
    assert solvers["crane"].guess("zorbo").status == 200
    assert solvers["because"].guess("becuase").body["rows"][0]["marks"] == "GGGAAGG"
    assert solvers["because"].guess("becase").body["code"] == "wrong_length"


def test_practice_has_the_missed_words_as_often_as_one_likes_and_changes_no_result(room):
    anna, homework = room.pupils[0], room.set()
    homework.do(anna, owl=6, crane=1)
    before = homework.results(), room.gradebook()
    for _ in range(2):
        [again] = homework.ask(anna, "POST", "/practice").body["puzzles"]
        solver = Speller(anna, again["puzzle_id"])
        assert (solver.view["rows"], solver.view["reveal"]) == ([], None)
        assert solver.solve(1)["reveal"]["word"] == "owl"
    assert (homework.results(), room.gradebook()) == before
    assert homework.solvers(anna)["owl"].guess("owl", 7).body["code"] == "seat_finished"


def test_work_after_the_due_time_is_taken_and_marked_late_until_the_teacher_moves_it(world, room):
    (anna, ben, _), homework = room.pupils, room.set(due_at=world.now + DAY_MS)
    homework.do(anna, owl=0)
    homework.solvers(ben)["owl"].miss()
    world.wait(2 * DAY_MS)
    homework.do(anna, crane=6)
    homework.do(ben, owl=0)
    assert homework.counts() == {"Anna": (2, 1, 1), "Ben": (1, 1, 1), "Cleo": (0, 0, 0)}
    assert room.gradebook()["Anna"] == [{"finished": 2, "solved": 1, "late": 1}]
    far = homework.ask(room.teacher, "PATCH", body={"due_at": world.now + 300 * DAY_MS})
    assert far.body["message"] == "due_at: it can be put off by half a year at most."
    changed = homework.ask(room.teacher, "PATCH", body={"due_at": None}).body
    assert (changed["title"], changed["due_at"]) == ("Week 1", None)
    assert homework.counts()["Anna"] == (2, 1, 0)


def test_the_results_say_who_has_not_begun_and_which_misspellings_were_commonest(room):
    (anna, ben, _), homework = room.pupils, room.set()
    for pupil, guesses in ((anna, "zzzzzzz becaose becuase because"), (ben, "zzzzzzz becuase")):
        for word in guesses.split():
            homework.solvers(pupil)["because"].guess(word)
    homework.do(room.teacher, because=0)
    found = homework.results()
    assert [(own["name"], own["begun"]) for own in found["players"]] == [
        ("Anna", True),
        ("Ben", True),
        ("Cleo", False),
    ]
    assert [row["letters"] for row in found["players"][1]["boards"][0]["rows"]][1] == "becuase"
    assert found["words"][0] == {
        "word": "because",
        "letters": "because",
        "clue": "for the reason that",
        "finished": 1,
        "solved_in": [0, 0, 0, 1, 0, 0],
        "misspellings": [{"word": "becuase", "count": 2}, {"word": "becaose", "count": 1}],
    }


def test_the_files_tell_a_miss_from_a_word_not_tried_and_keep_text_as_text(world):
    room = Classroom(world, "=1+2", "Ben")
    homework = room.set(title="=SUM(A1)")
    homework.do(room.pupils[0], owl=6, crane=1)

    def rows(client, path):
        text = client.http("GET", path).body.decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text)))

    def sheets(path):
        book = openpyxl.load_workbook(io.BytesIO(room.teacher.http("GET", path).body))
        assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}
        return {sheet.title: list(sheet.values) for sheet in book}

    results_at, gradebook_at = f"/assignments/{homework.id}/results", f"/groups/{room.id}/gradebook"
    _, first, second = rows(room.teacher, f"{results_at}.csv")
    assert first[:9] == ["'=1+2", "2", "1", "0", "", "2", "missed", "", "house crane"]
    assert second[:5] == ["Ben", "0", "0", "0", ""]
    assert sheets(f"{results_at}.xlsx")["Words"][2][:5] == ("crane", 1, 1, 100, 2)
    title = "=SUM(A1) (homework, 2026-12-23, Words: 3)"
    assert rows(room.teacher, f"{gradebook_at}.csv") == [
        ["Name", f"'{title}"],
        ["'=1+2", "1"],
        ["Ben", ""],
    ]
    assert sheets(f"{gradebook_at}.xlsx")["Words finished"][:2] == [("Name", title), ("=1+2", 2)]
    for language in ("fr", "es", "tr", "ru", "pl", "ko"):
        assert len(sheets(f"{gradebook_at}.xlsx?language={language}")) == 4


def test_a_long_gradebook_comes_in_pages_that_leave_nothing_out(world, room, monkeypatch):
    monkeypatch.setattr(results, "MOST_COLUMNS", 2)
    for week in range(5):
        room.set(title=f"Week {week}").do(room.pupils[0], owl=0)
        world.wait(300)
    titles, cursor = [], ""
    while cursor is not None:
        page = room.get(f"/gradebook?cursor={cursor}")
        titles[:0], cursor = [column["title"] for column in page["columns"]], page["cursor"]
        assert None not in page["pupils"][0]["grades"]
    assert titles == [f"Week {week}" for week in range(5)]


@pytest.mark.parametrize(
    ("wish", "message"),
    [
        ({"words": many_words(51)}, "words: An assignment has at most 50 words, and this has 51."),
        ({"words": ["ox"]}, "words: "),
        ({"words": []}, "words: "),
        ({"title": " "}, "title: it cannot be blank."),
        ({"due_at": 1_798_000_000}, "due_at: give a time within a year, in Unix milliseconds."),
        ({"due_at": 10**30}, "due_at: "),
    ],
)
def test_a_bad_assignment_is_refused_with_its_cause(world, wish, message):
    body = {"title": "Week 1", "language": "en", "words": ["owl"]} | wish
    reply = world.guest().http("POST", "/assignments", body)
    assert (reply.status, reply.body["message"][: len(message)]) == (422, message)


def test_an_empty_class_id_does_not_open_homework_to_everyone(room):
    body = {"title": "Week 1", "words": ["owl"], "group_id": ""}
    assert room.teacher.http("POST", "/assignments", body).status == 404


def test_fifty_words_are_taken_and_their_list_can_be_used_again(room):
    entries = [{"word": word, "clue": "é" * 120} for word in many_words(50, 12)]
    assert len(room.set(entries).solvers(room.pupils[0])) == 50
    [used] = room.teacher.http("GET", "/players/me/word-lists").body["lists"]
    assert (used["title"], used["entries"]) == ("Week 1", entries)


def test_without_a_class_it_is_open_to_the_first_200_under_the_names_they_came_with(world):
    homework = Homework(world.guest())
    assert world.http("GET", f"/assignments/{homework.id}/preview").body["word_count"] == 3
    first, *others = (world.guest("Sam") for _ in range(200))
    for client in (homework.teacher, first, first, *others):
        assert homework.ask(client).status == 200
    late = world.guest()
    assert homework.ask(late).body["code"] == "assignment_full"
    assert Speller(late, homework.solvers(first)["owl"].id).guess("owl", 1).status == 404
    homework.do(first, owl=0)
    first.http("PATCH", "/players/me", {"name": "The next child"})
    others[0].http("DELETE", "/players/me")
    counts = homework.counts()
    assert (len(counts), counts["Sam"], counts["Sam 2"]) == (199, (1, 1, 0), (0, 0, 0))
    assert (at_home(first), at_home(homework.teacher)) == ([("Week 1", 1, 3)], [])
    assert homework.teacher.http("GET", "/players/me/assignments").body["assignments"][0]["made"]


def test_a_word_that_the_operator_blocks_is_left_out_and_the_rest_can_be_played(world, room):
    homework = room.set()
    restrictions.change(world.ports, lambda old: Restrictions(words={"en": ("crane",)}))
    assert sorted(homework.solvers(room.pupils[0])) == ["because", "owl"]


def test_results_last_a_year_from_the_due_time(world, room):
    homework = room.set(due_at=world.now + 20 * DAY_MS)
    homework.do(room.pupils[0], owl=0)
    for days in (200, 184):
        world.wait(days * DAY_MS)
        room.get()
    assert homework.counts()["Anna"] == (1, 1, 0)
    world.wait(2 * DAY_MS)
    assert homework.ask(room.teacher, path="/results").status == 404
    assert room.get("/gradebook")["columns"] == []
