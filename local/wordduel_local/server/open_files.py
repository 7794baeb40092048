"""Every connection takes a file, so the limit on those decides how many there may be."""

import sys
from typing import NamedTuple

from wordduel_local.server.limits import Cap

OPEN_FILES = 16_384
_OTHER_FILES = 100


class Caps(NamedTuple):
    """In all, and for each address."""

    http: Cap
    sockets: Cap

    @classmethod
    def within(cls, open_files: int) -> "Caps":
        """A class of 200 has a socket each, and for a moment six HTTP connections each."""
        http = (open_files - _OTHER_FILES) // 4
        sockets = 3 * http
        return cls(Cap(http, min(1_500, http // 2)), Cap(sockets, min(1_000, sockets // 2)))


def claim_open_files() -> int:
    """Raise this process's limit as far as is useful and allowed."""
    if sys.platform == "win32":
        return OPEN_FILES
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
    if 0 <= allowed < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    return files
