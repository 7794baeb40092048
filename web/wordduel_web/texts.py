"""Each language's texts, cut down to those on the way to a first guess. The other screens fetch
them all, so that their texts cost a newcomer nothing."""

import json
import re
from collections.abc import Mapping

from wordduel_web.preloads import imported_by

# screens/lazy.js names the same screens. Every visit has the first part.
_PARTS = {
    "first": ("main.js", "screens/create.js", "screens/home.js", "screens/room.js"),
    "party": ("screens/party.js",),
    "puzzle": ("screens/puzzle.js",),
}
_KEY = re.compile(r'"(\w+\.\w+)"')
_START_OF_KEY = re.compile(r"`(\w+\.\w*)\$\{")


def parts_of_texts(files: Mapping[str, bytes]) -> dict[str, bytes]:
    locales = {p: json.loads(body) for p, body in files.items() if p.startswith("locales/")}
    keys = {part: _keys_in(screens, files) for part, screens in _PARTS.items()}
    keys = {part: own if part == "first" else own - keys["first"] for part, own in keys.items()}

    def cut(texts: Mapping[str, object], own: set[str]) -> bytes:
        return json.dumps({k: v for k, v in texts.items() if k in own}, ensure_ascii=False).encode()

    return {
        f"{part}-{path}": cut(texts, own)
        for part, own in keys.items()
        for path, texts in locales.items()
    }


def _keys_in(screens: tuple[str, ...], files: Mapping[str, bytes]) -> set[str]:
    modules = set().union(*(imported_by(screen, files) for screen in screens))
    code = "".join(files[module].decode() for module in modules)
    named, starts = set(_KEY.findall(code)), tuple(_START_OF_KEY.findall(code))
    return {k for k in json.loads(files["locales/en.json"]) if k in named or k.startswith(starts)}
