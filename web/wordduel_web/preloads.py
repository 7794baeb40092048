"""Lists in the page all that each lazy module imports. It then takes one round trip, not one for
each level of imports, and only when it is needed."""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^(?:import .*|export .*|\}) from "(.+)";$', re.MULTILINE)
_LAZY = re.compile(r'\blazy\(\s*"([\w-]+)",\s*\(\) =>\s*import\("(.+?)"\)')


def preloads(files: Mapping[str, bytes]) -> str:
    always = imported_by("app/main.js", files)
    templates = [
        f'<template id="preload-{name}">\n'
        f"{_late_styles(name, files)}{_links(imported_by(path, files) - always)}\n</template>"
        for name, path in _lazy_modules(files)
    ]
    return "\n".join([_links(always), *templates])


def imported_by(module: str, files: Mapping[str, bytes]) -> set[str]:
    """With the module itself."""
    found, unread = set(), {module}
    while unread:
        found.add(path := unread.pop())
        targets = _IMPORT.findall(files[path].decode())
        unread |= {_resolve(path, target) for target in targets} - found
    return found


def _lazy_modules(files: Mapping[str, bytes]) -> list[tuple[str, str]]:
    """The name and the path in each call of `lazy`, from core/lazy.js."""
    return [
        (name, _resolve(path, target))
        for path, body in files.items()
        if path.endswith(".js")
        for name, target in _LAZY.findall(body.decode())
    ]


def _late_styles(name: str, files: Mapping[str, bytes]) -> str:
    sheets = (path for path in files if path.endswith(f"/late-styles/{name}.css"))
    return "".join(f'<link rel="stylesheet" href="/static/{path}">\n' for path in sheets)


def _resolve(importer: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), target))


def _links(modules: set[str]) -> str:
    return "\n".join(
        f'<link rel="modulepreload" href="/static/{path}">' for path in sorted(modules)
    )
