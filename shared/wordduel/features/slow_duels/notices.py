"""What a slow duel's notifications say, if they are still true when they are sent."""

from collections.abc import Callable, Mapping

from wordduel.features.notifications.notices import Notice, Notices
from wordduel.features.slow_duels import changes
from wordduel.features.slow_duels.rules import SlowDuel
from wordduel.game.programs import marked
from wordduel.platform.ports import Storage
from wordduel.platform.texts import Texts

TEXTS = Texts(__file__)

# By player, the key of what to tell them.
Keys = Callable[[SlowDuel], Mapping[str, str]]


def _offer(duel: SlowDuel) -> Mapping[str, str]:
    return {id_: "offer" for id_ in duel.parties if duel.is_offered_to(id_)}


def _turn(duel: SlowDuel) -> Mapping[str, str]:
    round_ = duel.match.round
    moved_ms = round_.moves[-1].after_ms if round_.moves else 0
    follows_a_skip = any(skip.after_ms > moved_ms for skip in round_.skips)
    return {duel.mover: "skipped" if follows_a_skip else "turn"} if duel.mover else {}


def _reminder(duel: SlowDuel) -> Mapping[str, str]:
    return {duel.mover: "reminder"} if duel.mover else {}


def _result(duel: SlowDuel) -> Mapping[str, str]:
    return {id_: outcome for id_ in duel.player_ids if (outcome := duel.outcome_for(id_))}


def _telling(keys_of: Keys) -> Notices:
    def notices(storage: Storage, subject: str) -> dict[str, Notice]:
        duel_id, turns_taken = subject.split()
        found = changes.find(storage, duel_id)
        if found is None or found.duel.turns_taken != int(turns_taken):
            return {}
        duel = found.duel
        names, path = found.people.names(storage, duel), f"/?duel={duel.id}"
        return {
            player_id: Notice(
                TEXTS, key, path, duel.id, {"name": marked(names[rival_id], rival_id)}
            )
            for player_id, key in keys_of(duel).items()
            if (rival_id := duel.rival_of(player_id))
        }

    return notices


NOTICES = {
    "offer": _telling(_offer),
    "turn": _telling(_turn),
    "reminder": _telling(_reminder),
    "result": _telling(_result),
}
