"""The browser client, as the files and headers that a host should serve."""

from wordduel_web.assets import PAGE, Asset, page_at, site
from wordduel_web.brand import Brand
from wordduel_web.headers import security_headers

__all__ = ["PAGE", "Asset", "Brand", "page_at", "security_headers", "site"]
