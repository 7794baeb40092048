import json
import unicodedata
from pathlib import Path

import pytest

from wordduel.players.names import checked_name
from wordduel_words import codes
from wordduel_words.made_up_names import read_names

CASES = (Path(__file__).parent.parent / "words/names.jsonl").read_text("utf-8").splitlines()
FAMILY = "👩‍👩‍👧"


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def room_of(world, *names, **options):
    clients = [world.guest(name) for name in names]
    code = clients[0].open_room(**options)
    for client in clients:
        client.join(code)
    return clients


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in CASES], ids=lambda case: case["kind"]
)
def test_a_sample_name_is_accepted_or_refused(world, case):
    reply = world.http("POST", "/players", {"name": case["name"]})
    assert reply.status == (201 if case["accepted"] else 422)


@pytest.mark.parametrize(
    "name",
    [
        decomposed("ệ" * 20),
        decomposed("Nguyễn Thị Phượng"),
        "ประสิทธิ์ ศรีสวัสดิ์วงศ์",
        "ശ്രീലക്ഷ്മി രാധാകൃഷ്ണൻ",
        FAMILY * 8,
        "a" + "\u0301" * 19,
        "\uf8ff",
    ],
)
def test_length_goes_by_what_a_reader_counts_and_the_name_is_kept_as_typed(world, name):
    assert world.guest(name).identity["name"] == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (decomposed("é" * 21), "1 to 20 characters"),
        ("fuck" * 500, "1 to 20 characters"),
        (FAMILY * 9, "150 bytes"),
        ("a" + "\u0301" * 500, "150 bytes"),
        ("a" + "\u0301" * 21, "marks"),
        ("\u3164 \u2800\ufe0f\U000e0041\U000e0fff", "seen"),
        ("\U0001d159", "seen"),
        ("merde", "Obscenity"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(world, name, cause):
    assert cause in world.http("POST", "/players", {"name": name}).body["detail"]


@pytest.mark.parametrize(
    ("language", "header", "expected"),
    [
        *((code, "fr", code) for code in codes()),
        (None, "zz, ru;q=0.8", "ru"),
        ("zz", "pl", "pl"),
        (None, "", "en"),
    ],
)
def test_a_made_up_name_is_in_the_players_language(world, language, header, expected):
    headers = {"accept-language": header}
    for _ in range(5):  # Some words are in several languages.
        reply = world.http("POST", "/players", {"language": language}, headers=headers)
        assert reply.body["name"].split()[0] in read_names(expected).players


def test_bots_are_named_in_the_rooms_language_and_follow_it(world):
    [ada] = world.lobby(1, language="ru")
    for _ in range(5):
        ada.send("addbot")
    assert len(set(ada.column("name")) & set(read_names("ru").bots)) == 5
    ada.send("configure", options={"language": "ko"})
    korean = ada.column("name")
    assert len(set(korean) & set(read_names("ko").bots)) == 5
    ada.send("configure", options={"rounds": 1})
    assert ada.column("name") == korean


def test_namesakes_are_numbered_in_seats_and_among_watchers(world):
    first, second, _ = room_of(world, "Zoé", "ZOÉ", decomposed("Zoé\u200b"))
    world.guest("Zoé").watch(first.code)
    assert first.column("name") == ["Zoé", "ZOÉ 2", decomposed("Zoé\u200b 3")]
    assert [watcher["name"] for watcher in first.room["watching"]] == ["Zoé 4"]
    assert second.http("GET", "/players/me").body["name"] == "ZOÉ"


def test_a_number_is_kept_until_its_owner_takes_another_name(world):
    ada, first, second = room_of(world, "Ada", "Sam", "Sam")
    first.come_back()
    assert ada.column("name") == ["Ada", "Sam", "Sam 2"]
    first.send("leave")
    second.hang_up()
    second.come_back()
    second.join()
    assert ada.column("name") == ["Ada", "Sam 2"]
    second.http("PATCH", "/players/me", {"name": "Ada"})
    second.come_back()
    assert ada.column("name") == ["Ada", "Ada 2"]


def test_a_watcher_takes_their_number_to_their_seat(world):
    sam, bo = room_of(world, "Sam", "Bo", seats=2)
    world.guest("Sam").watch(sam.code, wants_seat=True)
    bo.send("leave")
    assert sam.column("name") == ["Sam", "Sam 2"]


def test_namesakes_are_numbered_in_a_quick_match(world):
    first, second = world.guest("Sam"), world.guest("Sam")
    first.quick_match()
    second.quick_match()
    first.join()
    assert first.column("name") == ["Sam", "Sam 2"]


def test_a_bot_and_a_person_never_share_a_name(world):
    [ada] = world.lobby(1)
    for name in read_names("en").bots:
        world.guest(name).watch(ada.code)
    ada.send("addbot")
    name = ada.column("name")[1].removesuffix(" 2")
    world.guest(name).join(ada.code)
    assert ada.column("name")[1:] == [f"{name} 2", f"{name} 3"]


def test_the_record_has_the_names_that_were_shown(world):
    first, _ = room_of(world, "Sam", "Sam", rounds=1)
    first.send("start")
    world.wait_for(first, "finished")
    record = first.http("GET", f"/matches/{first.room['match_id']}").body
    assert [standing["name"] for standing in record["result"]["standings"]] == ["Sam", "Sam 2"]


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("Maximiliana Wolfgang", "Maximiliana Wolfga"),
        (decomposed("é" * 20), decomposed("é" * 18)),
        ("लक्ष्मीनारायण त्रिपाठी", "लक्ष्मीनारायण त्रिपाठी"),
        ("a" + "🇫🇷" * 18, "a" + "🇫🇷" * 17),
        (FAMILY * 8 + "ab🦊", FAMILY * 8 + "ab"),
    ],
    ids=range(5),
)
def test_a_number_fits_within_the_limits_and_splits_no_character(world, name, kept):
    first, _ = room_of(world, name, name)
    assert checked_name(first.column("name")[1]) == f"{kept} 2"
