"""A host, a screen and players, each at a browser."""

import csv
import io

import openpyxl
from playwright.sync_api import expect

from tests.browser.arena import PHONE
from tests.browser.parties.party import WALL, Party


def hosting(arena, **visitor):
    host = arena.visitor(**visitor)
    host.open("/?page=host")
    return host, Party.opened_by(arena, host)


def writing_words(arena, language="en"):
    host = arena.visitor()
    host.open("/?page=host")
    host.page.get_by_role("combobox").select_option(language)
    host.choose("result.words", host.texts["host.ownWords"])
    return host, host.page.get_by_role("textbox")


def downloaded(host, key):
    with host.page.expect_download() as download:
        host.press(key)
    return download.value.path().read_bytes()


def test_a_host_a_screen_and_two_players_go_from_the_home_page_to_the_results(arena):
    host, wall = arena.visitor(), arena.visitor(WALL)
    ada, bo = arena.visitor(PHONE), arena.visitor(locale="fr")
    host.open()
    host.press("host.title")
    host.choose("options.rounds", "3")
    party = Party.opened_by(arena, host)
    expect(host.page.locator(".code")).to_have_text(party.code)
    expect(host.button("lobby.start")).to_be_disabled()
    wall.open(f"/?party={party.code}&screen=1")
    ada.expected_statuses = {404}  # The one box asks for a room first.
    ada.open()
    ada.page.get_by_role("textbox").fill(party.code.lower())
    ada.press("home.join")
    ada.sees("party.hostSees")
    ada.page.get_by_role("textbox").fill("=1+2")
    ada.press("home.join")
    expect(wall.page.locator(".names li")).to_have_text(["=1+2"])
    expect(wall.page.locator(".host-bar")).to_have_count(0)

    party.begin_round(host, "lobby.start")
    ada.sees_phase("playing")
    first, [miss] = party.round.letters, party.misses(1)
    party.admit(bo, "Bo")
    bo.guess(miss)
    ada.guess(first)
    for overseer in (host, wall):
        expect(overseer.page.locator(".boards [data-mark]")).to_have_count(10)
        expect(overseer.page.locator(".wall-title p")).to_have_text("Finished: 1 of 2")
        shown = overseer.page.locator("body").text_content().lower()
        assert [word for word in (miss, *dict(party.stored.words)) if word in shown] == []
    bo.guess(first)
    expect(ada.page.locator(".reveal-card")).to_contain_text("+75Solved in 1 guessPlace 1 of 2")
    ada.sees("reveal.held")
    expect(wall.page.locator(".leaders li")).to_have_text(["1=1+2+7575", "2Bo+6060"])

    party.begin_round(host)
    bo.sees_phase("playing")
    bo.guess(party.round.letters)
    ada.guess(party.misses(1)[0])
    host.press("wall.endRound")
    expect(wall.page.locator(".leaders li")).to_have_text(["1Bo▲1+75135", "2=1+275"])
    host.press("wall.menu")
    host.press("wall.finish")
    host.press("wall.finish")
    expect(wall.page.locator(".podium li")).to_have_text(["Bo1135 points", "=1+2275 points"])
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("Place 2 of 2")

    for viewer in (ada, wall):
        expect(viewer.page.locator(".last-word b")).to_have_text(party.round.word)

    host.press("results.title")
    expect(host.page.locator(".subtitle")).to_contain_text("2 rounds")
    hardest = host.page.locator("tbody tr").first
    expect(hardest).to_have_text(f"{party.round.word}50%1 of 21.0")
    rows = list(csv.reader(io.StringIO(downloaded(host, "results.csv").decode("utf-8-sig"))))
    assert [row[:3] for row in rows[1:]] == [["1", "Bo", "135"], ["2", "'=1+2", "75"]]
    sheet = openpyxl.load_workbook(io.BytesIO(downloaded(host, "results.xlsx"))).worksheets[0]
    assert sheet["B3"].value == "=1+2"

    ada.open("/?page=matches")
    ada.page.get_by_role("link", name="Place 2 of 2").click()
    ada.press("review.beginPuzzle")
    ada.choose("review.round", "2")
    expect(ada.page.locator(".steps .marked")).to_have_count(1)


def test_where_decimals_have_a_comma_the_csv_file_has_semicolons(arena):
    host, party = hosting(arena, locale="fr")
    host.open(f"/?results={party.code}")
    assert downloaded(host, "results.csv").decode("utf-8-sig") == "Rang;Nom;Total\r\n"


def test_a_reload_or_a_cut_connection_costs_nobody_anything(arena):
    (host, party), ada = hosting(arena), arena.visitor()
    party.admit(ada, "Ada")
    [bo] = party.pupils("Bo")
    party.begin_round(host, "lobby.start")
    ada.sees_phase("playing")
    first, second = party.misses(2)
    ada.guess(first)
    bo.guess(first)
    ada.type(second[:3])
    for visitor in (ada, host):
        visitor.has_bad_network = True
        visitor.page.reload()
    expect(ada.rows).to_have_count(1)
    expect(host.page.locator(".boards [data-mark]")).to_have_count(10)
    arena.server.drop_sockets()
    ada.guess(second[3:])
    expect(host.page.locator(".boards [data-mark]")).to_have_count(15)
    for visitor in (ada, host):
        visitor.expected_statuses = {404}
        visitor.press("nav.home")
        visitor.press("home.backToParty")
        visitor.sees_phase("playing")
    expect(ada.rows).to_have_count(2)
    expect(host.button("wall.endRound")).to_be_enabled()


def test_the_host_carries_on_from_a_linked_phone(arena):
    (host, party), phone = hosting(arena), arena.visitor(PHONE)
    party.pupils("Bo")
    link = "async (player) => player.linkCode((await import(new URL('../core/api.js', main))).api)"
    phone.open(host.call_module("wordduel_sdk/player.js", link)["link_url"].removeprefix(host.url))
    phone.press("code.confirm")
    phone.sees_heading("profile.title")
    phone.open("/?page=host")
    phone.page.get_by_role("link", name=party.code).click()
    host.sees_heading("partyError.replaced")
    party.begin_round(phone, "lobby.start")
    host.press("wall.asScreen")
    host.sees_phase("playing")
    phone.press("wall.endRound")
    host.sees_phase("reveal")


def test_a_host_who_links_to_another_player_is_warned_of_what_they_would_lose(arena):
    host, _ = hosting(arena)
    code = arena.rival("Rita").call("POST", "/players/me/link-codes")["code"]
    host.open(f"/?page=link#{code}")
    host.sees("code.parties")
    host.sees("code.lost")


def test_the_host_renames_removes_and_locks(arena):
    (host, party), ada, late = hosting(arena), arena.visitor(), arena.visitor()
    party.admit(ada, "Ada")
    party.pupils("Élodie")
    host.page.get_by_role("button", name="Ada").click()
    host.dialog.get_by_role("textbox").fill("x" * 21)
    host.press("wall.rename")
    expect(host.dialog.get_by_role("alert")).to_have_text(host.texts["name.tooLong"])
    host.dialog.get_by_role("textbox").fill("Adaeze")
    host.press("wall.rename")
    expect(ada.page.locator(".own-name")).to_have_text("Adaeze")
    host.page.get_by_role("switch").click()
    host.sees("wall.locked")
    late.open(f"/?party={party.code}")
    late.sees_heading("partyError.locked")
    party.begin_round(host, "lobby.start")
    host.page.locator(".host-bar button").first.click()
    host.dialog.get_by_role("searchbox").fill("elo")
    expect(host.page.locator(".roster li")).to_have_text(["Élodie"])
    host.dialog.get_by_role("searchbox").fill("ada")
    host.page.locator(".roster button").click()
    host.press("kick.ban")
    ada.sees_heading("partyError.kicked")
    expect(host.page.locator(".boards .name")).to_have_text(["Élodie"])
    host.page.get_by_role("switch").click()
    expect(host.page.locator(".code")).to_be_visible()
    late.press("nav.retry")
    late.sees("party.nameShown")


def test_a_rooms_kind_of_link_leads_to_the_party_and_a_made_up_name_is_not_asked_for(arena):
    party = Party.without_a_browser(arena, names="generated")
    ada, bo = arena.visitor(), arena.visitor()
    ada.open(f"/?room={party.code}")
    ada.sees("party.waitToStart")
    bo.open(f"/?party={party.code}")
    bo.sees("party.nameGiven")
    bo.press("home.join")
    bo.press("party.leave")
    bo.until(lambda: len(party.stored.members) == 1)


def test_the_host_sees_what_was_taken_and_left_out_corrects_it_and_can_use_it_again(arena):
    host, field = writing_words(arena)
    field.fill("Spelling list, week 3\n\n1. Crane\n2. Planet\n3. Glorp")
    host.press("host.open")  # too soon to have seen it
    expect(host.page.locator(".skipped bdi")).to_have_text(["Spelling list, week 3", "Planet"])
    host.sees("skipped.wrong_length")
    expect(host.page.locator(".words")).to_have_text(["glorp", "craneglorp"])
    expect(host.page.get_by_role("status")).to_be_in_viewport()
    field.fill("crane plant glorp")
    expect(host.page.get_by_role("status")).to_have_text("3 words taken · To check: 1")
    party = Party.opened_by(arena, host)
    assert sorted(dict(party.stored.words)) == ["crane", "glorp", "plant"]
    host.page.go_back()
    assert "glorp" not in host.page.locator("#app").text_content()
    host.choose("result.words", host.texts["host.ownWords"])
    host.page.get_by_text(host.texts["words.used"]).click()
    host.page.get_by_role("button", name="crane, plant, glorp").click()
    expect(host.page.get_by_role("textbox")).to_have_value("crane\nplant\nglorp")


def test_a_file_from_excel_is_read_and_what_cannot_be_is_explained(arena):
    host, field = writing_words(arena, "ru")
    host.expected_statuses = {422}

    def choose(content):
        file = {"name": "words.csv", "mimeType": "text/csv", "buffer": content}
        host.page.locator("input[type=file]").set_input_files(file)

    choose("Слово;Перевод\r\nкнига;book\r\nшкола;school\r\n".encode("cp1251"))
    expect(host.page.locator(".words li")).to_have_text(["книга", "школа"])
    host.sees("words.otherColumns")
    choose(b"PK\3\4\0\0")
    host.sees("words.notText")
    choose(b"a" * 70_000)
    host.sees("words.tooLarge")
    letters = "бвгджзклмнпрстфхцчшщаеи"
    field.fill("\n".join([f"ыы{a}ъ{b}" for a in letters for b in letters][:501]))
    expect(host.page.get_by_role("alert")).to_contain_text(
        "at most 500 words, and this list has 501"
    )
    host.press("host.open")
    assert arena.server.sql("SELECT pk FROM items WHERE pk LIKE 'room#%'") == []
