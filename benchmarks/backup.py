"""The time and peak memory of `wordduel admin`'s backup, restore and find, on a data folder."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.support.report import print_table
from wordduel.features.matches.items import LISTS, TALLIES, ListEntry
from wordduel.features.matches.rules.match import Options, Player, Result
from wordduel.features.matches.rules.record import Tally
from wordduel.features.ratings.items import RATINGS
from wordduel.features.ratings.rules.scale import Rating
from wordduel.platform.store import Item
from wordduel.players import tokens
from wordduel.players.guests import ESTABLISHED_LIFE_MS, GUESTS, Guest
from wordduel_local.server.database import Database
from wordduel_local.server.store import SqliteStore
from wordduel_words.made_up_names import make_name

SIZES = (1_000, 10_000, 100_000)
MATCHES_EACH = 4
# In the child itself: the figure that a parent is given also covers what was forked.
_MEASURED = """
import re, sys
from wordduel_local.cli.main import main
status = main(sys.argv[1:])
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
sys.exit(status)
"""


def main() -> None:
    print_table(
        ["Players", "Items", "File, MB", "Backup: s, peak MB", "Restore", "Find"],
        map(_measure, SIZES),
    )


def _measure(players: int) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        old, new, file = (Path(scratch) / name for name in ("old", "new", "backup"))
        _populate(old, players)
        saved, backup = _admin(old, "backup", file)
        restored, restore = _admin(new, "restore", file)
        _, find = _admin(new, "find", "otter 42")
    assert saved["players"] == restored["players"] == players
    size = f"{saved['bytes'] / 1e6:.1f}"
    return [f"{players:,}", f"{saved['items']:,}", size, backup, restore, find]


def _admin(folder: Path, *command: str | Path) -> tuple[dict[str, int], str]:
    started = time.perf_counter()
    program = [sys.executable, "-c", _MEASURED, "admin", "--data", folder, *command, "--json"]
    done = subprocess.run(list(map(str, program)), check=True, capture_output=True)
    answer, peak_kb = done.stdout.splitlines()
    return json.loads(answer), f"{time.perf_counter() - started:.1f}, {int(peak_kb) / 1024:.0f}"


def _populate(folder: Path, players: int) -> None:
    rng, now_ms = Random(1), time.time_ns() // 1_000_000
    with closing(Database(folder)) as database:
        store = SqliteStore(database)
        for _ in range(players // 500):
            store.load([item for _ in range(500) for item in _player(rng, now_ms)])


def _player(rng: Random, now_ms: int) -> list[Item]:
    player_id, expires_ms = rng.randbytes(10).hex(), now_ms + ESTABLISHED_LIFE_MS
    device, _ = tokens.issue(player_id, "Android", now_ms, rng)
    guest = Guest(player_id, make_name("en", rng), (device,), expires_ms)
    guest = TALLIES.edited(guest, tallies={"duel": Tally(played=MATCHES_EACH)})
    rating = Rating(rng.gauss(1500, 100), 150, MATCHES_EACH, 0, now_ms)
    guest = RATINGS.edited(guest, ratings={"duel": rating})
    items = [GUESTS.empty(player_id).put(guest, expires_ms).item]
    for _ in range(MATCHES_EACH):
        match_id, rival = rng.randbytes(12).hex(), Player(1, "Rival", rng.randbytes(10).hex())
        result = Result.by_totals({Player(0, guest.name, player_id): 1, rival: 0}, "solved")
        entry = ListEntry(match_id, now_ms, Options("duel", "en", 2), result, 0, ("crane",), True)
        items.append(LISTS.empty(player_id, f"{now_ms}-{match_id}").put(entry, expires_ms).item)
    return items
