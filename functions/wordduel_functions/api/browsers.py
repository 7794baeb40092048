"""What a request says of the device that sent it, and the cookie that outlasts script storage."""

from wordduel.service.players.guests import SignIn
from wordduel_functions.api.addresses import Addresses
from wordduel_functions.api.routes import JSON, PREFIX, Request

COOKIE = "wordduel_restore"
RESTORE_PATH = "/devices/restore"
COOKIE_LIFE_S = 400 * 86_400  # the most that browsers allow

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


def platform(request: Request) -> str | None:
    """Only enough to tell one's own devices apart."""
    agent = request.headers.get("user-agent", "")
    return next((name for word, name in _PLATFORMS.items() if word in agent), None)


def restore_key(request: Request) -> str:
    pairs = (cookie.strip().partition("=") for cookie in request.cookies)
    return next((value for name, _, value in pairs if name == COOKIE), "")


def set_cookie(request: Request, addresses: Addresses, sign_in: SignIn) -> None:
    # Another site's form can send neither of these, and so cannot plant a guest in a browser.
    headers = request.headers
    if not headers.get("content-type", "").startswith(JSON) and "authorization" not in headers:
        return
    secure = "; Secure" if addresses.site_url.startswith("https:") else ""
    request.reply_cookies.append(
        f"{COOKIE}={sign_in.device.flip(sign_in.token)}; Path={PREFIX}{RESTORE_PATH}; "
        f"Max-Age={COOKIE_LIFE_S}; HttpOnly; SameSite=Strict{secure}"
    )
