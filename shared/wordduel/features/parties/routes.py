"""Routes for hosting a party, and for what is left of it."""

from wordduel.features.parties import opening, records, sheet_files
from wordduel.features.parties.models import (
    HostedPage,
    JoinedPage,
    NewParty,
    PartyInvitation,
    PartyRecord,
    PartyResults,
    PartySummary,
    Separator,
)
from wordduel.features.parties.record_views import record_view, summary_view
from wordduel.features.parties.rules.party import Party
from wordduel.features.parties.spreadsheets import Tables
from wordduel.features.parties.views import options_view
from wordduel.features.parties.word_list_models import LIST_LIMIT_BYTES
from wordduel.features.rooms.hosting import Limits
from wordduel.platform.addresses import Addresses
from wordduel.platform.incoming import Incoming
from wordduel.platform.options import LanguageCode
from wordduel.platform.pages import PageQuery
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.qr_codes import SVG, qr_svg
from wordduel.platform.routes import Download, Request, Routes
from wordduel.players.guests import Guest

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

routes = Routes()


class SheetQuery(Incoming):
    language: LanguageCode | None = None


class CsvQuery(SheetQuery):
    separator: Separator = "comma"


@routes.add("POST", "/parties", status=201, body_limit_bytes=LIST_LIMIT_BYTES)
def create_party(
    ports: Ports,
    limits: Limits,
    addresses: Addresses,
    request: Request,
    guest: Guest,
    body: NewParty,
) -> PartyInvitation:
    """Open a party as host"""
    party = opening.open_party(ports, limits, guest, body.language or request.language, body)
    request.log_entry["room"] = party.code
    return {
        "code": party.code,
        "join_url": addresses.party_url(party.code),
        "screen_url": addresses.screen_url(party.code),
        "socket_url": addresses.socket_url,
        "options": options_view(party.options),
    }


@routes.add("GET", "/parties/{code}", public=True)
def get_party(ports: Ports, request: Request, code: str) -> PartySummary:
    """Look a party up"""
    return summary_view(_look_up(ports, request, code))


@routes.add("GET", "/parties/{code}/qr.svg", public=True, media_type=SVG)
def get_party_qr(ports: Ports, addresses: Addresses, request: Request, code: str) -> str:
    """A party's link as a QR code"""
    return qr_svg(addresses.party_url(_look_up(ports, request, code).code))


@routes.add("GET", "/parties/{code}/results")
def get_party_results(ports: Ports, request: Request, guest: Guest, code: str) -> PartyResults:
    """Everyone's results in a party that I host"""
    return _results(ports, request, guest, code)


@routes.add("GET", "/parties/{code}/results.csv", media_type=CSV)
def get_party_csv(
    ports: Ports, request: Request, guest: Guest, code: str, query: CsvQuery
) -> Download:
    """The same, as a row for each player"""
    tables = Tables(_results(ports, request, guest, code), query.language or request.language)
    return Download(
        f"{tables.file_name}.csv", sheet_files.as_csv(tables.overview(), query.separator)
    )


@routes.add("GET", "/parties/{code}/results.xlsx", media_type=XLSX)
def get_party_xlsx(
    ports: Ports, request: Request, guest: Guest, code: str, query: SheetQuery
) -> Download:
    """The same, as an Excel workbook"""
    tables = Tables(_results(ports, request, guest, code), query.language or request.language)
    return Download(f"{tables.file_name}.xlsx", sheet_files.as_xlsx(tables.sheets()))


@routes.add("GET", "/parties/{code}/record")
def get_party_record(ports: Ports, guest: Guest, code: str) -> PartyRecord:
    """My own rounds in a party that I joined"""
    party, card = records.find_own(ports, guest.player_id, code)
    if not party.kept_until_ms:  # Stored by release 1.1, and due its longer life.
        party = opening.look_up(ports, code)
    return record_view(party, guest.player_id, card)


@routes.add("GET", "/players/me/parties")
def list_hosted_parties(storage: Storage, guest: Guest, query: PageQuery) -> HostedPage:
    """The parties that I hosted, newest first"""
    parties, cursor = records.hosted(storage, guest.player_id, query.cursor, records.PAGE_SIZE)
    return {"parties": parties, "cursor": cursor}


@routes.add("GET", "/players/me/joined-parties")
def list_joined_parties(storage: Storage, guest: Guest, query: PageQuery) -> JoinedPage:
    """The parties that I joined, newest first"""
    parties, cursor = records.joined(storage, guest.player_id, query.cursor, records.PAGE_SIZE)
    return {"parties": parties, "cursor": cursor}


def _results(ports: Ports, request: Request, guest: Guest, code: str) -> PartyResults:
    return records.results(ports, guest.player_id, _look_up(ports, request, code))


def _look_up(ports: Ports, request: Request, code: str) -> Party:
    party = opening.look_up(ports, code)
    request.log_entry["room"] = party.code
    return party
