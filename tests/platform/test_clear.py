"""A body with `clear`, in which a null or an empty list counts as left out."""

import pytest

from tests.support.pushes import Browser
from wordduel.game.durations import DAY_MS

SUBSCRIPTIONS = "/players/me/push-subscriptions"


@pytest.fixture
def ada(world):
    return world.guest("Ada")


@pytest.mark.parametrize("clear", [None, []])
def test_a_party_whose_words_were_never_set_has_the_games_own(ada, clear):
    reply = ada.http("POST", "/parties", {"words": [], "rounds": None, "clear": clear})
    assert (reply.body["options"]["rounds"], reply.body["options"]["list_size"]) == (5, 0)


def test_without_it_an_empty_list_of_words_is_still_a_mistake(ada):
    assert ada.http("POST", "/parties", {"words": []}).status == 422


def test_false_and_zero_are_not_left_out(ada):
    assert ada.http("PATCH", "/players/me", {"listed": False, "clear": []}).body["listed"] is False
    assert ada.http("POST", "/parties", {"rounds": 0, "clear": []}).status == 422


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        ({"due_at": None, "clear": None}, True),
        ({"due_at": None, "clear": []}, True),
        ({"due_at": None, "clear": ["due_at"]}, False),
        ({"clear": ["due_at"]}, False),
        ({"due_at": None}, False),
    ],
)
def test_a_due_time_goes_only_when_that_is_meant(world, ada, change, is_kept):
    due_at = world.now + DAY_MS
    made = ada.http("POST", "/assignments", {"title": "One", "words": ["owl"], "due_at": due_at})
    path = f"/assignments/{made.body['assignment_id']}"
    changed = ada.http("PATCH", path, {"title": "Two", **change}).body
    assert (changed["title"], changed["due_at"]) == ("Two", due_at if is_kept else None)


@pytest.mark.parametrize(
    ("change", "kinds"),
    [
        ({"kinds": [], "clear": []}, ["turn"]),
        ({"kinds": None, "clear": ["kinds"]}, []),
        ({"kinds": []}, []),
    ],
)
def test_a_list_is_emptied_only_when_that_is_meant(ada, change, kinds):
    subscription = Browser().subscription
    ada.http("POST", SUBSCRIPTIONS, subscription | {"kinds": ["turn"]})
    assert ada.http("POST", SUBSCRIPTIONS, subscription | change).body["kinds"] == kinds


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"clear": ["wordz"]}, "clear: name only optional fields (language, rounds, "),
        ({"clear": [["words"]]}, "clear: name only optional fields"),
        ({"clear": "words"}, "clear: "),
        ({"clear": ["title"], "title": "4B"}, "title: give it or clear it, not both."),
        ({"clear": [], "wordz": None}, "wordz: "),
    ],
)
def test_a_mistake_is_named(ada, body, message):
    reply = ada.http("POST", "/parties", body)
    assert reply.status == 422
    assert reply.body["message"].startswith(message)
