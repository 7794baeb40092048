"""Routes for hosting a party, and for what is left of it."""

from dataclasses import replace

from wordduel.features.groups import membership, offers
from wordduel.features.parties import given_words, items, old_data, records
from wordduel.features.parties.items import CLASS_PARTIES, HOSTED, Hosted
from wordduel.features.parties.models import (
    HostedPage,
    JoinedPage,
    NewParty,
    PartyInvitation,
    PartyRecord,
    PartyResults,
    PartySummary,
)
from wordduel.features.parties.rules import controls
from wordduel.features.parties.rules.party import Options, Party
from wordduel.features.parties.spreadsheets import Tables
from wordduel.features.parties.venue import PARTY_VENUE
from wordduel.features.parties.views import options_view, record_view, summary_view
from wordduel.game.refusal import Refusal
from wordduel.platform import allowances, restrictions
from wordduel.platform.codes import make_code, make_seed, read_code
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.qr_codes import SVG, qr_svg
from wordduel.platform.restrictions import Limits, require_new_rooms
from wordduel.platform.routes import Addresses, Download, PageQuery, Request, Routes, VenueCode
from wordduel.platform.spreadsheets import CSV, XLSX, CsvQuery, SheetQuery, as_csv, as_xlsx
from wordduel.platform.venues.directory import Venues
from wordduel.platform.venues.loop import Update
from wordduel.platform.writes import Contended, attempts
from wordduel.players import presence
from wordduel.players.guests import Guest
from wordduel_words.own_words import LIST_LIMIT_BYTES

routes = Routes()

DEFAULT_ROUNDS = 5
DEFAULT_ROUND_SECONDS = 120


@routes.add(
    "POST", "/parties", status=201, also=[404], body_limit_bytes=LIST_LIMIT_BYTES, throttle="rooms"
)
def create_party(
    ports: Ports,
    venues: Venues,
    limits: Limits,
    addresses: Addresses,
    request: Request,
    guest: Guest,
    body: NewParty,
) -> PartyInvitation:
    """Open a party as host

    By default, rounds last 120 seconds, `pace` is `host`, `names` is `chosen`, `clues` is `shown`,
    and there is no closing window. There cannot be more rounds than `words`. An unusable word is
    `invalid`, and repeats are dropped. A party that has not begun is kept for 30 days from when
    someone last came or went.
    """
    class_id = _class_of(ports, guest, body)
    language = body.language or request.language
    party = _open_party(ports, venues, limits, guest, language, body, class_id)
    if body.group_id is not None:
        offers.make(ports, guest, body.group_id, party.code)
    request.log_entry["room"] = party.code
    return _invitation(addresses, party)


@routes.add("GET", "/parties/{code}/invitation")
def get_party_invitation(
    ports: Ports, addresses: Addresses, request: Request, guest: Guest, code: VenueCode
) -> PartyInvitation:
    """The links of a party that I host

    Anyone but the host gets 404, so this tells whether a `join` would give the controls or a board.
    """
    party = _look_up(ports, request, code)
    records.require_host(party, guest.player_id)
    return _invitation(addresses, party)


@routes.add("GET", "/parties/{code}", public=True)
def get_party(ports: Ports, request: Request, code: VenueCode) -> PartySummary:
    """Look a party up"""
    party = _look_up(ports, request, code)
    return summary_view(replace(party, title=None) if party.class_id else party)


@routes.add("GET", "/parties/{code}/qr.svg", public=True, media_type=SVG, throttle="QR codes")
def get_party_qr(ports: Ports, addresses: Addresses, request: Request, code: VenueCode) -> str:
    """A party's link as a QR code"""
    return qr_svg(addresses.party_url(_look_up(ports, request, code).code))


@routes.add("GET", "/parties/{code}/results", is_slow=True)
def get_party_results(
    ports: Ports, request: Request, guest: Guest, code: VenueCode
) -> PartyResults:
    """Everyone's results in a party that I host

    Anyone but the host gets 404. For a class's party, anyone but its teachers does.
    """
    return _results(ports, request, guest, code)


@routes.add("GET", "/parties/{code}/results.csv", media_type=CSV, is_slow=True)
def get_party_csv(
    ports: Ports, request: Request, guest: Guest, code: VenueCode, query: CsvQuery
) -> Download:
    """A party's results as CSV, with a row for each player

    It is UTF-8 with a byte-order mark. Text that Excel would take for a formula, a number, a date
    or a truth value gets an apostrophe.
    """
    tables = Tables(_results(ports, request, guest, code), query.language or request.language)
    return Download(f"{tables.file_name}.csv", as_csv(tables.overview(), query.separator))


@routes.add("GET", "/parties/{code}/results.xlsx", media_type=XLSX, is_slow=True)
def get_party_xlsx(
    ports: Ports, request: Request, guest: Guest, code: VenueCode, query: SheetQuery
) -> Download:
    """A party's results as an Excel workbook

    It has three sheets: standings, words and guesses.
    """
    tables = Tables(_results(ports, request, guest, code), query.language or request.language)
    return Download(f"{tables.file_name}.xlsx", as_xlsx(tables.sheets()))


@routes.add("GET", "/parties/{code}/record", for_cards=True)
def get_party_record(ports: Ports, request: Request, guest: Guest, code: VenueCode) -> PartyRecord:
    """My own rounds in a party that I joined

    A player who is no longer in the party gets no round after the last that they played.
    """
    party, card = records.find_own(ports, guest.player_id, code)
    if old_data.has_short_life(party):
        party = _look_up(ports, request, code)
    return record_view(party, guest.player_id, card, items.clues(ports, [party])[party.code])


@routes.add("GET", "/players/me/parties")
def list_hosted_parties(storage: Storage, guest: Guest, query: PageQuery) -> HostedPage:
    """The parties that I hosted, newest first"""
    parties, cursor = records.hosted(storage, guest.player_id, query.cursor, records.PAGE_SIZE)
    return {"parties": parties, "cursor": cursor}


@routes.add("GET", "/players/me/joined-parties", for_cards=True)
def list_joined_parties(storage: Storage, guest: Guest, query: PageQuery) -> JoinedPage:
    """The parties that I joined, newest first"""
    parties, cursor = records.joined(storage, guest.player_id, query.cursor, records.PAGE_SIZE)
    return {"parties": parties, "cursor": cursor}


def _class_of(storage: Storage, guest: Guest, wish: NewParty) -> str | None:
    if wish.group_id is None:
        return None
    _, roster = membership.find_own(storage, guest, wish.group_id)
    if not roster.group.is_class:
        return None
    roster.require_owner(guest.player_id)
    if wish.names == "generated":
        raise Refusal("invalid", "names: a class's party seats pupils under their own.")
    return wish.group_id


def _open_party(
    ports: Ports,
    venues: Venues,
    limits: Limits,
    guest: Guest,
    language: str,
    wish: NewParty,
    class_id: str | None,
) -> Party:
    given = given_words.checked(ports, language, wish.words or (), wish.title)
    words, clues = given.spellings, given.clues
    options = _options(language, wish, len(words))
    require_new_rooms(ports, limits)
    per_hour = limits.rooms_per_guest_per_hour
    allowances.spend_on_a_room(ports, guest.player_id, per_hour, given.size_bytes)
    host, lexicon = guest.player_id, restrictions.lexicons(ports)(language)
    for _ in attempts(ports):
        code, now_ms = make_code(ports.rng), ports.clock.now_ms()
        party = controls.open_party(code, make_seed(ports), options, host, words, now_ms, lexicon)
        party = replace(
            party, title=given.title, clue_timing=wish.clues or "shown", class_id=class_id
        )
        hosted = Hosted(code, {tiles: clues[tiles] for tiles, _ in party.words if tiles in clues})
        entry = items.item_put(HOSTED.empty(host, items.sort_key(party)), hosted, party)
        kept = given.keeping(host, party.opened_ms, code)
        if class_id:
            place = CLASS_PARTIES.empty(class_id, items.sort_key(party))
            kept.append(items.item_put(place, Hosted(code), party))
        if Update(ports, PARTY_VENUE, code).create(party, entry, *kept):
            presence.note_seat(ports, venues, guest, code, lasting=True)
            return party
    raise Contended


def _results(ports: Ports, request: Request, guest: Guest, code: str) -> PartyResults:
    return records.results(ports, guest, _look_up(ports, request, code))


def _look_up(ports: Ports, request: Request, code: str) -> Party:
    party = Update(ports, PARTY_VENUE, read_code(code)).look()
    request.log_entry["room"] = party.code
    return party


def _invitation(addresses: Addresses, party: Party) -> PartyInvitation:
    return {
        "code": party.code,
        "join_url": addresses.party_url(party.code),
        "screen_url": addresses.screen_url(party.code),
        "socket_url": addresses.socket_url,
        "options": options_view(party),
    }


def _options(language: str, wish: NewParty, list_size: int) -> Options:
    rounds = wish.rounds or min(DEFAULT_ROUNDS, list_size or DEFAULT_ROUNDS)
    if 0 < list_size < rounds:
        raise Refusal("invalid", f"rounds: {rounds} need as many words, and there are {list_size}.")
    return Options(
        language=language,
        rounds=rounds,
        round_seconds=wish.round_seconds or DEFAULT_ROUND_SECONDS,
        pace=wish.pace or "host",
        closing_window=bool(wish.closing_window),
        names=wish.names or "chosen",
        list_size=list_size,
    )
