"""Whose the stored kinds of ratings are."""

from collections.abc import Mapping

from wordduel.features.ratings.items import (
    LEADERS,
    LISTING,
    MEETINGS,
    RATINGS,
    STEPS,
    Listing,
    steps_id,
)
from wordduel.features.ratings.models import RatingStep
from wordduel.features.ratings.views import history
from wordduel.game.modes import MODE_NAMES
from wordduel.platform.ports import Storage
from wordduel.players.ownership import Copied, ExportRequest, Nobodys, Own, Part, try_to_clear

STEPS_AT_ONCE = 5_000  # Each takes 130 bytes.


def _latest_steps(request: ExportRequest) -> Mapping[str, object]:
    ports, player_id = request.ports, request.guest.player_id
    latest = (history(ports, player_id, mode, STEPS_AT_ONCE)[0] for mode in MODE_NAMES)
    return {"steps": [step for steps in latest for step in steps]}


def _older_steps(request: ExportRequest, cursor: str) -> tuple[list[RatingStep], str | None]:
    """The first page has none, and only finds where they begin. The cursor joins the modes' own."""
    ports, player_id = request.ports, request.guest.player_id
    afters, nexts = iter(cursor.split("_")), []
    older: list[RatingStep] = []
    for mode in MODE_NAMES:
        following = None
        if not cursor:
            _, following = history(ports, player_id, mode, STEPS_AT_ONCE)
        elif after := next(afters, ""):
            found, following = history(ports, player_id, mode, request.size(STEPS_AT_ONCE), after)
            older += reversed(found)
        nexts.append(following or "")
    return older, "_".join(nexts) if any(nexts) else None


def _erase_steps(storage: Storage, player_id: str) -> bool:
    partitions = (STEPS.key(steps_id(player_id, mode)).partition for mode in MODE_NAMES)
    return all(try_to_clear(storage, partition) for partition in partitions)


def _stricter(backed_up: Listing, newer: Listing) -> Mapping[str, object]:
    return {
        "listed": backed_up.listed and newer.listed,
        "unlisted": newer.unlisted,
        "held_off": newer.held_off,
    }


KINDS = (
    Own(STEPS, export=_latest_steps, pages={"older_steps": _older_steps}, erase=_erase_steps),
    # A row may be for a rating that the backup's copy of its guest lacks.
    Copied(LEADERS),
    Nobodys(MEETINGS),
    Part(RATINGS, holdings=lambda ports, guest: {"matches": RATINGS.of(guest).ratings}),
    Part(LISTING, carried=_stricter),
)
