"""Finding a player, and acting on one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Any

from wordduel.app import profile
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.features.fair_play import voiding
from wordduel.features.fair_play.items import EVIDENCE, dismissed, findings_of
from wordduel.features.groups import membership
from wordduel.features.groups.items import class_ids_of
from wordduel.features.groups.rules.roster import noting_closure
from wordduel.features.moderation import reports
from wordduel.features.ratings.items import LISTING, RATINGS
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Damaged
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest
from wordduel.players.names import checked_name
from wordduel.players.ownership import ExportRequest
from wordduel_local.admin import names
from wordduel_local.admin.items import is_guest
from wordduel_local.admin.output import Answer, counted, table, tracked, when
from wordduel_local.admin.sites import Site
from wordduel_local.errors import UsageError
from wordduel_words.made_up_names import make_name

_SHORTEST_PART_OF_ID = 6  # or "ada" would find every id that begins so


def find(site: Site, text: str) -> Answer:
    if not (text := text.strip()):
        raise UsageError("Give an id, or part of a name.")
    if guests.is_id(text):
        found = [guest for _, guest in GUESTS.find_many(site.ports, [GUESTS.key(text)])]
    else:
        found = [guest for guest in _everyone(site) if _answers_to(guest, text)]
    found.sort(key=lambda guest: names.closest_first(guest.name, guest.player_id))
    rows = [(guest.player_id, standing(guest), guest.name) for guest in found]
    data = {"players": [summary(guest) for guest in found]}
    return Answer(data, names.found_table("player", ("Id", "Standing", "Name"), rows))


def export(site: Site, player_id: str) -> Answer:
    """What they can download themselves, in one piece, and what they cannot."""
    guest = guests.find(site.ports, player_id)
    whole = {
        "profile": profile.profile(site.ports, guest),
        **PERSONAL_DATA.export_whole(ExportRequest(site.ports, guest, site.url)),
    }
    about = [report_view(report) for report in reports.about(site.ports, player_id)]
    found = findings_of(guest, site.ports.clock.now_ms())
    evidence = EVIDENCE.read(site.ports, player_id).value
    return Answer(
        whole
        | {"banned": guest.banned, "banned_until": guest.banned_until_ms or None}
        | {"unlisted": LISTING.of(guest).unlisted, "reports": about}
        | {"findings": {reason: asdict(finding) for reason, finding in found.items()}}
        | {"evidence": evidence and asdict(evidence)}
    )


def erase(site: Site, player_id: str) -> Answer:
    guests.find(site.ports, player_id)
    PERSONAL_DATA.forget(site.ports, player_id)
    return Answer({"player_id": player_id, "erased": True}, [f"Erased {player_id}."])


def rename(site: Site, player_id: str, name: str | None) -> Answer:
    guests.find(site.ports, player_id)
    name = make_name("en", site.ports.rng) if name is None else names.given(name, checked_name)
    return _done("Renamed", PERSONAL_DATA.rename(site.ports, player_id, name))


def ban(site: Site, player_id: str, days: int | None) -> Answer:
    until_ms = site.ports.clock.now_ms() + days * DAY_MS if days else 0
    guest = PERSONAL_DATA.ban(site.ports, player_id, until_ms)
    done = _done("Banned", guest)
    return Answer(done.data, [*done.parts, f"It ends at {when(until_ms)} UTC."]) if days else done


def bans(site: Site) -> Answer:
    """Those that end soonest come first."""
    banned = [guest for guest in _everyone(site) if guest.banned]
    banned.sort(
        key=lambda guest: (not guest.banned_until_ms, guest.banned_until_ms, guest.player_id)
    )
    rows = [
        (
            guest.player_id,
            when(guest.banned_until_ms) if guest.banned_until_ms else "never",
            guest.name,
        )
        for guest in banned
    ]
    parts = [table(("Id", "Ends (UTC)", "Name"), rows) if rows else "Nobody is banned."]
    return Answer({"players": [summary(guest) for guest in banned]}, parts)


def unban(site: Site, player_id: str) -> Answer:
    guest = _edit(site, player_id, Guest.unbanned)
    reopened = partial(noting_closure, now_ms=site.ports.clock.now_ms())
    for class_id in class_ids_of(guest):  # It may have closed for want of them.
        with suppress(Refusal):
            membership.change_any(site.ports, class_id, reopened)
    return _done("Unbanned", guest)


def unlist(site: Site, player_id: str) -> Answer:
    return _done("Unlisted", _edit(site, player_id, partial(LISTING.edited, unlisted=True)))


def relist(site: Site, player_id: str) -> Answer:
    def cleared(guest: Guest) -> Guest:
        guest = LISTING.edited(guest, unlisted=False, held_off=False)
        return dismissed(guest, site.ports.clock.now_ms())

    return _done("Relisted", _edit(site, player_id, cleared))


def void(site: Site, player_id: str) -> Answer:
    guest = guests.find(site.ports, player_id)
    was = {mode: rating.value for mode, rating in RATINGS.of(guest).ratings.items()}
    refunds = voiding.void(site.ports, player_id)
    rivals_names = guests.names_of(site.ports, (rival.player_id for rival in refunds))
    views = [
        {"player_id": id_, "mode": mode, "points": points, "name": rivals_names.get(id_, "")}
        for (id_, mode), points in refunds.most_common()
    ]
    ratings = ", ".join(f"{mode} {value}" for mode, value in was.items())
    rivals = counted(len({rival.player_id for rival in refunds}), "rival")
    parts = [
        f"Voided {player_id}: {guest.name}",
        f"Their ratings are reset, from {ratings}." if was else "They have no rating to reset.",
        f"Gave back {counted(refunds.total(), 'point')} to {rivals}."
        if refunds
        else "There is nothing left to give back.",
    ]
    rows = [table(("Id", "Mode", "Points", "Name"), (list(v.values()) for v in views))]
    return Answer(
        summary(guest) | {"reset": was, "refunds": views}, [*parts, *(rows if views else [])]
    )


def summary(guest: Guest) -> dict[str, Any]:
    return {
        "player_id": guest.player_id,
        "name": guest.name,
        "program": guest.is_program,
        "banned": guest.banned,
        "banned_until": guest.banned_until_ms or None,
        "held_off": LISTING.of(guest).held_off,
    }


def standing(guest: Guest) -> str:
    if guest.banned:
        return f"banned until {when(guest.banned_until_ms)}" if guest.banned_until_ms else "banned"
    if guest.is_program:
        return "program"
    listing = LISTING.of(guest)
    return "unlisted" if listing.unlisted else "held" if listing.held_off else "-"


def report_view(report: reports.Report) -> dict[str, Any]:
    view = {"reason": report.reason, "name": report.name, "at": report.at_ms}
    return view | {"own_name": report.own_name or report.name, "confirmed": report.confirmed}


def _edit(site: Site, player_id: str, edit: Callable[[Guest], Guest]) -> Guest:
    return guests.change(site.ports, guests.find(site.ports, player_id).player_id, edit)


def _done(verb: str, guest: Guest) -> Answer:
    data = summary(guest) | {"unlisted": LISTING.of(guest).unlisted}
    return Answer(data, [f"{verb} {guest.player_id}: {guest.name}"])


def _everyone(site: Site) -> Iterator[Guest]:
    for item in tracked("Searching", site.store.scan(GUESTS.key("").partition)):
        with suppress(Damaged):
            if is_guest(item) and (guest := GUESTS.open(site.ports, item).value):
                yield guest


def _answers_to(guest: Guest, text: str) -> bool:
    if len(text) >= _SHORTEST_PART_OF_ID and guest.player_id.startswith(text.lower()):
        return True
    return names.holds(guest.name, text)
