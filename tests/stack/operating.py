"""An operator who has only the IAM policy in the docs, and moves a local site to the stack."""

import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.admin.hosts import documented_policy
from tests.stack import plays
from tests.stack.deployment import aws
from tests.stack.toolbox import run
from tests.support.client import Player
from tests.support.live import LiveServer, players_of
from wordduel.features.puzzles.items import PUZZLES
from wordduel.game.durations import DAY_MS
from wordduel.platform.models import date_of

WORDDUEL = Path(sys.executable).with_name("wordduel")


class Operator:
    def __init__(self, stack, name="operator", without=None):
        self._stack = stack
        *_, region, account, _, _ = stack.outputs["TimerArn"].split(":")
        blanks = {
            "REGION": region,
            "ACCOUNT": account,
            "STACK": stack.name,
            "TABLE": stack.outputs["TableName"],
            "SOCKET_API": stack.id_of("SocketApi"),
            "QUEUE": stack.outputs["FailedEventsQueueUrl"].rpartition("/")[2],
        }
        policy = documented_policy().replace(f'"{without}", ', "")
        for blank, value in blanks.items():
            policy = policy.replace(blank, value)
        iam = aws("iam")
        iam.create_user(UserName=name)
        iam.put_user_policy(UserName=name, PolicyName="admin", PolicyDocument=policy)
        key = iam.create_access_key(UserName=name)["AccessKey"]
        self._keys = {
            "AWS_ACCESS_KEY_ID": key["AccessKeyId"],
            "AWS_SECRET_ACCESS_KEY": key["SecretAccessKey"],
        }

    def admin(self, *command):
        where = "--stack", self._stack.name
        return json.loads(
            run(WORDDUEL, "admin", *where, *command, "--json", env=os.environ | self._keys)
        )


@dataclass
class Move:
    ada: Player
    replies: dict  # that the local server gave her, by path
    in_mid_round: str  # a room's code
    slow_duel_id: str
    push_public_key: str


def move_in(stack, operator, folder):
    """Ada has won a rated duel and the daily word, and Bob is racing as the backup is taken."""
    with LiveServer(folder) as server, players_of(server) as new_player:
        ada, bob = players = new_player(), new_player()
        tickets = [player.call("POST", "/quick-match", {"mode": "duel"}) for player in players]
        for player, ticket in zip(players, tickets, strict=True):
            player.enter(ticket)
        for player in players:
            player.wait_for_phase("playing")
        plays.lose_to(bob, ada)
        daily = f"daily-es-{date_of(server.clock.now_ms() // DAY_MS)}"
        ada.call("GET", f"/puzzles/{daily}")
        word = PUZZLES.read(server.backend.ports, daily).value.letters
        ada.call("POST", f"/puzzles/{daily}/guesses", {"word": word, "row": 1})
        server.await_consumers()
        paths = [
            "/players/me/stats",
            "/players/me/ratings/duel",
            f"/matches/{bob.room['match_id']}",
        ]
        replies = {path: ada.call("GET", path) for path in paths}
        duel_id = bob.call("POST", "/slow-duels")["duel_id"]
        ada.call("POST", f"/slow-duels/{duel_id}/accept")
        push_key = ada.call("GET", "/config")["push_public_key"]
        bob.enter(bob.call("POST", "/rooms", {"rounds": 1, "round_seconds": 60}))
        bob.send("addbot")
        bob.send("start")
        run(WORDDUEL, "admin", "--data", folder / "data", "backup", folder / "backup")
    operator.admin("restore", folder / "backup")
    ada.url = stack.url
    return Move(ada, replies, bob.code, duel_id, push_key)
