"""Where clients find this deployment, and players its operator."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Addresses:
    site_url: str
    socket_url: str
    contact: str | None = None  # the operator's

    def join_url(self, code: str) -> str:
        return f"{self.site_url}/?room={code}"

    def party_url(self, code: str) -> str:
        return f"{self.site_url}/?party={code}"

    def screen_url(self, code: str) -> str:
        return f"{self.party_url(code)}&screen=1"

    def link_url(self, code: str) -> str:
        """A fragment reaches no server, and so no log."""
        return f"{self.site_url}/?page=link#{code}"
