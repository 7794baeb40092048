"""A webhook from the command line to a receiver on loopback, through the real transport."""

import json
import subprocess

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.faults.servers import WORDDUEL
from tests.support.client import call
from tests.support.live import LiveServer, eventually
from tests.support.receiver import Receiver
from wordduel.platform.http_transport import HttpTransport


def test_the_standards_library_verifies_a_delivery_and_a_failure_is_listed(tmp_path):
    def webhook(*words):
        command = [WORDDUEL, "admin", "--data", tmp_path / "data", "webhook", *words, "--json"]
        return json.loads(subprocess.check_output(command))

    server = LiveServer(tmp_path)
    server.transport = HttpTransport()
    with Receiver() as receiver, server:
        secret = webhook("add", f"{receiver.url}/well")["secret"]
        webhook("add", f"{receiver.url}/moved")
        ada, rude = (call(server.url, "POST", "/players", {"name": n}) for n in ("Ada", "Łoś"))
        report = {"player_id": rude["player_id"], "reason": "name"}
        call(server.url, "POST", "/reports", report, ada["token"])
        [received] = eventually(lambda: receiver.at("/well"))
        assert Webhook(secret).verify(received.body, received.headers)["data"]["name"] == "Łoś"
        with pytest.raises(WebhookVerificationError):
            Webhook(secret).verify(received.body.replace(b"name", b"game"), received.headers)
        failures = eventually(lambda: webhook("list")["webhooks"][1]["failures"])
        assert (failures[0]["status"], receiver.at("/elsewhere")) == (307, [])
