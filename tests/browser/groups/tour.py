"""The tour's walk through a group."""

from playwright.sync_api import expect

from tests.support.puzzles import hidden_in

NAMES = ["Maximiliana Wolfgang", "Анастасия", "김하늘"]
LONG_NAME = "The Wolfgang family, their neighbours and Supercalifragilist"


def group_tour(arena, visitor, language):
    """The visitor has finished today's word."""
    page, rivals = visitor.page, [arena.rival(name) for name in NAMES]
    group = rivals[0].call("POST", "/groups", {"name": LONG_NAME, "language": language})
    path, code = f"/groups/{group['group_id']}", {"code": group["invite_code"]}
    page.goto(group["join_url"])
    visitor.sees("group.whatName")
    yield "group-door"
    visitor.press("home.join")
    expect(visitor.page.locator(".group-members")).to_be_visible()
    arena.server.skip(1000)  # so that what follows is later than the news that they have seen
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    puzzle = hidden_in(arena.server.backend.ports, f"daily-{language}-{today}")
    for rival, misses in zip(rivals[:2], (1, 6), strict=True):
        rival.call("POST", "/groups/join", code)
        for row, word in enumerate([*arena.near_words(puzzle, misses), puzzle.letters][:6], 1):
            rival.call("POST", f"/puzzles/{puzzle.id}/guesses", {"word": word, "row": row})
    rivals[2].call("POST", "/groups/join", code)
    rivals[0].call("PATCH", f"{path}/members/{visitor.guest['player_id']}", {"role": "owner"})
    rivals[0].call("POST", f"{path}/invitations", rivals[0].call("POST", "/rooms"))
    arena.server.await_consumers()
    visitor.press("nav.home")
    expect(page.locator("[data-urgency=news]")).to_be_visible()
    yield "home-with-group"
    visitor.visit("groups.title")
    page.get_by_role("link", name=LONG_NAME).wait_for()
    yield "groups"
    visitor.press("group.start")
    visitor.button("group.create").wait_for()
    yield "group-start"
    visitor.press("nav.close")
    page.get_by_role("link", name=LONG_NAME).click()
    expect(page.locator(".miniature")).to_have_count(3)
    yield "group"
    for key in ("group.invite", "group.playNow", "group.shareWeek", "group.settings"):
        visitor.press(key)
        expect(visitor.dialog).to_be_visible()
        expect(visitor.dialog.locator(".waiting")).to_have_count(0)
        yield key.replace(".", "-")
        visitor.press("nav.close")
    visitor.press("group.settings")
    visitor.press("chat.title")
    yield "group-chat"
    visitor.press("nav.close")
    page.locator(".group-members tbody button").first.click()
    yield "group-member"
    visitor.press("kick.remove")
    yield "group-remove"
    visitor.open(f"/?puzzle={puzzle.id}")
    expect(page.locator(".group-day")).to_be_visible()
    yield "daily-outcome-with-group"
    rivals[0].call("DELETE", path)
    visitor.open()
