"""The interface's texts, as the site serves them."""

import json
from pathlib import PurePosixPath

import wordduel_web

TEXTS = {
    PurePosixPath(path).stem: json.loads(asset.body)
    for path, asset in wordduel_web.site().items()
    if PurePosixPath(path).parent.name == "texts"
}
