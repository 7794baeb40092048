"""The headers that keep players' text as text and the page to its own origin."""

from wordduel_web.artwork import FOLDER
from wordduel_web.brand import DEFAULT_BRAND, Brand

# Opened by itself, an SVG is a page. This one has no origin and runs nothing, but keeps its looks.
_FOR_A_LOGO = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
)


def security_headers(
    socket_origin: str, brand: Brand = DEFAULT_BRAND, path: str = ""
) -> dict[str, str]:
    """Headers for a file of the site; `socket_origin` is like "wss://host"."""
    # A policy's source has no query.
    logo = [brand.logo.partition("?")[0]] if isinstance(brand.logo, str) else []
    policy = [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        " ".join(["img-src 'self'", *logo]),
        "manifest-src 'self'",
        f"connect-src 'self' {socket_origin}",
        "base-uri 'none'",
        "form-action 'none'",
        " ".join(["frame-ancestors", *(brand.embed_origins or ["'none'"])]),
        "require-trusted-types-for 'script'",
    ]
    is_logo = path.startswith(f"{FOLDER}/")
    return {
        "Content-Security-Policy": _FOR_A_LOGO if is_logo else "; ".join(policy),
        # A room's address is its invitation.
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        # It can refuse everyone, but cannot name who may.
        **({} if brand.embed_origins else {"X-Frame-Options": "DENY"}),
    }
