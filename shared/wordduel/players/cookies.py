"""The cookies that outlast a browser's script storage: one for each guest that it has been, so
that a new guest overwrites nobody, and one that says which was the latest.

A pupil's card gets none, so signing out leaves nothing of them even if the server cannot be
reached. It must not lead back to an earlier guest either, whose cookie can be cleared only at
RESTORE_PATH. So it leaves a note there to do that.
"""

from wordduel.platform.routes import JSON, PREFIX, Addresses, Request
from wordduel.players import tokens
from wordduel.players.guests import SignIn

LATEST = "wordduel_restore"
AFTER_A_CARD = f"{LATEST}_void"
RESTORE_PATH = "/devices/restore"
COOKIE_LIFE_S = 400 * 86_400  # the most that browsers allow
MAX_KEYS = 10


class Cookies:
    """A request's, which come only to RESTORE_PATH, and those of its reply."""

    def __init__(self, request: Request, addresses: Addresses) -> None:
        self._request = request
        self._secure = "; Secure" if addresses.site_url.startswith("https:") else ""
        pairs = (cookie.strip().partition("=") for cookie in request.cookies)
        # Browsers send the oldest first.
        self._sent = {name: key for name, _, key in pairs if name.startswith(LATEST)}

    def restore_keys(self) -> list[str]:
        """The latest first. Of too many, the oldest stay too, having had longest to matter."""
        earlier = () if AFTER_A_CARD in self._sent else reversed(self._sent.values())
        newest_first = [self._sent.get(LATEST, ""), *earlier]
        keys = [key for key in dict.fromkeys(newest_first) if tokens.player_of(key)]
        return keys if len(keys) <= MAX_KEYS else keys[: MAX_KEYS // 2] + keys[-MAX_KEYS // 2 :]

    def remember(self, sign_in: SignIn) -> None:
        if self._is_trusted and not sign_in.guest.card:
            for name in (LATEST, _name_for(sign_in.key)):
                self._set(name, sign_in.key)

    def void_all(self) -> None:
        if self._is_trusted:
            self._clear(LATEST)
            self._set(AFTER_A_CARD, "1")

    def forget(self, sign_in: SignIn) -> None:
        for name in (LATEST, _name_for(sign_in.key)):
            self._clear(name)

    def keep_only(self, keys: list[str]) -> None:
        for name, key in self._sent.items():
            if key not in keys:
                self._clear(name)
        for key in keys:
            if _name_for(key) not in self._sent:  # Release 1.1 set only the latest.
                self._set(_name_for(key), key)

    @property
    def _is_trusted(self) -> bool:
        """Another site's form can send neither of these, and so cannot change a browser's guest."""
        headers = self._request.headers
        return headers.get("content-type", "").startswith(JSON) or "authorization" in headers

    def _clear(self, name: str) -> None:
        self._set(name, "", life_s=0)

    def _set(self, name: str, key: str, life_s: int = COOKIE_LIFE_S) -> None:
        self._request.reply_cookies.append(
            f"{name}={key}; Path={PREFIX}{RESTORE_PATH}; "
            f"Max-Age={life_s}; HttpOnly; SameSite=Strict{self._secure}"
        )


def _name_for(key: str) -> str:
    return f"{LATEST}_{tokens.digest(key)[:10]}"
