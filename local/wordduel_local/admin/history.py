"""What has happened: how much was played, and what operators did."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from rich.table import Table

from wordduel.features.moderation import action_log
from wordduel.features.moderation.action_log import Entry
from wordduel.features.usage import counts
from wordduel.features.usage.counts import Usage
from wordduel_local.admin.output import Answer, table, when
from wordduel_local.admin.sites import Site


def usage_by_day(site: Site, days: int) -> Answer:
    by_date = counts.by_date(site.ports, days)
    views = [{"date": date, **_usage_view(usage)} for date, usage in by_date.items()]
    columns = (
        "date",
        "players",
        "new_players",
        "matches",
        "puzzles",
        "parties",
        "groups",
        "group_joins",
    )
    headings = [column.replace("_", " ").capitalize() for column in columns]
    parts: list[str | Table] = [table(headings, ([view[c] for c in columns] for view in views))]
    if kinds := _usage_view(sum(by_date.values(), Usage()))["matches_by"]:
        rows = (list(kind.values()) for kind in kinds)
        parts += ["", table(("Mode", "Language", "Matches in these days"), rows)]
    note = "Days are by UTC. A player counts on a day when they finish a match or a puzzle, or "
    return Answer({"days": views}, [*parts, "", note + "join a party. Groups are those made."])


def log(site: Site, limit: int) -> Answer:
    entries = list(islice(action_log.newest_first(site.ports), limit))
    parts = [log_table(entries) if entries else "The log is empty."]
    return Answer({"entries": list(map(entry_view, entries))}, parts)


def entry_view(entry: Entry) -> dict[str, Any]:
    return {
        "at": entry.at_ms,
        "operator": entry.operator,
        "command": entry.command,
        "arguments": dict(entry.arguments),
        "note": entry.note or None,
        "finished": entry.finished,
    }


def log_table(entries: Iterable[Entry]) -> Table:
    def row(entry: Entry) -> tuple[str, ...]:
        action = " ".join([entry.command, *entry.arguments.values()])
        action = action if entry.finished else f"(did not finish) {action}"
        # An ARN's account and partition are the same on every line.
        return when(entry.at_ms), entry.operator.rpartition(":")[2], action, entry.note

    return table(("When (UTC)", "Operator", "Action", "Note"), map(row, entries))


def _usage_view(usage: Usage) -> dict[str, Any]:
    kinds = sorted(usage.matches.items(), key=lambda kind: (-kind[1], kind[0]))
    return {
        "players": usage.players,
        "new_players": usage.new_players,
        "matches": sum(usage.matches.values()),
        "matches_by": [
            dict(zip(("mode", "language", "matches"), (*kind.split(), count), strict=True))
            for kind, count in kinds
        ],
        "puzzles": usage.puzzles,
        "parties": usage.parties,
        "groups": usage.groups,
        "group_joins": usage.group_joins,
    }
