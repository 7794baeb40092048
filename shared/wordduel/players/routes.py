"""Routes for becoming a guest, and for being one player on several devices."""

from typing import Annotated

from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.qr_codes import qr_rows
from wordduel.platform.routes import Addresses, Request, Routes
from wordduel.platform.venues.directory import Venues
from wordduel.players import authentication, devices, guests, models, names
from wordduel.players.cookies import RESTORE_PATH, Cookies
from wordduel.players.guests import Guest, SignIn
from wordduel.players.models import (
    DeviceCode,
    Devices,
    Identity,
    LinkCode,
    NewPlayer,
    RecoveryCode,
    Restored,
    Welcome,
)
from wordduel_words.made_up_names import make_name

DeviceId = Annotated[str, "The device's id, which is no secret."]

routes = Routes()

# In this order, since Android also says Linux, and an iPhone also says Mac.
_PLATFORMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


@routes.add("POST", "/players/me/link-codes", status=201)
def create_link_code(storage: Storage, addresses: Addresses, caller: SignIn) -> LinkCode:
    """A code with which to add a device now

    The code works once, for 10 minutes, while the device that made it is signed in. It has 55
    random bits, and only its hash is stored.
    """
    code, expires_ms = devices.offer_link(storage, caller)
    url = addresses.link_url(code)
    # In the reply, since the address of a picture would carry the code into logs.
    qr = qr_rows(url)
    return {"code": code, "link_url": url, "expires_at": expires_ms, "qr": qr}


@routes.add("POST", "/players/me/recovery-code", status=201)
def create_recovery_code(storage: Storage, guest: Guest) -> RecoveryCode:
    """A code to keep, in place of any earlier one

    This drafts and confirms a code in one step, so a lost reply loses both the old code and the
    new. Prefer the two separate routes.
    """
    return {"code": devices.replace_recovery_code(storage, guest.player_id)}


@routes.add("POST", "/players/me/recovery-code/draft", status=201)
def draft_recovery_code(storage: Storage, guest: Guest) -> RecoveryCode:
    """A code that works, and replaces any earlier one, only once it is confirmed"""
    return {"code": devices.draft_recovery_code(storage, guest.player_id)}


@routes.add("POST", "/players/me/recovery-code/confirm", status=204)
def confirm_recovery_code(storage: Storage, guest: Guest, body: DeviceCode) -> None:
    """I have kept the drafted code

    Call this once the player has saved the code. It then works until it is replaced or the guest
    expires. Repeating this is safe, but any code other than the latest draft is `invalid`.
    """
    devices.confirm_recovery_code(storage, guest.player_id, body.code)


@routes.add("POST", "/devices/preview", public=True, also=[401, 403], throttle="codes")
def preview_code(storage: Storage, body: DeviceCode) -> Identity:
    """Whose code this is, without using it"""
    return models.identity_view(devices.owner_of(storage, body.code))


@routes.add("POST", "/devices", status=201, public=True, also=[401, 403], throttle="codes")
def add_device(
    ports: Ports, venues: Venues, addresses: Addresses, request: Request, body: DeviceCode
) -> Welcome:
    """Become the player whose code this is

    A wrong, used or expired code is `unauthorized`. A player has up to ten devices. An eleventh
    signs out the one that has gone unused for longest, counted in days, but never the one that made
    the code. If the reply is lost, a link code is spent and the device is listed although nobody
    has its token: make another code, and sign that device out.

    A pupil's card sets no cookie of its own, and those of the browser's earlier guests stop
    working. Warn before you replace a guest who has no card.
    """
    sign_in = devices.add(ports, venues, body.code, _platform(request))
    cookies = Cookies(request, addresses)
    if sign_in.guest.card:
        cookies.void_all()
    else:
        cookies.remember(sign_in)
    return _welcome(sign_in)


@routes.add("POST", RESTORE_PATH, public=True)
def restore_device(storage: Storage, addresses: Addresses, request: Request) -> Restored:
    """This browser's tokens again, by its cookies

    Safari clears a site's script storage after a week away. So `POST /players`, `POST /devices` and
    `GET /players/me` set two cookies, if the request has a JSON content type or a token:
    `wordduel_restore` for the latest guest, and `wordduel_restore_HASH` for each guest. They are
    `HttpOnly` and `SameSite=Strict`, last 400 days, and are sent only to this path. A cookie is not
    a token, and stops working when its device is signed out. Of more than ten guests, the five
    oldest and the five newest are kept.
    """
    cookies, known, unknown = Cookies(request, addresses), [], []
    for key in cookies.restore_keys():
        try:
            known.append(authentication.restore(storage, key))
        except authentication.Ended:
            pass
        except Refusal:
            unknown.append(key)
    cookies.keep_only([*(sign_in.key for sign_in in known), *unknown])
    welcomes = [_welcome(sign_in) for sign_in in known]
    restored: Restored = {"guest": welcomes[0] if welcomes else None}
    if others := welcomes[1:]:
        restored["others"] = others
    if unknown:
        restored["unknown"] = len(unknown)
    return restored


@routes.add("DELETE", RESTORE_PATH, status=204, public=True)
def clear_cookies(addresses: Addresses, request: Request) -> None:
    """Make this browser forget every guest that it has been"""
    Cookies(request, addresses).keep_only([])


@routes.add("GET", "/players/me/devices", for_cards=True)
def list_devices(caller: SignIn) -> Devices:
    """My devices"""
    return {"devices": models.device_views(caller.guest, caller.device)}


@routes.add("DELETE", "/players/me/devices/{device_id}", status=204, is_slow=True, for_cards=True)
def sign_out_device(
    ports: Ports,
    venues: Venues,
    addresses: Addresses,
    request: Request,
    caller: SignIn,
    device_id: DeviceId,
) -> None:
    """Sign a device out

    Its token stops working, and its sockets are put out of their rooms with an `unauthorized`
    frame. The player's seat is kept.
    """
    devices.sign_out(ports, venues, caller.guest, device_id)
    if device_id == caller.device.id:
        Cookies(request, addresses).forget(caller)


@routes.add("POST", "/players", status=201, public=True, throttle="guests")
def create_player(
    storage: Storage, addresses: Addresses, request: Request, body: NewPlayer
) -> Welcome:
    """Become a guest

    The server keeps only a hash of the token. In a browser this also sets the cookies that `POST
    /devices/restore` reads.
    """
    names.require_unblocked(storage, body.name)
    language = body.name_language(request.headers.get("accept-language", ""))
    name = body.name or make_name(language, storage.rng)
    sign_in = guests.create(storage, name, _platform(request), program=bool(body.program))
    Cookies(request, addresses).remember(sign_in)
    return _welcome(sign_in)


def _platform(request: Request) -> str | None:
    """Only enough to tell one's own devices apart."""
    agent = request.headers.get("user-agent", "")
    return next((name for word, name in _PLATFORMS.items() if word in agent), None)


def _welcome(sign_in: SignIn) -> Welcome:
    return {**models.identity_view(sign_in.guest), "token": sign_in.token}
