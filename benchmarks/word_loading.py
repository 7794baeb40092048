"""What a cold function pays for a language: load it, check one guess and pick one answer."""

import compileall
import statistics
import subprocess
import sys

from wordduel_words import codes
from wordduel_words.catalogue import DATA

RUNS = 15

# The standard modules imported first are ones that every function has loaded already.
COLD_START = """
import dataclasses, json, pathlib, sys, time

def timed(step):
    wall, cpu = time.perf_counter(), time.process_time()
    step()
    print((time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000)

def first_use():
    language = sys.modules["wordduel_words"].load(sys.argv[1])
    assert language.accepts(language.answers[0]) and language.spelling(language.answers[0])

timed(lambda: __import__("wordduel_words"))
timed(first_use)
"""


def cold_start_ms(code: str) -> list[float]:
    """Wall and CPU time of the import, then of the first use, in a new process."""
    output = subprocess.check_output([sys.executable, "-c", COLD_START, code], text=True)
    return [float(figure) for figure in output.split()]


def main() -> None:
    compileall.compile_dir(DATA, quiet=1)  # As installing the package does.
    print(f"Loading a language: medians of {RUNS} new processes, in ms")
    print(f"{'':8}{'import':>10}{'first use':>12}{'both':>10}{'both, CPU':>12}")
    for code in codes():
        runs = [cold_start_ms(code) for _ in range(RUNS)]
        imported, imported_cpu, used, used_cpu = map(statistics.median, zip(*runs, strict=True))
        print(
            f"{code:8}{imported:10.1f}{used:12.1f}"
            f"{imported + used:10.1f}{imported_cpu + used_cpu:12.1f}"
        )


if __name__ == "__main__":
    main()
