"""Lists each screen's modules and style sheet in the page: they then take one round trip, not one
for each level of imports, and only when the screen is opened. A sheet that `ui/screens.js` names
counts as a screen."""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^(?:import .*|export .*|\}) from "(.+)";$', re.MULTILINE)
_LAZY = re.compile(r'([\w-]+)"?: \(\) => import\("(.+)\.js"\)')


def preloads(files: Mapping[str, bytes]) -> str:
    always = imported_by("app/main.js", files)
    lines = [_links(always)]
    for name, target in _LAZY.findall(files["ui/screens.js"].decode()):
        modules = imported_by(posixpath.normpath(f"ui/{target}.js"), files) - always
        style = f"styles/screens/{name}.css"
        own_style = f'<link rel="stylesheet" href="/static/{style}">' if style in files else ""
        lines.append(f'<template id="preload-{name}">{own_style}\n{_links(modules)}\n</template>')
    return "\n".join(lines)


def imported_by(module: str, files: Mapping[str, bytes]) -> set[str]:
    """With the module itself."""
    found, unread = set(), {module}
    while unread:
        found.add(path := unread.pop())
        for target in _IMPORT.findall(files[path].decode()):
            unread |= {posixpath.normpath(posixpath.join(posixpath.dirname(path), target))} - found
    return found


def _links(modules: set[str]) -> str:
    return "\n".join(
        f'<link rel="modulepreload" href="/static/{path}">' for path in sorted(modules)
    )
