"""The SDK as its users get it: packed, installed in a project, and run by Node.js."""

import json
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.faults.servers import StillServer
from tests.support.tools import program

SDK = Path(__file__).parents[2] / "sdk"


class Remote:
    """One `WordDuel`, and the last room that it entered."""

    def __init__(self, process):
        self._process = process

    def game(self, *call):
        return self.call("game", *call)

    def room(self, *call):
        return self.call("room", *call)

    def player(self, *call):
        return self.call("player", *call)

    def call(self, *call):
        self.begin(*call)
        return self.outcome()

    def begin(self, *call):
        print(json.dumps(call), file=self._process.stdin, flush=True)

    def outcome(self):
        outcome = json.loads(self._process.stdout.readline())
        return outcome if "refused" in outcome else outcome.get("value")


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text("{}")

    def npm(*arguments):
        command = [program("npm"), *arguments, "--silent", "--offline", f"--cache={folder}/cache"]
        return subprocess.check_output(command, cwd=folder, text=True).strip()

    npm("install", f"./{npm('pack', SDK)}", "--no-audit")
    shutil.copy(Path(__file__).with_name("remote.mjs"), folder)
    return folder


@pytest.fixture
def node(project):
    @contextmanager
    def run(*arguments):
        command = [program("node"), "--experimental-websocket", "--no-warnings", *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, cwd=project, **pipes) as process:
            yield process
            process.kill()

    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(run(*arguments))


@pytest.fixture
def remote(node):
    return lambda url: Remote(node("remote.mjs", url))


@pytest.fixture
def server(tmp_path):
    with StillServer(tmp_path) as server:
        yield server
