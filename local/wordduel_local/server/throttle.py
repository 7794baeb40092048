"""Rate limits on sockets and addresses, which on AWS are the gateway's job."""

from wordduel.platform.rates import Rate


class Throttle:
    """A bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at_ms: dict[str, int] = {}

    def allows(self, key: str, now_ms: int) -> bool:
        full_at_ms = self._rate.take(self._full_at_ms.get(key, 0), now_ms)
        if full_at_ms is not None:
            self._full_at_ms[key] = full_at_ms
        return full_at_ms is not None

    def forget_idle(self, now_ms: int) -> None:
        self._full_at_ms = {key: at for key, at in self._full_at_ms.items() if at > now_ms}
