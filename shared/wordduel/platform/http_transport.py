"""The one place from which the server calls other people's."""

import asyncio
import logging
from collections import defaultdict
from functools import cached_property
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx

from wordduel import VERSION
from wordduel.game.durations import DAY_MS
from wordduel.platform.deliveries import Answer, Post

TIME_OUT_S = 5.0
AT_ONCE_FOR_A_HOST = 100  # Lambda allows 1,024 open files.
_QUEUES_FOR_S = 20.0

# It would log each address, which is a secret. Unlike a level, a filter survives a configuration.
logging.getLogger("httpx").addFilter(lambda record: False)


class HttpTransport:
    """Use it within one event loop, and close it there."""

    def __init__(self, time_out_s: float = TIME_OUT_S) -> None:
        self._time_out_s = time_out_s
        self._places: dict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(AT_ONCE_FOR_A_HOST)
        )

    async def post(self, post: Post) -> Answer:
        """The time-out is for the whole exchange, so a reply that trickles cannot prolong it. The
        reply's body is never read, so its size does not matter."""
        request = self._client.build_request(
            "POST", post.url, headers=post.headers, content=post.body
        )
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(_QUEUES_FOR_S) as limit, self._places[request.url.host]:
                limit.reschedule(loop.time() + self._time_out_s)
                reply = await self._client.send(request, stream=True)
                await reply.aclose()
                return Answer(reply.status_code, _pause_ms(reply.headers.get("retry-after", "")))
        except TimeoutError:
            return Answer(None, cause=f"no reply within {self._time_out_s:g} s")
        except httpx.ConnectError as error:  # Its text tells a bad name from a bad certificate.
            return Answer(None, cause=f"no connection: {error}"[:200])
        except (httpx.HTTPError, OSError):
            return Answer(None, cause="the connection broke, or the reply was not HTTP")

    async def close(self) -> None:
        if "_client" in vars(self):
            await self._client.aclose()

    @cached_property
    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(
            headers={"user-agent": f"WordDuel/{VERSION}"},
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=())),
            follow_redirects=False,
            timeout=None,
            limits=httpx.Limits(max_connections=None),  # or one slow host could hold them all
        )


def _pause_ms(retry_after: str) -> int:
    """Slack and Discord give it in seconds. A date gets the usual pause."""
    try:
        return min(round(float(retry_after) * 1000), DAY_MS)
    except (ValueError, OverflowError):
        return 0
