import csv
from itertools import product
from pathlib import Path

import pytest

from wordduel.game.marks import mark

with Path(__file__).with_name("marks.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['answer']}-{case['guess']}")
def test_a_guess_gets_its_marks(case):
    assert mark(case["guess"], case["answer"]) == case["marks"]


def test_exactly_238_patterns_can_occur():
    guesses = ["".join(tiles) for tiles in product("abcdef", repeat=5)]
    seen = {mark(guess, hidden) for guess in guesses for hidden in ("abcde", "aabcd", "ababa")}
    impossible = {"".join(marks) for marks in product("GA-", repeat=5)} - seen
    assert len(seen) == 238
    assert impossible == {"AGGGG", "GAGGG", "GGAGG", "GGGAG", "GGGGA"}
