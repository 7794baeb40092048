"""What there is to judge a player by: reports, and how well they play."""

from collections import Counter
from statistics import fmean
from typing import Any

from wordduel.app import profile
from wordduel.features.matches import items, reviews
from wordduel.features.matches.rules.record import Record
from wordduel.features.moderation import action_log, reports
from wordduel.features.ratings.items import LISTING
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest
from wordduel_functions.analysis import analyse
from wordduel_local.admin import history
from wordduel_local.admin.output import Answer, counted, table, tracked, when
from wordduel_local.admin.players import report_view, standing, summary
from wordduel_local.admin.sites import Site

MATCHES_REVIEWED = 10

Json = dict[str, Any]


def most_reported(site: Site, limit: int) -> Answer:
    """Those who are not yet banned come first."""
    by_player = {own[0].player_id: own for own in reports.by_player(site.ports)}
    reported = [g for _, g in GUESTS.find_many(site.ports, list(map(GUESTS.key, by_player)))]
    reported.sort(key=lambda g: (g.banned, -len(by_player[g.player_id]), g.player_id))
    shown, players, rows = reported[:limit], [], []
    for guest in tracked("Reviewing", shown, len(shown)):
        own = sorted(by_player[guest.player_id], key=lambda report: report.at_ms)
        reasons, accuracy = Counter(r.reason for r in own), _accuracy(_matches(site, guest))
        counts = {"name": reasons["name"], "cheating": reasons["cheating"]}
        players.append(
            summary(guest) | accuracy | {"reasons": counts, "reports": list(map(report_view, own))}
        )
        earlier = dict.fromkeys(report.name for report in own if report.name != guest.name)
        name = guest.name + (f" (was {', '.join(earlier)})" if earlier else "")
        rows.append((guest.player_id, *counts.values(), _mean(accuracy), standing(guest), name))
    if not rows:
        return Answer({"players": [], "total": 0}, ["Nobody is reported."])
    return Answer(
        {"players": players, "total": len(reported)},
        [
            table(("Id", "For name", "For cheating", "Accuracy", "Standing", "Name"), rows),
            f"{len(rows):,} of {counted(len(reported), 'reported player')}. Accuracy is from 0 to "
            "100: the mean of their latest matches, with how many in brackets. Someone who is told "
            "the word need not score high: `show` has how soon they solved.",
        ],
    )


def show(site: Site, player_id: str) -> Answer:
    guest = guests.find(site.ports, player_id)
    own_view, matches = profile.profile(site.ports, guest), _matches(site, guest)
    about = reports.about(site.ports, player_id)
    logged = [e for e in action_log.newest_first(site.ports) if player_id in e.arguments.values()]
    data = {
        **own_view,
        **summary(guest),
        "unlisted": LISTING.of(guest).unlisted,
        **_accuracy(matches),
    }
    data |= {"matches": matches, "reports": list(map(report_view, about))}
    data |= {"log": list(map(history.entry_view, logged))}
    parts = [table(("", ""), _facts(guest, data))]
    if matches:
        headings = "Finished (UTC)", "Match", "Place", "Accuracy", "Solved in", "As"
        parts += [table(headings, map(_match_row, matches))]
    if about:
        rows = [(when(report.at_ms), report.reason, report.name) for report in about]
        parts += [table(("Reported (UTC)", "For", "As"), rows)]
    if logged:
        parts += [history.log_table(logged)]
    return Answer(data, [spaced for part in parts for spaced in (part, "")][:-1])


def dismiss(site: Site, player_id: str) -> Answer:
    count = reports.dismiss(site.ports, guests.find(site.ports, player_id).player_id)
    data = {"player_id": player_id, "dismissed": count}
    return Answer(data, [f"Dismissed {counted(count, 'report')}."])


def _matches(site: Site, guest: Guest) -> list[Json]:
    """Reviews that nobody has opened are worked out now, and stored."""
    entries, _ = items.list_entries(site.ports, guest.player_id, None, MATCHES_REVIEWED)
    found = items.find_records(site.ports, (entry.match_id for entry in entries))
    return [_match(site, record, record.seats[guest.player_id]) for record in found]


def _match(site: Site, record: Record, seat: int) -> Json:
    [own] = [each for each in record.result.standings if each.player.seat == seat]
    scores = [score for round_ in record.rounds for score in round_.scores if score.seat == seat]
    return {
        "match_id": record.id,
        "finished_at": record.finished_ms,
        "mode": record.options.mode,
        "language": record.options.language,
        "name": own.player.name,
        "rank": own.rank,
        "players": len(record.players),
        "accuracy": reviews.own_accuracy(site.ports, record, seat, analyse),
        "solved_in": [score.guesses if score.solve_order else None for score in scores],
    }


def _match_row(match: Json) -> tuple[object, ...]:
    return (
        when(match["finished_at"]),
        f"{match['mode']} {match['language']}",
        f"{match['rank']} of {match['players']}",
        "-" if match["accuracy"] is None else match["accuracy"],
        " ".join(str(guesses or "-") for guesses in match["solved_in"]),
        match["name"],
    )


def _accuracy(matches: list[Json]) -> Json:
    known = [match["accuracy"] for match in matches if match["accuracy"] is not None]
    return {"accuracy": round(fmean(known)) if known else None, "reviews": len(known)}


def _mean(accuracy: Json) -> str:
    return f"{accuracy['accuracy']} ({accuracy['reviews']})" if accuracy["reviews"] else "-"


def _facts(guest: Guest, data: Json) -> list[tuple[str, object]]:
    def record(mode: str) -> str:
        own = data["stats"][mode]
        rating = f", rated {own['rating']['value']}" if own["rating"] else ""
        return f"{own['played']:,} played, {own['won']:,} won{rating}"

    rows = ", ".join(f"{count:,}" for count in data["stats"]["race"]["solved_in"])
    return [
        ("Id", guest.player_id),
        ("Name", guest.name),
        ("Standing", standing(guest)),
        ("Has a place in", data["room"] or "-"),
        ("Devices", len(guest.devices)),
        ("Kept until (UTC)", when(guest.expires_ms)),
        ("Races", record("race")),
        ("Solved on rows 1 to 6", rows),
        ("Duels", record("duel")),
        ("Daily words", sum(daily["played"] for daily in data["stats"]["daily"].values())),
    ]
