"""How long the largest class's pages take on a local server, and whether they fit in a Lambda
function's reply."""

import statistics
import time
from contextlib import closing
from typing import Any

import httpx

from benchmarks.support.classes import assign, enrol, fill_in, words
from benchmarks.support.report import print_table
from benchmarks.support.served import served
from wordduel.features.classes.rules.assignment import MOST_WORDS
from wordduel.features.groups.rules.roster import MOST_MEMBERS
from wordduel.game.board import ROWS
from wordduel.platform.routes import REPLY_LIMIT_BYTES, reply_bytes
from wordduel_local.admin.sites import Place, at
from wordduel_words import load

ASSIGNMENTS, WORDS = 40, 10
RUNS = 3
BASE64_GROWTH = 4 / 3


def main() -> None:
    with (
        served() as server,
        closing(httpx.Client(base_url=f"{server.url}/api/v1", timeout=60)) as http,
    ):
        http.headers["authorization"] = f"Bearer {http.post('/players').json()['token']}"

        def call(method: str, path: str, body: object = None) -> Any:
            return http.request(method, path, json=body).raise_for_status().json()

        began = time.perf_counter()
        class_id, cards = enrol(call, MOST_MEMBERS)
        rows = [[f"Making {MOST_MEMBERS} cards", f"{time.perf_counter() - began:.2f}", ""]]
        ids = [assign(call, class_id, words(WORDS)) for _ in range(ASSIGNMENTS - 1)]
        # Korean's tiles take the most bytes.
        largest = assign(call, class_id, words(MOST_WORDS, 12, load("ko").alphabet[:10]), "ko")
        with at(Place(server.data)) as site:
            pupils = [card["player_id"] for card in cards]
            for assignment_id in ids:
                fill_in(site.ports, assignment_id, pupils, misses=2)
            fill_in(site.ports, largest, pupils, misses=ROWS)
        gradebook = call("GET", f"/groups/{class_id}/gradebook")
        assert {sum(map(bool, own["grades"])) for own in gradebook["pupils"]} == {ASSIGNMENTS}
        largest_results = f"/assignments/{largest}/results"
        pages = {
            f"The gradebook of {ASSIGNMENTS} assignments": f"/groups/{class_id}/gradebook",
            "The same for Excel": f"/groups/{class_id}/gradebook.xlsx",
            f"The results of {WORDS} words": f"/assignments/{ids[0]}/results",
            f"The results of {MOST_WORDS} long words, all missed": largest_results,
            "The same results for Excel": f"{largest_results}.xlsx",
        }
        rows += [[name, *timed(http, path)] for name, path in pages.items()]
        began, requests = time.perf_counter(), 1
        while (status := http.delete(f"/groups/{class_id}").status_code) == 503:
            requests += 1
        assert status == 204
        took = f"{time.perf_counter() - began:.2f}"
        rows.append([f"Deleting the class (requests: {requests})", took, ""])
    reply = f"MB in Lambda's reply, of {REPLY_LIMIT_BYTES / 1e6}"
    print_table([f"A class of {MOST_MEMBERS}", f"Seconds, median of {RUNS}", reply], rows)


def timed(http: httpx.Client, path: str) -> list[str]:
    times_s = []
    for _ in range(RUNS):
        began = time.perf_counter()
        reply = http.get(path).raise_for_status()
        times_s.append(time.perf_counter() - began)
        time.sleep(5)  # for the teacher's allowance of large requests
    is_file = path.endswith("xlsx")
    size = len(reply.content) * BASE64_GROWTH if is_file else reply_bytes(reply.json())
    return [f"{statistics.median(times_s):.2f}", f"{size / 1e6:.2f}"]
