"""Reading what earlier releases stored.

The converters are from format 1, which stored moves but no results. Their scoring is the first
release's, written out so that it never changes with the rules. Marks are not copied: they define
the game, and tests/game/marks.tsv pins them.

What cannot be converted from one item's JSON alone needs its feature's code, which the platform may
not import. That is in the feature's own `old_data.py`: matches and parties have one.
"""

from collections import Counter
from typing import Any

from wordduel.game.durations import DAY_MS
from wordduel.game.marks import mark
from wordduel.platform.repository import Json

_POINTS_BY_GUESSES = {1: 60, 2: 50, 3: 40, 4: 30, 5: 20, 6: 10}
_BONUS_BY_ORDER = {1: 15, 2: 10, 3: 5}
_LOSING_SKIP = 4


def room(old: Json) -> Json:
    for holder in (*old["seats"], *old.get("watchers", ())):
        if "link" in holder:
            holder["connection"] = holder.pop("link")
    if match := old.get("match"):
        is_revealed = match["phase"] in ("reveal", "finished")
        for round_ in match["rounds"] if is_revealed else match["rounds"][:-1]:
            scores = _scores(match, round_)
            round_["points"] = {s["seat"]: s["points"] for s in scores if s["points"] is not None}
        if is_revealed and len(match["rounds"]) == match["options"].get("rounds", 1):
            match["result"] = _result(match)
        # A record was written only when the last reveal ended.
        if match["phase"] == "finished":
            old["recorded_match"] = match["number"]
    return old


def record(old: Json) -> Json:
    old["result"] = _result(old)
    old["finished_ms"] = old.pop("phase_ends_ms")
    del old["phase"]
    for round_ in old["rounds"]:
        round_["scores"] = _scores(old, round_)
        for move in round_.get("moves", ()):
            move["marks"] = mark(move["letters"], round_["letters"])
    return old


def guest(old: Json) -> Json:
    """They had one token, and no statistics."""
    old["devices"] = [{"token_hash": old.pop("token_hash")}]
    old["has_uncounted_matches"] = True
    return old


def was_established(guest: Any, now_ms: int) -> bool:
    """Release 1.1 did not note it, but kept a guest for more than 30 days if they had finished or
    hosted anything."""
    has_long_life = not guest.used_ms and guest.expires_ms > now_ms + 30 * DAY_MS
    played = ("tallies", "has_uncounted_matches", "dailies", "active_days")
    return has_long_life or bool(guest.recovery_hash) or any(map(guest.parts.get, played))


def list_entry(old: Json) -> Json:
    """It was stored as the reply."""
    players = old["result"]["standings"]
    totals = [player.pop("total") for player in players]
    return {
        "match_id": old["match_id"],
        "finished_ms": old["finished_at"],
        "options": old["options"],
        "result": _ranked(players, totals, old["result"]["reason"]),
        "seat": old["you"],
    }


def ticket_group(old: Json) -> Json:
    old["formed_ms"] = old.pop("laid_ms")
    return old


def _scores(match: Json, round_: Json) -> list[Json]:
    moves = round_.get("moves", ())
    guesses = Counter(move["seat"] for move in moves)
    solvers = [move["seat"] for move in moves if move["letters"] == round_["letters"]]

    def score(seat: int) -> Json:
        order = solvers.index(seat) + 1 if seat in solvers else None
        points = None
        if match["options"]["mode"] == "race":
            points = (
                _POINTS_BY_GUESSES[guesses[seat]] + _BONUS_BY_ORDER.get(order, 0) if order else 0
            )
        return {"seat": seat, "guesses": guesses[seat], "solve_order": order, "points": points}

    return [score(player["seat"]) for player in match["players"]]


def _result(match: Json) -> Json:
    players = match["players"]
    if match["options"]["mode"] == "duel":
        reason, winner = _duel_ending(match)
        return _ranked(players, [int(player["seat"] == winner) for player in players], reason)
    by_player = zip(*(_scores(match, round_) for round_ in match["rounds"]), strict=True)
    return _ranked(players, [sum(s["points"] for s in scores) for scores in by_player], "points")


def _duel_ending(match: Json) -> tuple[str, int | None]:
    [round_] = match["rounds"]
    skips = Counter(skip["seat"] for skip in round_.get("skips", ()))
    one, other = _scores(match, round_)
    for own, rival in ((one, other), (other, one)):
        if own["solve_order"]:
            return "solved", own["seat"]
        if own["seat"] in match.get("retired", ()):
            return "resigned", rival["seat"]
        if skips[own["seat"]] == _LOSING_SKIP:
            return "skips", rival["seat"]
    return "board_full", None


def _ranked(players: list[Json], totals: list[int], reason: str) -> Json:
    standings: list[Json] = [
        {"player": player, "total": total, "rank": 1 + sum(other > total for other in totals)}
        for player, total in zip(players, totals, strict=True)
    ]
    standings.sort(key=lambda standing: standing["rank"])
    leaders = [standing["player"]["seat"] for standing in standings if standing["rank"] == 1]
    winners = leaders if len(leaders) < len(players) else []
    return {"winners": winners, "reason": reason, "standings": standings}
