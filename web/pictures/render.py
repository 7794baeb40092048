"""Draws pictures.html's pictures into the site's root. Needs `chromium` on PATH."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.goto((HERE / "pictures.html").as_uri())
    for picture in page.locator("body > div").all():
        path = HERE.parent / "wordduel_web/root" / f"{picture.get_attribute('id')}.png"
        picture.screenshot(path=path, animations="disabled")
