"""Programs that some tests need, and that `make test` does not install."""

import os
import shutil

import pytest


def unavailable(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def program(name):
    return shutil.which(name) or unavailable(f"These tests need `{name}` on PATH")
