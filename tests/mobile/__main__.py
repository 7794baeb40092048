"""`make test-mobile`: runs checks.py, with pytest's flags, and says which languages really ran."""

import sys
from pathlib import Path

import pytest

from tests.mobile import toolbox
from tests.mobile.languages import WHAT_RUNS


class Tally:
    def __init__(self):
        self.passed, self.failed = set(), set()

    def pytest_addoption(self, parser):
        about = "also build Dart's and Kotlin's HTTP layers, from pub.dev and Maven Central"
        parser.addoption("--whole", action="store_true", help=about)

    def pytest_runtest_logreport(self, report):
        language = report.nodeid.partition("[")[2].removesuffix("]")
        if report.failed:
            self.failed.add(language)
        elif report.passed and report.when == "call":
            self.passed.add(language)


def main():
    toolbox.install()
    tally = Tally()
    checks = str(Path(__file__).with_name("checks.py"))
    status = pytest.main(
        [checks, "--tb=short", "--show-capture=stderr", *sys.argv[1:]], plugins=[tally]
    )
    for language, what in WHAT_RUNS.items():
        ran = language in tally.passed
        print(
            f"{'FAILED' if language in tally.failed else 'passed' if ran else 'not run':8} {what}"
        )
    return status or (0 if tally.passed else "No language ran.")


if __name__ == "__main__":
    sys.exit(main())
