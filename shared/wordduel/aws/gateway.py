"""Sockets on API Gateway, posted to in parallel."""

from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import TYPE_CHECKING

from botocore.exceptions import BotoCoreError, ClientError, ConnectionClosedError, SSLError

from wordduel.platform.ports import Clock, Unavailable

if TYPE_CHECKING:
    from mypy_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient

# Every seat at once. More would only add handshakes: ten posts keep a function's processor busy.
PARALLEL_POSTS = 10
# Lambda drops idle connections unannounced, and a second try may draw another from the pool.
DEAD_CONNECTIONS_SKIPPED = 3
# Brief, as the function is billed for it, on every push to a client that has stopped reading.
RETRY_PAUSE_MS = 50


class Throttled(Unavailable):
    """The gateway is busy, or that one client's buffer is full."""


class GatewaySockets:
    def __init__(
        self,
        client: "ApiGatewayManagementApiClient",
        clock: Clock,
        on_failure: Callable[[Unavailable], None],
    ) -> None:
        self._client = client
        self._clock = clock
        self._on_failure = on_failure
        self._pool = ThreadPoolExecutor(PARALLEL_POSTS)

    def send(self, frames: Mapping[str, bytes]) -> set[str]:
        gone, failed = self._post_all(frames)
        if failed:
            # Only once everyone has had a first try. A frame that arrives twice does no harm.
            self._clock.sleep(RETRY_PAUSE_MS)
            gone_since, failed = self._post_all({socket: frames[socket] for socket in failed})
            gone |= gone_since
        for error in failed.values():
            self._on_failure(error)
        return gone

    def close(self, sockets: Collection[str]) -> None:
        for socket in sockets:
            try:
                self._client.delete_connection(ConnectionId=socket)
            except self._client.exceptions.GoneException:
                continue
            except (BotoCoreError, ClientError) as error:
                self._on_failure(Unavailable(str(error)))

    def _post_all(self, frames: Mapping[str, bytes]) -> tuple[set[str], dict[str, Unavailable]]:
        """The sockets that are gone, and the other failures."""
        errors = self._client.exceptions
        posts = {socket: self._pool.submit(self._post, socket, frames[socket]) for socket in frames}
        wait(posts.values())
        gone = set()
        failed: dict[str, Unavailable] = {}
        for socket, posted in posts.items():
            try:
                posted.result()
            except errors.GoneException:
                gone.add(socket)
            except errors.LimitExceededException as error:
                failed[socket] = Throttled(str(error))
            except (BotoCoreError, ClientError) as error:
                failed[socket] = Unavailable(str(error))
        return gone, failed

    def _post(self, socket: str, frame: bytes) -> object:
        for _ in range(DEAD_CONNECTIONS_SKIPPED):
            with suppress(ConnectionClosedError, SSLError):
                return self._client.post_to_connection(ConnectionId=socket, Data=frame)
        return self._client.post_to_connection(ConnectionId=socket, Data=frame)
