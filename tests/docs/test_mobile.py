"""docs/mobile.md gives the commands and the versions that `make test-mobile` runs."""

import re

from tests.mobile.languages import OPTIONS
from tests.mobile.toolbox import FROM_CONDA_FORGE, FROM_PYPI, ROOT

PAGE = (ROOT / "docs/mobile.md").read_text(encoding="utf-8")


def test_the_generators_options_are_those_that_are_tested():
    assert dict(re.findall(r"generate -i mobile.json -g (\w+) -o \w+ -p (\S+)", PAGE)) == OPTIONS


def test_the_versions_are_those_that_are_tested():
    versions = dict(pin.split("=") for pin in FROM_CONDA_FORGE)
    assert f"pip install {FROM_PYPI[0]}\n" in PAGE
    assert f"| Dart {versions['dart-sdk']} |" in PAGE
    assert f"| Kotlin {versions['kotlin']} |" in PAGE
    assert f"| Java {versions['openjdk'].split('.')[0]} |" in PAGE
