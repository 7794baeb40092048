"""The Python SDK as its users get it: generated, built, and installed alone or by the server."""

import runpy
import site
import socket
import subprocess
import sys
import tomllib
from copy import deepcopy
from zipfile import ZipFile

import pytest

from tests.sdk.conftest import SDK
from wordduel_local.cli.specs import documents

PACKAGE = SDK / "python/wordduel_client"
OPENAPI, ASYNCAPI = (documents()[name] for name in ("openapi.json", "asyncapi.json"))


def generated(openapi):
    return runpy.run_path(SDK / "python/generate.py")["modules"](openapi, ASYNCAPI)


def test_its_generated_modules_are_current():
    modules = generated(OPENAPI)
    stale = [name for name in modules if (PACKAGE / name).read_text("utf-8") != modules[name]]
    assert stale == [], "run `make specs`"


def test_a_new_route_gets_its_typed_method():
    openapi = deepcopy(OPENAPI)
    operation = openapi["paths"]["/api/v1/quick-match"]["post"] | {"operationId": "findRival"}
    openapi["paths"] = {"/api/v1/leagues/{league_id}/rival": {"post": operation}}
    signature = "self, league_id: str, **body: Unpack[bodies.QuickOptions] ) -> models.Invitation:"
    assert f"async def find_rival( {signature}" in " ".join(generated(openapi)["api.py"].split())


def test_it_has_the_servers_version_and_needs_only_what_the_server_does():
    client, server = (
        tomllib.loads((folder / "pyproject.toml").read_text())["project"]
        for folder in (SDK / "python", SDK.parent)
    )
    assert client["version"] == server["version"]
    assert set(client["dependencies"]) < set(server["dependencies"])
    assert not any(need.startswith("wordduel") for need in server["dependencies"])


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    def build(project):
        folder = tmp_path_factory.mktemp("wheel")
        command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
        subprocess.run(command, cwd=project, check=True, capture_output=True)
        return ZipFile(next(folder.iterdir()))

    with build(SDK / "python") as client, build(SDK.parent) as server:
        yield client, server


def run_installed(folder, *arguments):
    """With this environment's libraries, but not its links to the checkout."""
    path = [str(folder), *site.getsitepackages()]
    program = f"import sys; sys.path += {path}; {arguments[0]}"
    command = [sys.executable, "-I", "-S", "-c", program, *arguments[1:]]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_its_wheel_is_typed_and_works_without_the_server(wheels, tmp_path, server):
    client, _ = wheels
    client.extractall(tmp_path / "alone")
    assert "wordduel_client/py.typed" in client.namelist()
    assert (
        "No module named 'wordduel'" in run_installed(tmp_path / "alone", "import wordduel").stderr
    )
    program = (
        "import asyncio, wordduel_client as w; "
        "print(asyncio.run(w.WordDuel(sys.argv[1]).api.get_health()).status)"
    )
    assert run_installed(tmp_path / "alone", program, server.url).stdout == "ok\n"


def test_the_servers_wheel_shares_no_file_with_it_and_uses_its_own_copy(wheels, tmp_path):
    client, server = wheels
    assert not {name.partition("/")[0] for name in client.namelist()} & {
        name.partition("/")[0] for name in server.namelist()
    }
    server.extractall(tmp_path)
    client.extractall(tmp_path)
    (tmp_path / "wordduel_client/__init__.py").write_text("raise SystemExit('another release')")
    program = "from wordduel_local.cli.main import main; main()"
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        assert f"Cannot reach {url}" in run_installed(tmp_path, program, "smoke", url).stderr
