"""The functions' clients over real TLS on loopback, and when they are made."""

import ssl
import subprocess
import sys
from contextlib import ExitStack
from unittest.mock import Mock

import pytest

from benchmarks.support.loopback_aws import serving
from benchmarks.support.stand_in import StandIn
from tests.support.fakes import FakeClock
from wordduel.platform.ports import Timer
from wordduel.platform.store import ItemKey
from wordduel_functions import wiring

FRAMES = {f"viewer{number}": b"{}" for number in range(4)}
COUNT_CLIENTS = """
import importlib, sys
from unittest.mock import patch
from botocore.session import Session
real = Session.create_client
with patch.object(Session, "create_client", autospec=True, side_effect=real) as create:
    importlib.import_module(f"wordduel_functions.{sys.argv[1]}")
print(create.call_count)
"""


@pytest.fixture
def aws():
    return StandIn()


@pytest.fixture
def lost_pushes(monkeypatch):
    errors = []
    monkeypatch.setattr(wiring, "_report_lost_push", errors.append)
    return errors


@pytest.fixture
def connect(aws, monkeypatch):
    """Gives the ports of a new process."""

    def connect(*, trusted=True, **certificate):
        for name, value in stack.enter_context(serving(aws, **certificate)).items():
            monkeypatch.setenv(name, value)
        if not trusted:
            monkeypatch.delenv("AWS_CA_BUNDLE")
        return wiring.ports()

    monkeypatch.setattr(wiring, "SystemClock", FakeClock)
    with ExitStack() as stack:
        for cached in (wiring.ports, wiring.storage, wiring._session):
            cached.cache_clear()
            stack.callback(cached.cache_clear)
        yield connect


def test_the_roots_that_aws_ca_bundle_names_are_read_once_for_every_client_and_connection(
    aws, connect, monkeypatch
):
    loaded = Mock(wraps=ssl.SSLContext.load_verify_locations)
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda *a, **k: loaded(*a, **k))
    ports = connect()
    assert loaded.call_count == 1
    ports.store.read(ItemKey("room#K7QF2M", "room"))
    ports.timers.start(Timer("K7QF2M", 0, 0))
    ports.sockets.send(FRAMES)
    assert (aws.usage["reads"], aws.usage["timers"], len(aws.posts)) == (1, 1, len(FRAMES))
    assert loaded.call_count == 1


@pytest.mark.parametrize(
    ("server", "reason"),
    [
        ({"trusted": False}, "unable to get local issuer certificate"),
        ({"certified_address": "127.0.0.2"}, "IP address mismatch"),
    ],
)
def test_a_certificate_from_a_stranger_or_for_another_host_is_refused(
    aws, connect, lost_pushes, server, reason
):
    connect(**server).sockets.send({"ada": b"{}"})
    [error] = lost_pushes
    assert reason in str(error)
    assert not aws.posts


@pytest.mark.parametrize(
    ("function", "clients"),
    [("rest", 3), ("websocket", 3), ("clock", 3), ("analysis", 1), ("consumers", 1)],
)
def test_importing_a_handler_makes_its_clients_on_lambda_and_nowhere_else(aws, function, clients):
    def count_clients(environment):
        command = [sys.executable, "-c", COUNT_CLIENTS, function]
        return int(subprocess.check_output(command, env=environment))

    with serving(aws) as environment:
        assert count_clients(environment) == clients
        del environment["AWS_LAMBDA_FUNCTION_NAME"]
        assert count_clients(environment) == 0
