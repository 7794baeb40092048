"""Runs many schedules: python -m tests.faults.simulation --schedules 100000 --jobs 2"""

import argparse
import gc
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.faults.simulation.groups import run_groups
from tests.faults.simulation.parties.schedule import run_party
from tests.faults.simulation.schedule import run_schedule
from tests.faults.simulation.slow_duels import run_slow_duels

PROGRESS_EVERY = 5000


def play(run, seed):
    started_s = time.process_time()
    referee = run(seed)
    return seed, referee.findings, referee.tally, time.process_time() - started_s


def main():
    parser = argparse.ArgumentParser(description="Play seeded schedules of faults.")
    parser.add_argument("--schedules", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="how many processes to use")
    kind = parser.add_mutually_exclusive_group()
    others = {"--parties": run_party, "--groups": run_groups, "--slow-duels": run_slow_duels}
    for flag, run in others.items():
        kind.add_argument(
            flag, dest="run", action="store_const", const=run, help="in place of rooms"
        )
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.schedules)
    total, failed, total_cpu_s = Counter(), 0, 0
    # Frozen, the imported modules are not walked again by every collection.
    with ProcessPoolExecutor(args.jobs, initializer=gc.freeze) as pool:
        outcomes = pool.map(partial(play, args.run or run_schedule), seeds, chunksize=50)
        for done, (seed, findings, tally, cpu_s) in enumerate(outcomes, start=1):
            total.update(tally)
            total_cpu_s += cpu_s
            failed += bool(findings)
            for finding in findings:
                print(f"seed {seed}: {finding}", flush=True)
            if done % PROGRESS_EVERY == 0 or done == len(seeds):
                print(f"{done} schedules, {failed} failed, {total_cpu_s:.0f} s CPU", flush=True)
    for name, count in sorted(total.items()):
        print(f"{count:>12,}  {name}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
