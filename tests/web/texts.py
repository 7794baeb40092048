"""The interface's texts, as the site serves them."""

import json
from pathlib import PurePosixPath

import wordduel_web

TEXTS = {}
for path, asset in wordduel_web.site().items():
    if PurePosixPath(path).parent.name in ("texts", "late-texts"):
        TEXTS.setdefault(PurePosixPath(path).stem, {}).update(json.loads(asset.body))
