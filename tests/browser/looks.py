"""Looking at a page as it is drawn."""

import os
from pathlib import Path

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# What is played with, if a browser that translates the page would change it.
TRANSLATED = """[...document.querySelectorAll(
    "body [lang]:not(option, h2, input, textarea), .tile, .entry b, .room-code, .name bdi[title]"
)].filter((element) => element.translate).map((element) => element.outerHTML)"""
# Every rule in the theme on show, then contrast alone in the others.
AUDIT = """async (themes) => {
    const root = document.documentElement.dataset;
    const shown = root.theme;
    const found = [];
    for (const theme of themes) {
        root.theme = theme;
        const rules = theme === shown ? {} : {runOnly: ["color-contrast"]};
        const {violations} = await axe.run({...rules, resultTypes: ["violations"], preload: false});
        found.push(...violations.flatMap((v) => v.nodes.map((n) => `${theme} ${v.id} ${n.html}`)));
    }
    root.theme = shown;
    return found;
}"""


def keep_screenshot(visitor, name):
    if folder := os.environ.get("SCREENSHOTS"):
        visitor.page.screenshot(path=Path(folder) / f"{name}.png")


def is_under_the_toast(visitor, selector):
    toast = visitor.page.locator("#toast:not(:empty)").bounding_box()
    box = visitor.page.locator(selector).bounding_box()
    return toast["y"] < box["y"] + box["height"] and box["y"] < toast["y"] + toast["height"]
