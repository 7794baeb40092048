"""The Lambda handlers: read an event, call the game, shape the reply."""

import gc

# Starting up makes many lasting objects and almost no garbage, so the search for it can wait.
gc.set_threshold(1_000_000)


def started() -> None:
    """Collect garbage from now on, but never look again at what starting up made."""
    gc.freeze()
    # Play makes few cycles, and with thousands of sockets open each search is a long pause.
    gc.set_threshold(50_000)
