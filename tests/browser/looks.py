"""Looking at a page as it is drawn."""

import os
from pathlib import Path

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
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
