import json
import os
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

import pytest

from tests.stack import emulator, naps, parties, plays
from tests.stack.deployment import Stack, fresh_clone, troubles
from tests.stack.operating import Operator, move_in
from tests.stack.toolbox import ROOT, SAM, SAM_PYTHON, run
from tests.stack.upgrade import build_last_release, upgrade_in_mid_match


@pytest.fixture(scope="session", autouse=True)
def scratch():
    if "WORDDUEL_STACK_SCRATCH" not in os.environ:
        pytest.exit("Run these through `make test-stack`, which keeps them away from AWS.", 2)
    return Path(os.environ["WORDDUEL_STACK_SCRATCH"])


@pytest.fixture(scope="session")
def translated():
    """The template as CloudFormation sees it, after SAM's transform."""
    return json.loads(
        run(SAM_PYTHON, Path(__file__).with_name("translate.py"), ROOT / "template.yaml")
    )


@pytest.fixture(scope="session")
def last_release(scratch):
    return in_background(build_last_release, scratch / "old release")


@pytest.fixture(scope="session")
def clone(scratch, last_release):
    """Built while the last release is, which only the upgrade needs."""
    folder = fresh_clone(scratch / "fresh clone")
    run(SAM, "build", cwd=folder)
    return folder


@pytest.fixture(scope="session")
def new_stack(scratch, clone, pytestconfig):
    # Ended after the summary, which asks it what went wrong, and before the players' sockets
    # close, which it would answer slowly. __main__ ends its functions.
    pytestconfig.add_cleanup(emulator.start(scratch / "emulator").kill)
    stack = Stack("wordduel")
    stack.deploy_guided(clone)
    return stack


@pytest.fixture(scope="session")
def operator(new_stack):
    return Operator(new_stack)


@pytest.fixture(scope="session")
def move(new_stack, operator, scratch):
    return move_in(new_stack, operator, scratch / "local site")


@pytest.fixture(scope="session")
def stack(new_stack, move):
    """Only an empty stack can be restored into, so that comes before anything else."""
    return new_stack


@pytest.fixture(scope="session")
def upgrade(stack, clone, last_release):
    return upgrade_in_mid_match(clone, last_release.result())


@pytest.fixture(scope="session")
def gathered(stack):
    """Before any clock runs, since a crowd at the door keeps the emulator busy."""
    return parties.gather(stack)


@pytest.fixture(scope="session")
def under_way(stack, gathered, upgrade):
    """These mostly wait for real clocks, so they all start at once. Not before the upgrade,
    though: a deploy stalls the emulator for long enough to lose a push."""
    stack.warm_up(clocks=4)
    return {
        "race": in_background(plays.race, stack),
        "duel": in_background(plays.duel, stack),
        "quick match": in_background(plays.quick_match, stack),
        "rated duel": in_background(plays.rated_duel, stack),
        "party": in_background(parties.play, stack, gathered),
        "timers": in_background(naps.run_timers, stack),
        "upgraded race": in_background(
            plays.await_deadlines, upgrade.players, "reveal", "finished"
        ),
    }


@pytest.fixture
def race(under_way):
    return under_way["race"].result()


@pytest.fixture
def duel(under_way):
    return under_way["duel"].result()


@pytest.fixture
def quick_match(under_way):
    return under_way["quick match"].result()


@pytest.fixture
def rated_duel(under_way):
    return under_way["rated duel"].result()


@pytest.fixture
def party(under_way):
    return under_way["party"].result()


def pytest_terminal_summary(terminalreporter):
    """The emulator is about to go, so a failed run shows what it knew."""
    if terminalreporter.stats.keys() & {"failed", "error"} and emulator.is_up():
        terminalreporter.section("trouble in the emulator")
        for line in list(troubles())[:30]:
            terminalreporter.line(line)


def in_background(work, *args):
    """On a daemon thread, unlike an executor's, so that a failed run can end at once."""
    future = Future()

    def settle():
        try:
            future.set_result(work(*args))
        except Exception as error:
            future.set_exception(error)

    Thread(target=settle, daemon=True).start()
    return future
