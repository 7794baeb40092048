"""From a guess being sent to the last rival having its frame, beside a bare Colyseus room."""

import json
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

import wordduel_words
from benchmarks.support.report import percentile, print_table
from benchmarks.support.served import running, served
from wordduel.game.board import ROWS

PEER = Path(__file__).with_name("peer")
TIMEOUT_S = 300


def main() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        sys.exit("This benchmark needs Node.js 20 or later, and npm.")
    if not (PEER / "node_modules").exists():
        subprocess.run([npm, "ci", "--silent", "--no-audit", "--no-fund"], cwd=PEER, check=True)

    english = wordduel_words.load("en")
    never_hidden = sorted(set(english.guesses) - set(english.answers))[:ROWS]
    with served() as server, running([node, str(PEER / "room.js")]) as (peer_url, _):
        task = json.dumps({"wordduel": server.url, "colyseus": peer_url, "words": never_hidden})
        output = subprocess.check_output([node, PEER / "timing.js", task], timeout=TIMEOUT_S)

    times_ms: dict[str, list[float]] = json.loads(output)
    medians_ms = {name: statistics.median(times) for name, times in times_ms.items()}
    print_table(
        ["Server", "Guesses", "Median, ms", "p99, ms"],
        (
            [name, len(times), f"{medians_ms[name]:.2f}", f"{percentile(times, 99):.2f}"]
            for name, times in times_ms.items()
        ),
    )
    print(f"\nRatio of the medians: {medians_ms['Word Duel'] / medians_ms['Colyseus']:.1f}")
