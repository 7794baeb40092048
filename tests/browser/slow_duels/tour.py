"""The tour's walk through slow duels and notifications."""

from playwright.sync_api import expect

from tests.browser.slow_duels.duels import Duel

NAME = "Maximiliana Wolfgang"
# A headless browser refuses notifications without asking.
NOT_YET_ASKED = 'Object.defineProperty(Notification, "permission", {value: "default"})'


def slow_duel_tour(arena, visitor, language):
    page = visitor.page
    page.add_init_script(NOT_YET_ASKED)
    visitor.open()
    page.get_by_role("button", name=visitor.texts["slow.title"], exact=True).click()
    visitor.button("slow.makeLink").wait_for()
    yield "slow-offer-sheet"
    visitor.press("slow.makeLink")
    visitor.sees_heading("slow.sendLink")
    yield "slow-link"
    other = Duel.accepted(arena, visitor, "김하늘", language=language)
    duel = Duel.offered_by(arena, arena.rival(NAME), language=language, turn_hours=72)
    visitor.open(duel.path)
    visitor.button("slow.accept").wait_for()
    yield "slow-invited"
    visitor.press("slow.accept")
    visitor.sees("duel.yourTurn")
    visitor.guess(duel.next_miss)
    expect(page.locator(f"a[href='{other.path}']")).to_be_visible()
    yield "slow-waiting"
    duel.rival_plays()
    page.reload()
    visitor.sees("duel.yourTurn")
    yield "slow-turn"
    visitor.guess(duel.hidden)
    visitor.sees_heading("result.youWin")
    yield "slow-result"
    again = Duel(arena, duel.rival, duel.rival_does("rematch")["duel_id"])
    visitor.press("nav.home")
    expect(page.locator(f"a[href='{again.path}']")).to_be_visible()
    yield "home-with-slow-duels"
    visitor.visit("slow.titles")
    visitor.sees("slow.finished")
    yield "slow-duels"
    visitor.visit("push.title")
    visitor.sees("push.here")
    yield "notifications"
    visitor.open(again.path)
    visitor.press("slow.decline")
    yield "slow-decline"
    visitor.press("slow.declineOne")
    visitor.sees("slow.withdrawn.declined")
    yield "slow-withdrawn"
    gone = Duel(arena, duel.rival, duel.rival_does("rematch")["duel_id"])
    gone.rival_does("decline")
    visitor.open(gone.path)
    visitor.sees("slow.withdrawn.cancelled")
    yield "slow-taken-back"
    other.rival_does("resign")
    visitor.open()
