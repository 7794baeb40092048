"""Each language's texts, cut down to those on the way to a first match. The other screens fetch
them all, so that their texts cost a newcomer nothing."""

import json
import re
from collections.abc import Mapping

from wordduel_web.preloads import imported_by

# The same as FIRST_SCREENS in screens/lazy.js.
_FIRST_MODULES = ("main.js", "screens/create.js", "screens/home.js", "screens/room.js")
_KEY = re.compile(r'"(\w+\.\w+)"')
_START_OF_KEY = re.compile(r"`(\w+\.\w*)\$\{")


def first_texts(files: Mapping[str, bytes]) -> dict[str, bytes]:
    modules = set().union(*(imported_by(module, files) for module in _FIRST_MODULES))
    code = "".join(files[module].decode() for module in modules)
    keys, starts = set(_KEY.findall(code)), tuple(_START_OF_KEY.findall(code))

    def cut(body: bytes) -> bytes:
        texts = {
            k: text for k, text in json.loads(body).items() if k in keys or k.startswith(starts)
        }
        return json.dumps(texts, ensure_ascii=False).encode()

    return {
        f"first-{path}": cut(body) for path, body in files.items() if path.startswith("locales/")
    }
