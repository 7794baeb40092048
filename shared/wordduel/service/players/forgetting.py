"""Deleting a guest with what is theirs alone. Records also belong to the others who played."""

from wordduel.service.players import match_lists
from wordduel.service.players.guests import GUESTS
from wordduel.service.ports import Storage
from wordduel.service.storage.writing import Contended, attempts, try_write


def forget(storage: Storage, player_id: str) -> None:
    """The guest goes last, so that their token can try again after a failure. A consumer that
    adds something meanwhile also touches the guest, which makes this go round again."""
    for _ in attempts(storage):
        guest = GUESTS.read(storage, player_id)
        if guest.value is None:
            return
        if match_lists.try_clear(storage, player_id) and try_write(storage, guest.delete()):
            return
    raise Contended
