"""Takes the README's pictures of real play: `python -m tests.browser.pictures`."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.arena import open_arena
from tests.browser.conftest import FLAGS
from tests.browser.parties.party import Party

FOLDER = Path(__file__).parents[2] / "docs/pictures"
PHONE = {"viewport": {"width": 360, "height": 680}, "device_scale_factor": 1.5, "is_mobile": True}
WALL = {"viewport": {"width": 1280, "height": 720}}


def keep(visitor, name):
    visitor.page.evaluate("document.getElementById('toast').replaceChildren()")
    visitor.page.screenshot(path=FOLDER / f"{name}.png")


def race(arena):
    ada = arena.visitor(PHONE)
    host = arena.lobby(ada)
    rivals = [host, arena.rival("Omar"), arena.rival("Mei")]
    for rival in rivals[1:]:
        rival.enter(host.invitation)
    host.send("start")
    arena.run_out(host.code)
    arena.swap_hidden_word(host.code, "heron")
    ada.sees_phase("playing")
    arena.server.skip(38_000)
    for rival, words in zip(rivals, ("slate drone", "audio crone honor", "train"), strict=True):
        rival.wait_for_phase("playing")
        for word in words.split():
            rival.guess(word)
    for word in ("crane", "owner", "melon"):
        ada.guess(word)
    ada.type("her")
    keep(ada, "race")


def duel(arena):
    ada = arena.visitor(PHONE, color_scheme="dark")
    rival = arena.match(ada, mode="duel")
    arena.swap_hidden_word(rival.code, "trunk")
    words = ["slate", "point", "grunt", "drunk"]
    if rival.room["turn"] != rival.room["you"]:
        ada.guess("media")
    for own, theirs in zip(words[1::2], words[::2], strict=True):
        rival.guess(theirs)
        ada.sees("duel.yourTurn")
        if own == words[-1]:
            keep(ada, "duel")
        ada.guess(own)
    rival.guess("trunk")
    arena.finish(rival.code)
    ada.press("review.title")
    ada.sees("review.accuracy")
    keep(ada, "review")


def party(arena):
    host = arena.visitor(WALL)
    host.open("/?page=host")
    host.choose("result.words", host.texts["host.ownWords"])
    host.page.locator("textarea").fill("heron - a tall bird that eats fish")
    expect(host.page.get_by_text("1 word taken")).to_be_visible()
    hosted = Party.opened_by(arena, host)
    pupils = hosted.pupils(*[None] * 24)
    hosted.begin_round(host, "lobby.start")
    hosted.play_at_random(pupils[1:], seed=3)
    host.page.wait_for_timeout(500)
    keep(host, "party")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for scene in (race, duel, party):
            with tempfile.TemporaryDirectory() as data, open_arena(browser, Path(data)) as arena:
                scene(arena)
