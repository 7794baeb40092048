"""Whom the evidence holds or suspects: scripts, and 10,000 honest players."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from random import Random

from benchmarks.support.bot_matches import seats
from benchmarks.support.report import percentile, print_table
from benchmarks.support.styles import HONEST, SCRIPT, Person, candidates, played
from wordduel.features.fair_play.rules.evidence import LUCK_BITS, Evidence
from wordduel.features.fair_play.rules.pace import pace_of
from wordduel.features.matches.rules.record import Record
from wordduel.game.durations import HOUR_MS
from wordduel.game.modes import MODE_NAMES, ModeName

SCRIPTS, MOST_MATCHES = 200, 40
# Small sites, where the same people keep meeting. Each plays only one mode, and so all of their
# evidence is of one kind.
SITES, PLAYERS_EACH, MATCHES_EACH = 250, 40, 20
KINDS: dict[str, tuple[ModeName, int]] = {
    "Races": ("race", 3),
    "One-round races": ("race", 1),
    "Duels": ("duel", 1),
}


def main() -> None:
    with ProcessPoolExecutor(2) as pool:
        rows = []
        for kind in KINDS:
            needed = list(pool.map(matches_until_held, [kind] * SCRIPTS, range(SCRIPTS)))
            shares = (f"{sum(n <= most for n in needed) / SCRIPTS:.0%}" for most in (3, 5, 10))
            rows.append([kind, *shares, percentile(needed, 50), max(needed)])
        print_table(["A script is held in", "3 matches", "5", "10", "Median", "Most"], rows)
        counts: Counter[tuple[str, str]] = Counter()
        most_bits: dict[str, float] = dict.fromkeys(HONEST, 0)
        heaviest = 0.0
        for found, bits, weight in pool.map(honest_site, range(SITES)):
            counts += found
            heaviest = max(heaviest, weight)
            most_bits = {style: max(most_bits[style], bits[style]) for style in HONEST}
    columns = "players", "held", "suspects"
    print_table(
        [f"Honest, in {MATCHES_EACH} matches", *columns, f"Most luck, of {LUCK_BITS} bits"],
        (
            [style, *(counts[style, c] for c in columns), f"{most_bits[style]:.1f}"]
            for style in HONEST
        ),
    )
    print(f"\nThe most weight that an honest suspect had: {heaviest:.1f}")


def matches_until_held(kind: str, seed: int) -> int:
    rng, (mode, rounds), evidence = Random(seed), KINDS[kind], Evidence()
    script = Person.drawn("script", SCRIPT, rng)
    for number in range(1, MOST_MATCHES):
        rivals = (
            Person.drawn(f"{number} {n}", HONEST["Ordinary"], rng) for n in range(seats(mode) - 1)
        )
        record = played([script, *rivals], mode, rounds, number * HOUR_MS, rng)
        evidence = with_match(evidence, record, "script")
        if "speed" in evidence.findings(0):
            return number
    return MOST_MATCHES


def honest_site(seed: int) -> tuple[Counter[tuple[str, str]], dict[str, float], float]:
    """By style: how many played, were held or were suspects; and the most luck that any had. Also
    the most weight that any had as a suspect."""
    rng, mode = Random(seed), MODE_NAMES[seed % 2]
    names = list(HONEST)
    styles = dict(
        zip(map(str, range(PLAYERS_EACH)), cycle(rng.sample(names, len(names))), strict=False)
    )
    people = [Person.drawn(id_, HONEST[style], rng) for id_, style in styles.items()]
    evidence, most_bits = dict.fromkeys(styles, Evidence()), dict.fromkeys(HONEST, 0.0)
    found, heaviest = {(id_, "players") for id_ in styles}, 0.0
    for number in range(MATCHES_EACH):
        if number % 2 == 0:  # Every match has a rematch.
            rng.shuffle(people)
        for start in range(0, PLAYERS_EACH, seats(mode)):
            table = people[start : start + seats(mode)]
            record = played(table, mode, 3, number * 6 * HOUR_MS, rng)
            for id_ in record.seats:
                own = evidence[id_] = with_match(evidence[id_], record, id_)
                bits = sum(pace.luck_bits for pace in own.quick_matches)
                most_bits[styles[id_]] = max(most_bits[styles[id_]], bits)
                found |= {
                    (id_, "held" if why == "speed" else "suspects") for why in own.findings(0)
                }
                heaviest = max(heaviest, sum(each.weight for each in own.findings(0).values()))
    return Counter((styles[id_], what) for id_, what in found), most_bits, heaviest


def with_match(evidence: Evidence, record: Record, player_id: str) -> Evidence:
    pace = pace_of(record, record.seats[player_id], lambda: candidates(()))
    return evidence.after(record, player_id, pace)
