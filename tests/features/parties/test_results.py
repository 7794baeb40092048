"""What is left of a party: results, files, records, reviews and word lists."""

import csv
import io

import openpyxl
import pytest

from tests.support.parties import Attendee, begin_round, gathered, joined, playing
from wordduel.features.parties import personal_data as parties_data
from wordduel.game.durations import DAY_MS

AWKWARD = ["=1+2", "+1", "-a", "@SUM(A1)", "{=1+2}", "007", "1/2", "a;=1+2", "http://a.bc", "Зоя"]


@pytest.fixture
def party(world):
    """Two rounds of three: Ada solved both, Bob failed one and slept through the other."""
    host, ada, bob = playing(world, rounds=3, words=["élève", "glorp", "crane"], language="en")
    ada.guess("house")
    ada.solve()
    bob.guess("slate")
    host.send("end_round")
    begin_round(host)
    ada.solve()
    host.send("end_round")
    begin_round(host)
    ada.guess("mount")
    return host, ada, bob


def words_of(host):
    return [word for _, word in host.stored.words]


def cells(data, delimiter=","):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def test_the_host_alone_gets_the_letters_of_the_revealed_rounds(party):
    host, ada, _ = party
    results = host.results()
    assert [(own["name"], own["total"]) for own in results["standings"]] == [
        ("Player 0", 140),
        ("Player 1", 0),
    ]
    first, second = results["rounds"]
    assert [first["word"], second["word"]] == words_of(host)[:2]
    assert [(board["rows"][0]["letters"], board["points"]) for board in first["boards"]] == [
        ("house", 65),
        ("slate", 0),
    ]
    assert (first["tried"], first["solved_in"], second["tried"]) == (2, [0, 1, 0, 0, 0, 0], 1)
    assert words_of(host)[2] not in str(results)
    assert "mount" not in str(results)
    for ending in ("", ".csv", ".xlsx"):
        assert ada.results(ending)["code"] == "not_found"


def test_the_csv_file_has_a_row_for_each_player(party):
    host, _, _ = party
    one, two, _ = words_of(host)
    assert cells(host.results(".csv")) == [
        [
            *("Rank", "Name", "Total", "Words found", f"Points 1 ({one})", f"Points 2 ({two})"),
            *(f"Guesses 1 ({one})", f"Guesses 2 ({two})"),
        ],
        ["1", "Player 0", "140", "2", "65", "75", f"house {one}", two],
        ["2", "Player 1", "0", "0", "0", "", "slate", ""],
    ]
    russian = cells(host.results(".csv?language=ru&separator=semicolon"), ";")
    assert russian[0][:2] == ["Место", "Имя"]
    headers = host.http("GET", f"/parties/{host.code}/results.csv").headers
    assert headers["content-disposition"] == f'attachment; filename="wordduel-{host.code}.csv"'


def test_the_workbook_has_standings_words_and_guesses(party):
    host, _, _ = party
    one, two, _ = words_of(host)
    book = openpyxl.load_workbook(io.BytesIO(host.results(".xlsx")))
    rows = {sheet.title: list(sheet.values)[1:] for sheet in book}
    assert rows["Standings"] == [(1, "Player 0", 140, 2, 65, 75), (2, "Player 1", 0, 0, 0, None)]
    assert rows["Words"] == [(1, one, 2, 1, 50, 2, None), (2, two, 1, 1, 100, 1, None)]
    assert [row[:7] for row in rows["Guesses"]] == [
        ("Player 0", 1, one, 65, 2, "house", one),
        ("Player 0", 2, two, 75, 1, two, None),
        ("Player 1", 1, one, 0, None, "slate", None),
    ]


@pytest.mark.parametrize("language", ["en", "fr", "es", "tr", "ru", "pl", "ko"])
def test_a_workbook_can_be_had_in_every_language_before_any_round(world, language):
    [host] = gathered(world, 0)
    book = openpyxl.load_workbook(io.BytesIO(host.results(f".xlsx?language={language}")))
    assert (book.sheetnames[0] == "Standings") == (language == "en")


def test_names_stay_text_in_both_files(world):
    [host] = gathered(world, 0)
    for name in AWKWARD:
        joined(host, name)
    sheet = openpyxl.load_workbook(io.BytesIO(host.results(".xlsx"))).worksheets[0]
    names = [(cell.value, cell.data_type, cell.hyperlink) for cell in sheet["B"][1:]]
    assert names == [(name, "s", None) for name in AWKWARD]
    assert [row[1] for row in cells(host.results(".csv"))[1:]] == [
        *("'=1+2", "'+1", "'-a", "'@SUM(A1)", "{=1+2}", "'007", "'1/2", "a;'=1+2"),
        *("http://a.bc", "Зоя"),
    ]


@pytest.mark.parametrize(
    "name", ["May 2", "2 June", "Mar-5", "TRUE", "Faux", "ИСТИНА", "5월 2일", "1 pm", "1e5", "#N/A"]
)
def test_what_excel_would_convert_stays_text_in_the_csv_file(world, name):
    host, ada = playing(world, 1, words=["crane"])
    for other in (name, "May", "Sam 2", "Truman"):
        joined(host, other)
    ada.guess("false")
    host.send("end_round")
    _, first, *others = cells(host.results(".csv"))
    assert first[-1] == "'false"
    assert [row[1] for row in others] == [f"'{name}", "May", "Sam 2", "Truman"]


def test_a_player_has_their_own_revealed_rounds_with_a_review(party):
    host, ada, bob = party
    [record] = ada.http("GET", "/players/me/joined-parties").body["parties"]
    assert record == ada.http("GET", f"/parties/{host.code}/record").body
    assert (record["standing"]["rank"], [r["points"] for r in record["rounds"]]) == (1, [65, 75])
    assert [round_["word"] for round_ in record["rounds"]] == words_of(host)[:2]
    assert "slate" not in str(record)
    analysis = bob.http("GET", f"/parties/{host.code}/analysis").body
    assert [[move["word"] for move in r["moves"]] for r in analysis["rounds"]] == [["slate"], []]

    def tried(round_):
        body = {"round": round_, "row": 1, "word": "audio"}
        return ada.http("POST", f"/parties/{host.code}/tries", body)

    assert (tried(2).body["letters"], tried(3).status) == ("audio", 422)
    for path in ("record", "analysis"):
        assert host.http("GET", f"/parties/{host.code}/{path}").status == 404


def test_a_guess_that_only_the_hosts_list_has_can_be_reviewed(world):
    host, ada = playing(world, 1, words=["zorbs", "glorp"])
    ada.guess("zorbs" if host.hidden == "glorp" else "glorp")
    ada.solve()
    [round_] = ada.http("GET", f"/parties/{host.code}/analysis").body["rounds"]
    assert {move["word"] for move in round_["moves"]} == {"zorbs", "glorp"}


def test_another_of_the_hosts_words_can_be_tried_in_a_review(world):
    host, ada = playing(world, 1, words=["zorbs", "glorp"], rounds=1)
    ada.solve()
    other = "zorbs" if host.hidden == "glorp" else "glorp"
    tries = [{"round": 1, "row": 1, "word": word} for word in (other, "zzzzz")]
    accepted, refused = (ada.http("POST", f"/parties/{host.code}/tries", t).body for t in tries)
    assert (accepted["letters"], refused["code"]) == (other, "not_a_word")


def test_unplayed_parties_are_listed_for_30_days_and_their_words_for_a_year(world):
    host, codes = Attendee.new(world), []
    for words in [["crane", "Élève"], ["slate"], ["élève", "crane"], *[None] * 19]:
        codes.insert(0, host.open_party(words=words))
        world.wait(1000)
    first = host.http("GET", "/players/me/parties").body
    last = host.http("GET", f"/players/me/parties?cursor={first['cursor']}").body
    assert [own["code"] for own in first["parties"] + last["parties"]] == codes
    assert (last["cursor"], host.http("GET", "/players/me/parties?cursor=x").status) == (None, 422)
    world.wait(30 * DAY_MS)
    assert host.http("GET", "/players/me/parties").body["parties"] == []
    assert host.results()["code"] == "no_such_room"
    world.wait(330 * DAY_MS)
    lists = host.http("GET", "/players/me/word-lists").body["lists"]
    assert [own["words"] for own in lists] == [["élève", "crane"], ["slate"]]


def test_a_new_guest_lasts_as_long_as_the_party_that_they_joined(party, world):
    world.wait(89 * DAY_MS)
    assert len(party[1].http("GET", "/players/me/joined-parties").body["parties"]) == 1


def test_an_export_has_every_party_and_list_over_its_pages(party, monkeypatch):
    host, ada, _ = party
    assert len(ada.http("GET", "/players/me/export").body["parties"][0]["rounds"]) == 2
    monkeypatch.setattr(parties_data, "PARTIES_AT_ONCE", 1)
    host.world.wait(1)
    host.open_party()
    first = host.http("GET", "/players/me/export").body
    last = host.http("GET", f"/players/me/export?cursor={first['cursor']}").body
    assert [(len(page["hosted"]), len(page["lists"])) for page in (first, last)] == [(1, 1), (1, 0)]
    assert last["cursor"] is None


def test_being_forgotten_takes_a_player_out_of_a_party_however_long_ago(party, world):
    host, ada, _ = party
    world.wait(20 * DAY_MS)
    assert ada.http("DELETE", "/players/me").status == 204
    assert [own["name"] for own in host.results()["standings"]] == ["Player 1"]
    assert ada.lasting_items() == []


def test_a_forgotten_hosts_party_ends_and_its_players_keep_their_rounds(party):
    host, ada, _ = party
    host.http("DELETE", "/players/me")
    assert (ada.room["phase"], host.lasting_items()) == ("finished", [])
    assert len(ada.http("GET", f"/parties/{host.code}/record").body["rounds"]) == 3


@pytest.mark.parametrize("ban", [True, False])
def test_a_slip_on_the_final_screen_loses_nothing(party, world, ban):
    host, ada, _ = party
    host.send("finish")
    before = host.results()
    host.send("kick", player_id=ada.player_id, ban=ban)
    world.wait(60 * DAY_MS)
    assert [own["name"] for own in host.results()["standings"]] == ["Player 1"]
    assert host.results()["removed"] == [
        {"player_id": ada.player_id, "name": "Player 0", "program": False, "banned": ban}
    ]
    host.come_back()
    host.send("readmit", player_id=ada.player_id)
    after = host.results()
    assert (after["standings"], after["removed"]) == (before["standings"], [])
    assert [len(own["boards"]) for own in after["rounds"]] == [2, 2, 2]


def test_a_pupil_who_is_told_that_they_can_come_back_can_after_the_end(party):
    host, ada, _ = party
    host.send("finish")
    before = host.results()["standings"]
    host.send("kick", player_id=ada.player_id, ban=False)
    ada.new_socket()
    assert ada.join()["type"] == "party"
    assert host.results()["standings"] == before


def test_a_removed_pupil_who_is_forgotten_leaves_no_name(party):
    host, ada, _ = party
    host.send("kick", player_id=ada.player_id)
    ada.http("DELETE", "/players/me")
    assert host.results()["removed"] == []
    assert host.send("readmit", player_id=ada.player_id)["party"]["players"] == 1
