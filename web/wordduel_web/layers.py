"""Each folder of the client keeps its own styles and texts. The site serves them joined, so that a
visit fetches one style sheet and one file of texts. A folder's `late-texts` are served as they are,
and come with the screens that need them. So are its `late-styles`, each of which comes with the
lazy module of its name."""

import json
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

Texts = dict[str, str | dict[str, str]]

# Lowest first. `make lint-web` holds imports to the same order.
_ORDER = "app/layers.json"


def joined_styles(files: Mapping[str, bytes]) -> bytes:
    """A higher layer's come later, and so win a tie. Within a folder they go by name."""
    sheets = (f"/* {path} */\n".encode() + body for path, body in _parts(files, "styles"))
    return b"\n".join(sheets)


def joined_texts(files: Mapping[str, bytes]) -> dict[str, Texts]:
    """By the code of each interface language."""
    texts: dict[str, Texts] = {}
    for path, body in _parts(files, "texts"):
        texts.setdefault(path.stem, {}).update(json.loads(body))
    return texts


def is_joined(path: str) -> bool:
    """Whether a file only goes into the joined ones, and is not served itself."""
    return path == _ORDER or PurePosixPath(path).parent.name in ("styles", "texts")


def _parts(files: Mapping[str, bytes], kind: str) -> Iterator[tuple[PurePosixPath, bytes]]:
    for layer in json.loads(files[_ORDER]):
        for folder in layer:
            for path in sorted(files):
                if path.startswith(f"{folder}/{kind}/"):
                    yield PurePosixPath(path), files[path]
