"""A teacher and two pupils, at one computer that they all share."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.classes import school
from tests.browser.parties.party import Party
from tests.support.classes import many_words
from wordduel.game.durations import DAY_MS

LIST = "because - for the reason that\nfriend - A friend is someone you like\nowl - a night bird"


def traces(computer):
    """All that the browser keeps for the site."""
    return str((computer.page.evaluate("({...localStorage})"), computer.page.context.cookies()))


def days_pass(arena, days, *computers):
    arena.server.skip(days * DAY_MS)
    for computer in computers:
        computer.page.clock.set_fixed_time(
            datetime.fromtimestamp(arena.server.clock.now_ms() / 1000)
        )


def return_as_teacher(computer, code, class_id):
    computer.press("card.notMe")
    school.type_code(computer, code)
    computer.press("code.confirm")
    computer.sees_heading("profile.title")
    computer.open(f"/?class={class_id}")


def test_a_teacher_and_two_pupils_share_one_computer_for_two_weeks(arena):
    shared, at_home = arena.visitor(), arena.visitor()
    page = shared.page
    shared.expected_statuses = {404}

    # Monday. The teacher makes the class, and sets its first homework.
    class_id = school.start_class(shared)
    shared.sees("class.keepSafe")
    recovery_code, teacher_id = school.keep_recovery_code(shared), shared.guest["player_id"]
    expect(page.locator(".keep-safe")).to_have_count(0)
    school.paste_register(shared, "Surname\tForename\nNg\tAnna\nOkoye\tBen\nOkoye\tBen")
    shared.sees("register.firstName")
    shared.sees("register.namesakes")
    shared.press("register.make")
    cards = school.shown_cards(shared)
    assert list(cards) == ["Anna Ng", "Ben Okoye", "Ben Okoye 2"]
    school.leave_unprinted(shared)
    shared.press("homework.set")
    page.get_by_label(shared.texts["host.ownWords"]).fill(LIST)
    page.get_by_label(shared.texts["host.partyTitle"]).fill("Week 1")
    shared.press("homework.setIt")
    expect(page.get_by_text("Not begun:")).to_have_text(re.compile("Anna Ng.*Okoye.*Okoye 2"))

    # Anna scans her card. It warns, and afterwards nothing leads back to the teacher.
    shared.open(f"/api/v1/card#{cards['Anna Ng']}")
    expect(page.get_by_role("heading", level=2)).to_contain_text("Ms Okoye is using this computer")
    page.locator(".danger").click()
    school.is_signed_in(shared, "Anna Ng")
    assert teacher_id not in traces(shared)
    expect(shared.button("home.duel")).to_have_count(0)
    school.open_homework(shared, "Week 1")
    annas = {"because": ["becuase", "because"], "friend": None}
    school.play_word(arena, shared, annas)
    shared.press("code.submit")
    school.present_word(arena, shared)
    expect(shared.button("card.notMe")).to_be_in_viewport()
    shared.type("ab")
    anna_id = shared.guest["player_id"]
    shared.press("card.notMe")
    shared.sees_heading("card.title")
    assert [own for own in (anna_id, "Anna", "homework-") if own in traces(shared)] == []
    assert page.context.cookies() == []
    page.reload()
    shared.sees_heading("card.title")
    assert shared.guest is None

    # Ben types his code, does one word, and forgets to sign out. Anna finishes at home.
    school.type_code(shared, cards["Ben Okoye"].lower().replace("-", " "))
    school.is_signed_in(shared, "Ben Okoye")
    school.open_homework(shared, "Week 1")
    bens = {"because": ["becuase", "because"]}
    school.play_word(arena, shared, bens)
    days_pass(arena, 2, shared, at_home)
    at_home.open(f"/api/v1/card#{cards['Anna Ng']}")
    expect(at_home.waiting.first).to_contain_text("Words done: 1 of 3")
    school.open_homework(at_home, "Week 1")
    for _ in range(2):
        school.play_word(arena, at_home, annas)
        at_home.page.keyboard.press("Enter")
    expect(at_home.page.get_by_text("2 of 3 found")).to_be_visible()
    at_home.press("homework.practise")
    expect(at_home.page.locator(".clue")).to_contain_text("A ____ is someone you like")
    assert school.play_word(arena, at_home) == "friend"

    # The next Tuesday, Ben is still signed in, and finishes late. Anna's card signs him out.
    days_pass(arena, 7, shared, at_home)
    shared.open()
    expect(shared.waiting.first).to_contain_text("Was due")
    school.open_homework(shared, "Week 1")
    for _ in range(2):
        school.play_word(arena, shared, bens)
        shared.press("code.submit")
    shared.sees_heading("homework.done")
    ben_id = shared.guest["player_id"]
    shared.open(f"/api/v1/card#{cards['Anna Ng']}")
    school.is_signed_in(shared, "Anna Ng")
    assert ben_id not in traces(shared)

    # The teacher returns by her own code, reads the results, and sets the missed word again.
    return_as_teacher(shared, recovery_code, class_id)
    expect(page.get_by_role("link", name="Week 1")).to_contain_text("Finished: 2 of 3")
    page.get_by_role("link", name="Week 1").click()
    expect(page.get_by_text("Not begun:")).to_have_text("Not begun: \u2068Ben Okoye 2\u2069")
    words = page.locator(".hardest tbody tr")
    expect(words).to_contain_text(["friend50%", "becausebecuase\xa0×2", "owl100%"])
    expect(page.locator(".entrants li")).to_contain_text(["2 of 3 found", "Late: 2"])
    page.locator(".entrants summary").first.click()
    expect(page.locator(".past-boards .marked")).to_have_count(2 + 6 + 1)
    shared.press("results.missedList")
    expect(page.locator(".tally")).to_have_text("1 word taken")
    page.get_by_label(shared.texts["host.partyTitle"]).fill("Week 2")
    shared.press("homework.setIt")
    shared.sees("homework.refresh")

    # On Friday there is a party, which Anna finds at home and joins with no name to type.
    days_pass(arena, 3, shared, at_home)
    shared.open(f"/?class={class_id}")
    shared.press("host.title")
    shared.choose("options.rounds", "1")
    party = Party.opened_by(arena, shared)
    at_home.open()
    at_home.page.get_by_role("link", name="invites you to a party").click()
    expect(at_home.page.locator(".own-name")).to_have_text("Anna Ng")
    shared.press("lobby.start")
    at_home.sees_phase("card")
    party.run_out()
    at_home.sees_phase("playing")
    at_home.guess(party.round.letters)
    shared.sees_phase("reveal")
    at_home.open()
    school.open_homework(at_home, "Week 2")
    assert school.play_word(arena, at_home) == "friend"

    shared.open(f"/?page=gradebook&class={class_id}")
    expect(page.locator(".grades thead a")).to_have_text(["Party", "Week 2", "Week 1"])
    expect(page.locator(".grades tbody tr")).to_have_text(
        ["Anna Ng1/175 points1/12/3", "Ben Okoye––3/3late", "Ben Okoye 2–––"]
    )
    with page.expect_download() as download:
        shared.press("results.xlsx")
    assert download.value.suggested_filename == "wordduel-gradebook.xlsx"


def test_homework_from_a_used_list_takes_three_taps(arena):
    teacher = arena.visitor()
    class_id = school.start_class(teacher)
    teacher.press("homework.set")
    teacher.page.get_by_label(teacher.texts["host.ownWords"]).fill(LIST)
    teacher.press("homework.setIt")
    teacher.sees("homework.refresh")
    teacher.open(f"/?class={class_id}")

    teacher.press("homework.set")
    teacher.page.get_by_role("button", name="because").click()
    teacher.press("homework.setIt")
    expect(teacher.page.get_by_text(re.compile("3 words.· Due"))).to_be_visible()


def test_the_51st_word_and_the_201st_pupil_are_refused_in_words(arena):
    teacher = arena.visitor()
    school.start_class(teacher)
    school.paste_register(teacher, "Sam\n" * 201)
    expect(teacher.page.get_by_role("alert")).to_contain_text("Places left: 200. Names here: 201.")
    teacher.press("nav.back")
    teacher.press("homework.set")
    teacher.page.get_by_label(teacher.texts["host.ownWords"]).fill("\n".join(many_words(51)))
    expect(teacher.page.get_by_role("alert")).to_contain_text("At most 50 words")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_cards_print_eight_to_a_page(arena, paper):
    teacher = arena.visitor()
    school.start_class(teacher)
    school.paste_register(teacher, "Maximiliana Wolfgang\n" * 16)
    teacher.press("register.make")
    assert len(school.shown_cards(teacher)) == 16
    assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format=paper))) == 2


def test_a_teacher_with_no_way_back_is_offered_one_before_a_card_signs_them_out(arena):
    teacher = arena.visitor()
    school.start_class(teacher)
    school.paste_register(teacher, "Anna")
    teacher.press("register.make")
    code = school.shown_cards(teacher)["Anna"]
    school.leave_unprinted(teacher)
    teacher.open(f"/api/v1/card#{code}")
    teacher.sees("code.lost")
    school.keep_recovery_code(teacher)
    expect(teacher.page.get_by_text(teacher.texts["code.lost"])).to_have_count(0)


def test_a_card_takes_the_teachers_other_tabs_off_their_pages(arena):
    teacher = arena.visitor()
    class_id = school.start_class(teacher)
    school.paste_register(teacher, "Anna\nBen")
    teacher.press("register.make")
    code = school.shown_cards(teacher)["Anna"]
    gradebook, third = (teacher.page.context.new_page() for _ in range(2))
    gradebook.goto(f"{teacher.url}/?page=gradebook&class={class_id}")
    expect(gradebook.get_by_text("Ben")).to_be_visible()
    third.goto(f"{teacher.url}/api/v1/card#{code}")
    third.locator(".danger").click()
    for tab in (gradebook, teacher.page):  # The second has the cards, not yet printed.
        expect(tab.locator("#pupil bdi")).to_have_text("Anna")
        expect(tab.get_by_text("Ben")).to_have_count(0)


def test_this_is_not_me_works_with_no_network_and_in_every_tab(arena):
    _, cards = school.enrolled(arena)
    computer = arena.visitor()
    computer.page.goto(cards["Anna"]["url"])
    school.is_signed_in(computer, "Anna")
    other_tab = computer.page.context.new_page()
    other_tab.goto(f"{computer.url}/?page=daily")
    expect(other_tab.locator("#pupil bdi")).to_have_text("Anna")
    computer.has_bad_network = True
    computer.page.route("**/api/v1/**", lambda route: route.abort())
    computer.press("card.notMe")
    computer.sees_heading("card.title")
    expect(other_tab.locator("main.home")).to_be_visible()
    expect(other_tab.locator("#pupil")).to_be_empty()
    assert cards["Anna"]["player_id"] not in traces(computer)


def test_a_child_whose_card_was_replaced_is_asked_for_the_new_one_and_is_no_guest(arena):
    teacher, cards = school.enrolled(arena)
    computer = arena.visitor(locale="ru")
    computer.expected_statuses = {401}
    computer.page.goto(cards["Anna"]["url"])
    school.is_signed_in(computer, "Anna")
    computer.open("/?page=leaderboards")
    computer.sees_heading("error.class_only")
    lost = {"player_ids": [cards["Anna"]["player_id"]]}
    [card] = teacher.call("POST", f"/groups/{teacher.class_id}/cards", lost)["pupils"]
    computer.press("nav.home")
    computer.sees_heading("card.title")
    school.type_code(computer, cards["Anna"]["code"])
    computer.sees("card.wrong")
    assert computer.guest is None
    field = computer.page.get_by_label(computer.texts["code.label"], exact=True)
    field.fill("")
    for sign in card["code"].replace("-", ""):  # on a keyboard that is set to Russian
        code = f"Digit{sign}" if sign.isdigit() else f"Key{sign}"
        field.dispatch_event("keydown", {"key": "ж", "code": code})
    computer.press("code.submit")
    school.is_signed_in(computer, "Anna")


def test_a_classs_link_and_party_lead_a_stranger_to_their_card(arena):
    teacher, _ = school.enrolled(arena)
    wish = {"title": "Week 1", "words": ["owl"], "group_id": teacher.class_id}
    stranger = arena.visitor()
    stranger.expected_statuses = {404}
    stranger.page.goto(teacher.call("POST", "/assignments", wish)["url"])
    stranger.sees("homework.missing")
    stranger.page.goto(teacher.call("POST", "/parties", {"group_id": teacher.class_id})["join_url"])
    stranger.sees_heading("partyError.class")
    stranger.press("card.title")
    stranger.sees("card.how")
    assert stranger.guest is None


def test_homework_by_a_link_asks_each_child_at_a_computer_for_a_name(arena):
    teacher, computer = arena.visitor(), arena.visitor()
    teacher.open("/?page=classes")
    teacher.press("homework.set")
    teacher.page.get_by_label(teacher.texts["host.ownWords"]).fill("owl\nbee")
    teacher.press("homework.setIt")
    url = teacher.page.locator("#shared-link").inner_text()
    for name in ("Anna", "Ben", " anna"):  # in one tab, and Anna comes back for her second word
        computer.page.goto(url)
        computer.page.get_by_label(computer.texts["name.label"]).fill(name)
        computer.press("homework.begin")
        expect(computer.page.locator(".title small")).to_contain_text(name.strip().title())
        school.play_word(arena, computer)
    teacher.press("homework.refresh")
    expect(teacher.page.locator(".entrants li")).to_have_text(
        ["Anna2 of 2 found", "BenWords done: 1 of 2\xa0· 1 of 1 found"]
    )
    teacher.page.goto(url)
    expect(teacher.page.get_by_text("This computer is signed in as")).to_be_visible()
    expect(teacher.page.get_by_role("textbox")).to_have_count(0)


@pytest.mark.parametrize("gone", ["pupil", "homework"])
def test_a_pupil_in_mid_word_is_told_when_they_or_their_homework_have_gone(arena, gone):
    teacher, cards = school.enrolled(arena)
    wish = {"title": "Week 1", "language": "en", "words": ["owl"], "group_id": teacher.class_id}
    homework_id = teacher.call("POST", "/assignments", wish)["assignment_id"]
    computer = arena.visitor()
    computer.expected_statuses = {401, 404}
    computer.page.goto(cards["Anna"]["url"])
    school.open_homework(computer, "Week 1")
    computer.guess("low")
    member = f"/groups/{teacher.class_id}/members/{cards['Anna']['player_id']}"
    teacher.call("DELETE", member if gone == "pupil" else f"/assignments/{homework_id}")
    computer.type("owl")
    computer.page.keyboard.press("Enter")
    computer.sees("card.how" if gone == "pupil" else "homework.missing")
    if gone == "pupil":
        expect(computer.announcements).to_have_count(0)
        assert [own for own in ("Anna", "homework-") if own in traces(computer)] == []


def test_a_teacher_adds_a_co_teacher_undoes_a_removal_and_deletes_the_class(arena):
    teacher, helper = arena.visitor(), arena.visitor()
    school.start_class(teacher)
    school.paste_register(teacher, "Anna")
    teacher.press("register.make")
    school.leave_unprinted(teacher)
    teacher.press("class.teachers")
    helper.page.goto(teacher.page.locator("#shared-link").inner_text())
    helper.page.get_by_label(helper.texts["name.label"]).fill("Mr Ray")
    helper.press("home.join")
    helper.sees("homework.none")
    expect(helper.page.get_by_text("Anna")).to_have_count(0)
    teacher.page.reload()
    for name, action in (("Mr Ray", "class.makeTeacher"), ("Anna", "kick.remove")):
        teacher.page.get_by_role("button", name=name).click()
        teacher.press(action)
        teacher.dialog.locator(".danger").click()
        expect(teacher.page.get_by_role("button", name=name)).to_have_count(0)
    helper.page.reload()
    helper.page.get_by_role("button", name="Removed: 1").click()
    helper.press("wall.putBack")
    helper.page.get_by_role("button", name="Anna").click()
    helper.press("card.replace")
    helper.dialog.locator(".danger").click()
    assert list(school.shown_cards(helper)) == ["Anna"]
    teacher.press("class.settings")
    teacher.press("class.delete")
    teacher.dialog.locator(".danger").click()
    teacher.sees_heading("classes.title")
    expect(teacher.page.get_by_role("link", name="4B")).to_have_count(0)
