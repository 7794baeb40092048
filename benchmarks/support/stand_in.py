"""A stand-in for the three AWS APIs that the functions call, which meters each call.

It checks no conditions, so it suits only callers that take turns.
"""

import json
import math
import time
from collections import Counter, defaultdict, deque
from types import SimpleNamespace
from typing import Any, NamedTuple

from wordduel.platform import deliveries, jobs
from wordduel.platform.events import EVENT_PREFIX
from wordduel.platform.store import ItemKey

Json = dict[str, Any]

WRITE_UNIT_BYTES = 1024
READ_UNIT_BYTES = 4096


class Post(NamedTuple):
    socket: str
    frame: bytes
    arrived_s: float  # by time.perf_counter


class StandIn:
    """Its methods are those of boto3's clients, so that the real adapters can call it."""

    exceptions = SimpleNamespace(ExecutionAlreadyExists=())  # It never fails.

    def __init__(self) -> None:
        self.items: dict[tuple[str, str], Json] = {}
        self._ever_written: dict[str, set[tuple[str, str]]] = defaultdict(set)  # by partition
        self.executions: deque[tuple[str, Json]] = deque()  # each with its machine
        self.stream: deque[tuple[str, ItemKey]] = deque()  # each with the function that it is for
        self.posts: deque[Post] = deque()
        self.usage: Any = Counter()  # typed loosely, as read units come in halves
        self.largest_room_bytes = 0

    def get_item(self, **request: Any) -> Json:
        item = self.items.get(key_of(request["Key"]))
        count = units(item or request["Key"], READ_UNIT_BYTES)
        # An eventually consistent read costs half, and a projection saves nothing.
        self.usage["read units"] += count if request.get("ConsistentRead") else count / 2
        self.usage["reads"] += 1
        return {"Item": item} if item else {}

    def batch_get_item(self, **request: Any) -> Json:
        [(table, wanted)] = request["RequestItems"].items()
        replies = [self.get_item(**wanted, Key=key) for key in wanted["Keys"]]
        return {"Responses": {table: [reply["Item"] for reply in replies if reply]}}

    def query(self, **request: Any) -> Json:
        """It does not stop at 1 MB."""
        partition = request["ExpressionAttributeValues"][":pk"]["S"]
        keys = sorted(key for key in self._ever_written[partition] if key in self.items)
        is_forward = request["ScanIndexForward"]
        if start := request.get("ExclusiveStartKey"):
            keys = [k for k in keys if (k > key_of(start) if is_forward else k < key_of(start))]
        keys = keys if is_forward else keys[::-1]
        items = [self.items[key] for key in keys[: request["Limit"]]]
        count = max(1, math.ceil(sum(map(size_of, items)) / READ_UNIT_BYTES))
        self.usage.update({"reads": 1, "read units": count})
        return {"Items": items}

    def put_item(self, **request: Any) -> None:
        self._put(request["Item"], price=1)

    def delete_item(self, **request: Any) -> None:
        self._delete(request["Key"], price=1)

    def update_item(self, **request: Any) -> Json:
        """Only a counter's step."""
        count = int(self.items.get(key_of(request["Key"]), {}).get("version", {"N": "0"})["N"])
        changed = {"version": {"N": str(count + 1)}}
        rest = {"format": {"N": "1"}, "expires_at": {"N": "9999999999"}, "body": {"B": b""}}
        self._put({**request["Key"], **changed, **rest}, price=1)
        return {"Attributes": changed}

    def transact_write_items(self, **request: Any) -> None:
        for part in request["TransactItems"]:
            if "Put" in part:
                self._put(part["Put"]["Item"], price=2)
            else:
                self._delete(part["Delete"]["Key"], price=2)

    def start_execution(self, **request: Any) -> None:
        machine = request["stateMachineArn"].rpartition(":")[2]
        self.usage[f"{machine}s"] += 1
        self.executions.append((machine, json.loads(request["input"])))

    def post_to_connection(self, **request: Any) -> None:
        self.posts.append(Post(request["ConnectionId"], request["Data"], time.perf_counter()))

    def _put(self, item: Json, price: int) -> None:
        key = key_of(item)
        # A write is billed by the larger of the item and the one that it replaces.
        larger = max(item, self.items.get(key, item), key=size_of)
        self.usage.update({"writes": 1, "write units": price * units(larger, WRITE_UNIT_BYTES)})
        self.usage[f"writes of {key[0].partition('#')[0]}"] += 1
        if key[0].startswith(EVENT_PREFIX):
            self.stream.append(("consumers", ItemKey(*key)))
        elif key[0] == jobs.PARTITION or deliveries.is_delivery(ItemKey(*key)):
            self.stream.append(("jobs", ItemKey(*key)))
        self.items[key] = item
        self._ever_written[key[0]].add(key)
        if key[0].startswith("room#"):
            self.largest_room_bytes = max(self.largest_room_bytes, size_of(item))

    def _delete(self, key: Json, price: int) -> None:
        deleted = self.items.pop(key_of(key))
        self.usage.update({"writes": 1, "write units": price * units(deleted, WRITE_UNIT_BYTES)})


def size_of(item: Json) -> int:
    """As DynamoDB counts: attributes' names and values, a number at two digits a byte."""
    size = 0
    for name, attribute in item.items():
        [(kind, value)] = attribute.items()
        if kind == "N":
            size += len(name) + math.ceil(len(value) / 2) + 1
        else:
            size += len(name) + len(value if kind == "B" else value.encode())
    return size


def units(item: Json, unit_bytes: int) -> int:
    return math.ceil(size_of(item) / unit_bytes)


def key_of(item: Json) -> tuple[str, str]:
    return item["pk"]["S"], item["sk"]["S"]
