"""The files that a browser fetches on its first visit. `tests/browser/test_site.py` compares them
with what Chromium asks for."""

import gzip
from collections import Counter
from functools import cache

import wordduel_web
from wordduel_web.preloads import imported_by

ROOM = "features/rooms/room-screen.js"
PARTY = "features/parties/party-screen.js"
PUZZLE = "features/puzzles/puzzle-screen.js"
MATCH_REVIEW = "features/matches/review-screen.js"
PUZZLE_REVIEW = "features/puzzles/review-screen.js"
CARD = "players/link-screen.js"
HOMEWORK = "features/classes/homework-screen.js"
SLOW_DUEL = "features/slow-duels/duel-screen.js"
_LATE_TEXTS = {
    CARD: ["players"],
    HOMEWORK: ["features/classes"],
    MATCH_REVIEW: ["features/matches"],
    PUZZLE_REVIEW: ["features/matches"],
    SLOW_DUEL: ["features/slow-duels", "features/notifications"],
}

# The home page's code is fetched on any page, so that the way back needs no network.
_MODULES = ("app/main.js", "app/home-screen.js")
_OTHERS = {"index.html", "guard.js", "styles.css", "texts/en.json", "sw.js"}
FOR_THE_TAB = {"icon.svg", "manifest.webmanifest"}  # which a browser without a window leaves


def files(*screens: str) -> set[str]:
    modules = (imported_by(module, _bodies()) for module in (*_MODULES, *screens))
    texts = (f"{own}/late-texts/en.json" for s in screens for own in _LATE_TEXTS.get(s, ()))
    return _OTHERS.union(FOR_THE_TAB, texts, *modules)


@cache
def usage(*screens: str) -> Counter[str]:
    sizes = [len(gzip.compress(_bodies()[path])) for path in files(*screens)]
    return Counter({"files fetched": len(sizes), "file bytes": sum(sizes)})


@cache
def _bodies() -> dict[str, bytes]:
    """By their paths, without the release's folder."""
    return {path.split("/", 2)[-1]: asset.body for path, asset in wordduel_web.site().items()}
