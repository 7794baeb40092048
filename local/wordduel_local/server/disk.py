"""Making the operating system put what it has been given on the disk."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def flush_file(path: Path) -> None:
    with path.open("r+b") as file:
        if sys.platform == "darwin":  # Its fsync stops at the drive's own cache.
            import fcntl

            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
        else:
            os.fsync(file)


def flush_folder(path: Path) -> None:
    """The names in it. Not every system lets a folder be opened for that."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
