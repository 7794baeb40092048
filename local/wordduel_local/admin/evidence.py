"""What there is to judge a player by: reports, findings, and how they play."""

from collections import Counter
from statistics import fmean
from typing import Any

from rich.table import Table

from wordduel.app import profile
from wordduel.features.fair_play import items as fair_play
from wordduel.features.fair_play.rules.pace import informed_times
from wordduel.features.matches import items, reviews
from wordduel.features.matches.models import MatchRecord
from wordduel.features.matches.rules.match import Player
from wordduel.features.matches.rules.record import Record
from wordduel.features.matches.rules.stakes import forfeiters
from wordduel.features.matches.views import record_views
from wordduel.features.moderation import action_log, reports
from wordduel.features.ratings.items import LISTING, RATINGS
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest
from wordduel_functions.analysis import analyse
from wordduel_local.admin import findings, groups, history
from wordduel_local.admin.names import with_earlier
from wordduel_local.admin.output import Answer, counted, table, tracked, when
from wordduel_local.admin.players import report_view, standing, summary
from wordduel_local.admin.sites import Site

MATCHES_REVIEWED = 10

_ENDINGS = {
    "points": "on points",
    "solved": "the word was found",
    "skips": "by a fourth skip",
    "resigned": "by resigning or leaving",
    "board_full": "the board was full",
}
_UNRATED = {
    "by_code": "unmoved (private, or joined by code)",
    "one_round": "unmoved (one round)",
    "interrupted": "unmoved (interrupted)",
    "absence": "unmoved (absence)",
    "same_rivals": "unmoved (met too often)",
    "forfeit": "unmoved (forfeit)",
}

Json = dict[str, Any]


def most_reported(site: Site, limit: int) -> Answer:
    players, of_groups = _most_reported_players(site, limit), groups.most_reported(site, limit)
    parts = [*players.parts, *(["", *of_groups.parts] if of_groups.parts else [])]
    return Answer(players.data | of_groups.data, parts)


def _most_reported_players(site: Site, limit: int) -> Answer:
    """Those who are not yet banned come first."""
    by_player = reports.REPORTS.by_subject(site.ports)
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
        name = with_earlier(guest.name, map(_reported_as, own))
        rows.append((guest.player_id, *counts.values(), _mean(accuracy), standing(guest), name))
    if not rows:
        return Answer({"players": [], "total": 0}, ["No player is reported."])
    return Answer(
        {"players": players, "total": len(reported)},
        [
            table(("Id", "For name", "For cheating", "Accuracy", "Standing", "Name"), rows),
            f"{len(rows):,} of {counted(len(reported), 'reported player')}. Accuracy is from 0 to "
            "100: the mean of their latest matches, with how many in brackets. Someone who is told "
            "the word need not score high: `show` has how soon they solved.",
        ],
    )


def suspects(site: Site, limit: int) -> Answer:
    """The worst first, but those who have been dealt with last."""
    now_ms = site.ports.clock.now_ms()
    found = [(guest, findings.reasons(guest, now_ms)) for guest in fair_play.suspects(site.ports)]
    found = [(guest, reasons) for guest, reasons in found if reasons]
    found.sort(key=lambda each: (_is_dealt_with(*each), -sum(r["weight"] for r in each[1])))
    players, rows = [], []
    for guest, reasons in tracked("Reviewing", found[:limit], len(found[:limit])):
        accuracy = _accuracy(_matches(site, guest))
        ratings = {mode: rating.value for mode, rating in RATINGS.of(guest).ratings.items()}
        players.append(summary(guest) | accuracy | {"ratings": ratings, "reasons": reasons})
        rated = ", ".join(f"{mode} {value}" for mode, value in ratings.items()) or "-"
        first, *rest = (reason["text"] for reason in reasons)
        stands = (
            "voided" if standing(guest) == "-" and _is_voided(guest, reasons) else standing(guest)
        )
        rows.append((guest.player_id, stands, rated, _mean(accuracy), first, guest.name))
        rows += [("", "", "", "", text, "") for text in rest]
    if not rows:
        return Answer({"players": [], "total": 0}, ["Nobody is a suspect."])
    return Answer(
        {"players": players, "total": len(found)},
        [
            table(("Id", "Standing", "Ratings", "Accuracy", "Why", "Name"), rows),
            f"{len(players):,} of {counted(len(found), 'suspect')}. None of this is proof: `show` "
            "has their matches. `relist` clears a player, and `void` undoes a cheat's ratings.",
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
    data |= {"reasons": findings.reasons(guest, site.ports.clock.now_ms())}
    data |= {"matches": matches, "reports": list(map(report_view, about))}
    data |= {"log": list(map(history.entry_view, logged))}
    parts = [table(("", ""), _facts(guest, data))]
    if data["reasons"]:
        found = [(when(reason["at"]), reason["text"]) for reason in data["reasons"]]
        parts += [table(("Found (UTC)", "Why they are a suspect"), found)]
    if matches:
        parts += [_match_table(match, guest) for match in matches]
    if about:
        rows = [(when(report.at_ms), report.reason, _reported_as(report)) for report in about]
        parts += [table(("Reported (UTC)", "For", "As"), rows)]
    if logged:
        parts += [history.log_table(logged)]
    return Answer(data, [spaced for part in parts for spaced in (part, "")][:-1])


def dismiss(site: Site, player_id: str) -> Answer:
    guest, now_ms = guests.find(site.ports, player_id), site.ports.clock.now_ms()
    count, found = (
        reports.REPORTS.dismiss(site.ports, player_id),
        fair_play.findings_of(guest, now_ms),
    )
    if found:
        guest = guests.change(site.ports, player_id, lambda old: fair_play.dismissed(old, now_ms))
    cleared = len(found) - len(fair_play.findings_of(guest, now_ms))
    parts = [f"Dismissed {counted(count, 'report')} and {counted(cleared, 'finding')}."]
    parts += ["They are still held: `relist` ends that."] if LISTING.of(guest).held_off else []
    return Answer({"player_id": player_id, "dismissed": count, "findings": cleared}, parts)


def _is_dealt_with(guest: Guest, reasons: list[Json]) -> bool:
    return guest.banned or LISTING.of(guest).unlisted or _is_voided(guest, reasons)


def _is_voided(guest: Guest, reasons: list[Json]) -> bool:
    """With no finding since."""
    return all(reason["at"] <= RATINGS.of(guest).voided_ms for reason in reasons)


def _reported_as(report: reports.Report) -> str:
    return report.name if report.confirmed else f"{report.name} (on the reporter's word)"


def _matches(site: Site, guest: Guest) -> list[Json]:
    """Reviews that nobody has opened are worked out now, and stored."""
    entries, _ = items.list_entries(site.ports, guest.player_id, None, MATCHES_REVIEWED)
    found = items.find_records(site.ports, (entry.match_id for entry in entries))
    shown = record_views(site.ports, guest.player_id, found)
    return [_match(site, record, view) for record, view in zip(found, shown, strict=True)]


def _match(site: Site, record: Record, view: MatchRecord) -> Json:
    seat = view["you"]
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
        "ending": record.result.reason,
        "rating": view["rating"],
        "why_unrated": view["stakes"]["why_unrated"],
        **_part_played(record, own.player),
        "rivals": [
            {"player_id": s.player.player_id, "name": s.player.name, "bot": s.player.bot}
            | {"rank": s.rank, **_part_played(record, s.player)}
            for s in record.result.standings
            if s is not own
        ],
        "times_ms": list(informed_times(record, seat)),
    }


def _part_played(record: Record, player: Player) -> Json:
    return {
        "absent": player.seat in record.absent,
        "forfeited": player.player_id in forfeiters(record),
        "left": player.seat in record.retired,
    }


def _match_table(match: Json, guest: Guest) -> Table:
    """One for each match, since a row for each would be wider than a terminal."""
    change, why = match["rating"], match["why_unrated"]
    rating = f"{change['before']} to {change['after']}" if change else _UNRATED.get(why, "to come")
    solved_in = " ".join(str(guesses or "-") for guesses in match["solved_in"])
    accuracy = "-" if match["accuracy"] is None else match["accuracy"]
    place = f"{match['rank']} of {match['players']}{_part_in_words(match)}"
    rows = [
        ("Result", f"{place}; {_ENDINGS[match['ending']]}; rating {rating}"),
        ("Play", f"solved in {solved_in}; accuracy {accuracy}"),
        ("Time to fit the marks", ", ".join(map(findings.duration, match["times_ms"])) or "-"),
        *(("Rival", _rival_in_words(rival)) for rival in match["rivals"]),
        *([("Played as", match["name"])] if match["name"] != guest.name else []),
    ]
    return table(
        (f"{when(match['finished_at'])} UTC", f"{match['mode']} {match['language']}"), rows
    )


def _rival_in_words(rival: Json) -> str:
    who = rival["player_id"] or f"{rival['bot']} bot"
    return f"{who}, place {rival['rank']}{_part_in_words(rival)}: {rival['name']}"


def _part_in_words(player: Json) -> str:
    return next((f", {part}" for part in ("absent", "forfeited", "left") if player[part]), "")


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
        ("Groups", ", ".join(group["group_id"] for group in data["groups"]) or "-"),
    ]
