"""Real Chromium against the real server, whose clock stands still unless a test moves it."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.arena import LAN_HOST, open_arena
from tests.support.tools import unavailable

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]

expect.set_options(timeout=30_000)  # only ever used up by a failure


@pytest.fixture(scope="module")
def programs():
    """The shell first: the whole browser spends seconds on each new window's address bar."""
    return ["chromium-headless-shell", "chromium", "chromium-browser"]


@pytest.fixture(scope="module")
def launch_options(programs):
    wanted = os.environ.get("CHROMIUM")
    path = next(filter(None, map(shutil.which, [wanted] if wanted else programs)), None)
    if not path:
        unavailable("The browser tests need Chromium: put `chromium` on PATH, or set CHROMIUM")
    return {"executable_path": path, "args": FLAGS}


@pytest.fixture(scope="module")
def browser(launch_options):
    """Not for the whole session: Playwright's event loop would be in other tests' way."""
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def axe():
    if not AXE.exists():
        unavailable("The accessibility tests need axe-core: run `make web/node_modules`")
    return AXE.read_text(encoding="utf-8")


@pytest.fixture
def arena(browser, tmp_path):
    """Also fails the test on any console error, policy violation or request to a third party."""
    with open_arena(browser, tmp_path) as arena:
        yield arena
    assert [fault for visitor in arena.visitors for fault in visitor.faults] == []
