"""What every AWS client here has in common: short time-outs, and one kind of failure."""

from collections.abc import Iterator
from contextlib import contextmanager

from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from wordduel.platform.ports import Unavailable


def client_config(*, attempts: int, connections: int = 10) -> Config:
    """botocore would wait a minute, and a client resends after three seconds."""
    return Config(
        connect_timeout=1,
        read_timeout=2,
        retries={"mode": "standard", "total_max_attempts": attempts},
        max_pool_connections=connections,
        tcp_keepalive=True,
    )


@contextmanager
def unavailable_on_failure() -> Iterator[None]:
    try:
        yield
    except (BotoCoreError, ClientError) as error:
        raise Unavailable(str(error)) from error
