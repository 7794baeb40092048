"""What a request says of the device that sent it."""

from wordduel.platform.routes import Request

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
