"""The interface's texts, as a site with the usual name shows them."""

import json
from pathlib import PurePosixPath

import wordduel_web

TEXTS = {}
for path, asset in wordduel_web.site().items():
    if PurePosixPath(path).parent.name in ("texts", "late-texts"):
        named = asset.body.replace(b"{siteName}", wordduel_web.Brand().name.encode())
        TEXTS.setdefault(PurePosixPath(path).stem, {}).update(json.loads(named))
