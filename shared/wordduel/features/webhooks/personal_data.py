"""Whose the stored kinds of webhooks are."""

from contextlib import suppress

from wordduel.features.webhooks.items import FAILURES, REMOVALS, WEBHOOKS
from wordduel.game.durations import NEVER_MS
from wordduel.platform.ports import Damaged, Storage
from wordduel.platform.store import Item
from wordduel.players.ownership import Operators, delete_all


def _drop_if_removed_since(storage: Storage, item: Item, newer: Storage | None) -> None:
    with suppress(Damaged):
        if newer and (removal := REMOVALS.read(newer, item.key.sort).value):
            # Here too, since this site may be the newer data of another restore.
            REMOVALS.update(storage, item.key.sort, lambda _: (removal, NEVER_MS))
            delete_all(storage, [item.key])


KINDS = (
    Operators(WEBHOOKS, restored=_drop_if_removed_since),
    Operators(REMOVALS),
    Operators(FAILURES, backed_up="never"),
)
