from contextlib import ExitStack
from itertools import count

import pytest
from moto import mock_aws

from tests.admin.hosts import Folder, Stack


@pytest.fixture
def new_host(tmp_path, monkeypatch, capsys):
    names = (f"site-{number}" for number in count())
    with ExitStack() as opened:

        def make(kind):
            if kind == "moto":
                opened.enter_context(mock_aws())
                return Stack(next(names), monkeypatch, capsys)
            folder = Folder(tmp_path / next(names), monkeypatch, capsys)
            opened.callback(folder.database.close)
            return folder

        yield make


@pytest.fixture(params=["sqlite", "moto"])
def host(request, new_host):
    return new_host(request.param)


@pytest.fixture
def world(host):
    return host.world
