"""A teacher's own list, from pasting it to the spreadsheet."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from benchmarks.support.documents import xlsx_file
from tests.browser.looks import keep_screenshot
from tests.browser.parties.party import Party, downloaded

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}
WORKSHEETS = {
    "en": (
        "Space – week 4\nName: ________   Class: 4B\n\n1. sun - The sun is our <star>\n"
        "2. orbit - a path around a planet\n3. astronomical - to do with the stars\n"
        "4. black hole - nothing gets out\n\nScore: ___ / 4",
        {
            "sun": "The sun is our <star>",
            "orbit": "a path around a planet",
            "astronomical": "to do with the stars",
        },
    ),
    "ko": (
        "3단원 낱말\n이름: ______\n\n번호\t낱말\t뜻\n1\t물\t목이 마르면 물을 마셔요\n"
        "2\t학교\t공부하는 곳\n3\t운동장\t뛰어노는 넓은 마당\n4\t교장 선생님\t학교의 어른",
        {"물": "목이 마르면 물을 마셔요", "학교": "공부하는 곳", "운동장": "뛰어노는 넓은 마당"},
    ),
}


def writing_words(arena, language="en"):
    host = arena.visitor()
    host.open("/?page=host")
    host.page.get_by_role("combobox").select_option(language)
    host.choose("result.words", host.texts["host.ownWords"])
    return host, host.page.locator("textarea")


def takes(host, entries):
    """Each word that is ticked, with its clue."""
    fields = host.page.locator(".list-table .taken input:not([type])")
    wanted = [text for entry in entries.items() for text in entry]
    host.until(lambda: fields.evaluate_all("(all) => all.map((one) => one.value)") == wanted)


def line_of(host, word):
    return host.page.locator(f".list-table li:has(input[value='{word}'])")


@pytest.mark.parametrize("language", WORKSHEETS)
def test_a_worksheet_is_played_from_paste_to_spreadsheet(arena, language):
    (host, field), ada = writing_words(arena, language), arena.visitor(SMALL_PHONE, locale=language)
    worksheet, clues = WORKSHEETS[language]
    field.fill(worksheet)
    takes(host, clues)
    host.sees("skipped.several_words")
    expect(host.page.locator(".doubt")).to_have_count(0)
    keep_screenshot(host, f"worksheet-{language}")
    party = Party.opened_by(arena, host)
    party.admit(ada, "Ada")
    for key in ("lobby.start", "wall.nextRound", "wall.nextRound"):
        party.begin_round(host, key)
        ada.sees_phase("playing")
        word, letters = party.round.word, party.round.letters
        early = clues[word].replace("sun", "____").replace("물을", "____")
        ada.guess(party.misses(1)[0])
        for viewer in (ada, host):
            expect(viewer.page.locator(".clue")).to_contain_text(early)
        expect(host.page.locator(".miniature i")).to_have_count(6 * len(letters))
        row = ada.page.locator(".draft").bounding_box()
        assert 0 < row["x"] < row["x"] + row["width"] < 320
        keep_screenshot(ada, f"worksheet-{language}-{len(letters)}")
        ada.guess(letters)
        for viewer in (ada, host):
            expect(viewer.page.locator("[data-phase=reveal] .clue")).to_contain_text(clues[word])
        keep_screenshot(ada, f"worksheet-{language}-{len(letters)}-reveal")
    party.run_out()
    ada.sees("nav.home")
    expect(host.page.locator(".wall-reveal .chart")).to_be_visible()
    host.press("reason.points")
    host.press("results.title")
    book = openpyxl.load_workbook(io.BytesIO(downloaded(host, "results.xlsx")))
    assert list(book.worksheets[0].values)[1][:4] == (1, "Ada", 195, 3)
    assert {row[1]: row[-1] for row in list(book.worksheets[1].values)[1:]} == clues
    ada.press("review.title")
    expect(ada.page.locator(".past-boards .marked")).to_have_count(4)
    keep_screenshot(ada, f"worksheet-{language}-review")


def test_the_host_swaps_takes_leaves_and_edits_and_all_of_it_outlives_a_reload(arena):
    host, field = writing_words(arena)
    field.fill("March\nbold\tbrave\nlarge\tenormous\nbuddy\tfriend\nice cream\tgelato")
    host.press("host.open")  # too soon to have seen it
    host.sees("doubt.columns")
    host.press("list.swap")
    takes(host, {"brave": "bold", "enormous": "large", "friend": "buddy", "gelato": "ice cream"})
    line_of(host, "March").get_by_role("checkbox").check()
    line_of(host, "gelato").get_by_role("checkbox").uncheck()
    line_of(host, "brave").get_by_role("textbox").last.fill("not afraid")
    line_of(host, "friend").get_by_role("textbox").first.fill("best friend")
    expect(host.page.locator(".faulty")).to_contain_text(host.texts["skipped.several_words"])
    host.press("host.open")
    expect(host.toast).to_have_text(host.texts["words.mend"])
    line_of(host, "best friend").get_by_role("textbox").first.fill("friends")
    host.page.reload()
    edited = {"March": "", "brave": "not afraid", "enormous": "large", "friends": "buddy"}
    takes(host, edited)
    expect(host.page.get_by_role("status")).to_have_text("4 words taken · Left out: 1")
    party = Party.opened_by(arena, host)
    assert sorted(dict(party.stored.words)) == ["brave", "enormous", "friends", "march"]

    host.page.go_back()
    expect(host.page.locator("textarea")).to_have_count(0)
    host.choose("result.words", host.texts["host.ownWords"])
    host.page.get_by_text(host.texts["words.used"]).click()
    host.page.get_by_role("button", name="march, brave, enormous, friends").click()
    takes(host, {word.lower(): clue for word, clue in edited.items()})


def test_a_doubt_is_answered_in_one_tap_and_the_answer_is_not_kept_for_another_list(arena):
    host, field = writing_words(arena)
    field.fill("cat dog\nrabbit hamster")
    host.page.locator(".doubt").get_by_text(host.texts["layout.spaces"]).click()
    takes(host, dict.fromkeys(("cat", "dog", "rabbit", "hamster"), ""))
    field.fill("apple\ngreen beans\nonion")
    takes(host, dict.fromkeys(("apple", "onion"), ""))


def test_edits_outlive_a_correction_of_the_text_but_not_another_list(arena):
    host, field = writing_words(arena)
    field.fill("cat, dog, horse, shep")
    line_of(host, "cat").get_by_role("textbox").first.fill("kitten")
    line_of(host, "dog").get_by_role("checkbox").uncheck()
    field.fill("cat, dog, horse, sheep")
    takes(host, dict.fromkeys(("kitten", "horse", "sheep"), ""))
    field.fill("cat, lion, tiger")
    takes(host, dict.fromkeys(("cat", "lion", "tiger"), ""))


def test_a_list_that_is_used_again_is_not_read_afresh(arena):
    host, field = writing_words(arena)
    clues = {"word": "meaning", "bold": '"<b>" in HTML', "tin": ""}
    field.fill("\n".join(("first", "bold", "tin")))
    line_of(host, "first").get_by_role("textbox").first.fill("word")
    for word, clue in clues.items():
        line_of(host, word).get_by_role("textbox").last.fill(clue)
    Party.opened_by(arena, host)
    host.page.go_back()
    host.choose("result.words", host.texts["host.ownWords"])
    host.page.get_by_text(host.texts["words.used"]).click()
    host.page.get_by_role("button", name="word, bold, tin").click()
    takes(host, clues)


def test_a_file_from_excel_is_read_and_what_cannot_be_is_explained(arena):
    host, field = writing_words(arena, "ru")
    host.expected_statuses = {422}

    def choose(name, content):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        host.page.locator("input[type=file]").set_input_files(file)

    choose("words.csv", "Слово;Перевод\r\nкнига;book\r\nшкола;school\r\n".encode("cp1251"))
    takes(host, {"книга": "book", "школа": "school"})
    choose("words.xlsx", xlsx_file([["sparrow", "воробей"], ["cat", "кот"]]))
    takes(host, {"воробей": "sparrow", "кот": "cat"})
    choose("words.pdf", b"%PDF-1.7")
    expect(host.page.get_by_role("alert")).to_contain_text("“words.pdf” cannot be read")
    choose("words.txt", b"a" * 1_100_000)
    host.sees("words.tooLarge")
    letters = "бвгджзклмнпрстфхцчшщаеи"
    field.fill("\n".join([f"ыы{a}ъ{b}" for a in letters for b in letters][:501]))
    expect(host.page.get_by_role("alert")).to_contain_text(
        "500 words can be used, and this list has 501"
    )
    host.press("host.open")
    assert arena.server.sql("SELECT pk FROM items WHERE pk LIKE 'room#%'") == []
