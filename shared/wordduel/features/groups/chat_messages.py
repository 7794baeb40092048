"""What is posted to a group's chat. Anyone may be reading, so a word's results are only counts."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from http import HTTPStatus

from wordduel.features.groups import chat, chat_services, items, membership, offers, tables
from wordduel.features.groups.chat_services import LONGEST_MESSAGE, inert
from wordduel.features.groups.rules import table
from wordduel.features.groups.rules.roster import Roster
from wordduel.game.board import ROWS
from wordduel.game.programs import marked
from wordduel.game.refusal import Refusal
from wordduel.platform.deliveries import Delivery, Parcel, Topic
from wordduel.platform.models import date_of
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses
from wordduel.platform.texts import Texts
from wordduel.platform.venues.directory import Venues

MOST_LINES = 20  # in each list

_TEXTS = Texts(__file__)
_FOR_GOOD = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


@dataclass(frozen=True)
class Writer:
    """Of messages for one group. Each method is given a delivery's subject, and gives None if there
    is nothing to say."""

    storage: Storage
    venues: Venues
    roster: Roster
    language: str
    addresses: Addresses

    def hello(self, subject: str) -> str | None:
        return self._message(self._say("chat.hello", zone=self.roster.group.time_zone))

    def invitation(self, code: str) -> str | None:
        if (found := offers.still_open(self.storage, self.venues, self.roster, code)) is None:
            return None
        inviter, game = found
        text = self._say(f"{game}.title", name=marked(inert(self.roster.names[inviter]), inviter))
        return self._message(text, offers.url_of(self.addresses, code, game))

    def morning(self, subject: str) -> str | None:
        day, group = int(subject), self.roster.group
        scores, monday = tables.read(self.storage, self.roster, "", {}), table.monday_of(day)
        names = {id_: marked(inert(name), id_) for id_, name in self.roster.names.items()}
        played = [(own.on(day), names[id_]) for id_, own in scores.items()]
        guesses = sorted((result.solved_in or ROWS + 1, name) for result, name in played if result)
        if not guesses:
            return None
        results = [f"{count if count <= ROWS else 'X'}/{ROWS} {name}" for count, name in guesses]
        standings = [
            f"{own.rank} · {names[own.player_id]} · {own.points}"
            for own in table.standings(scores, monday)
            if own.points
        ]
        week = "chat.lastWeek" if table.monday_of(day + 1) != monday else "chat.thisWeek"
        link = f"{self.addresses.site_url}/?page=daily&language={group.language}"

        def with_lists_of(most: int) -> str:
            return self._message(
                self._list(self._say("chat.yesterday", date=date_of(day)), results, most),
                self._list(self._say(week), standings, most),
                self._say("chat.today", link=link),
            )

        messages = map(with_lists_of, range(MOST_LINES, 0, -1))
        return next(text for text in messages if chat_services.length(text) <= LONGEST_MESSAGE)

    def _list(self, title: str, lines: list[str], most: int) -> str:
        more = [self._say("chat.more", count=len(lines) - most)] if len(lines) > most else []
        return "\n".join([title, *lines[:most], *more]) if lines else ""

    def _message(self, *parts: str) -> str:
        heading = f"{inert(self.addresses.site_name)} · {inert(self.roster.group.name)}"
        return "\n\n".join(filter(None, [heading, *parts]))

    def _say(self, key: str, **values: object) -> str:
        return _TEXTS.say(key, self.language, **values)


def topics(venues: Venues, site_name: str) -> dict[str, Topic]:
    return {
        chat.HELLO: partial(_parcels, venues, site_name, Writer.hello),
        chat.MORNING: partial(_parcels, venues, site_name, Writer.morning),
        chat.INVITATION: partial(_parcels, venues, site_name, Writer.invitation),
    }


def _parcels(
    venues: Venues,
    site_name: str,
    write: Callable[[Writer, str], str | None],
    storage: Storage,
    delivery: Delivery,
    site_url: str | None,
) -> Iterator[Parcel]:
    [group_id] = delivery.receivers
    roster = items.read_roster(storage, group_id).roster
    if roster is None or not (own := chat.working(roster.group)) or own.owner in roster.bans:
        return
    addresses = Addresses(site_url or own.site_url, socket_url="", site_name=site_name)
    text = write(Writer(storage, venues, roster, own.language, addresses), delivery.subject)
    if text and (post := chat_services.post_to(own.address, text)):
        yield Parcel(group_id, post, partial(_note_refusal, storage, group_id, own.address))


def _note_refusal(storage: Storage, group_id: str, address: str, status: int) -> None:
    def refused(roster: Roster) -> Roster:
        own = roster.group.chat
        if own is None or own.address != address:  # It has been replaced meanwhile.
            return roster
        return roster.with_group(replace(roster.group, chat=replace(own, is_refused=True)))

    if status in _FOR_GOOD:
        with suppress(Refusal):  # The group has gone.
            membership.change_any(storage, group_id, refused)
