"""The API's documents as `make run` serves them. `make specs` saves them, and what they give."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from wordduel.app.documents import of_rest, of_socket
from wordduel.app.routes import ALL_ROUTES
from wordduel_local.cli import reference


def documents() -> dict[str, dict[str, Any]]:
    return {
        "openapi.json": of_rest(ALL_ROUTES, "http://127.0.0.1:8000"),
        "asyncapi.json": of_socket("ws://127.0.0.1:8000/ws"),
    }


def reference_pages() -> dict[str, str]:
    today = documents()
    return reference.pages(today["openapi.json"], today["asyncapi.json"])


if __name__ == "__main__":
    for name, document in documents().items():
        Path(sys.argv[1], name).write_text(json.dumps(document, indent=1) + "\n")
    folder = Path(sys.argv[1], "reference")
    folder.mkdir(exist_ok=True)
    for name, page in reference_pages().items():
        (folder / name).write_text(page, encoding="utf-8")
    for generator in ("python", "conversations"):
        script = Path(sys.argv[1]).parent / "sdk" / generator / "generate.py"
        subprocess.run([sys.executable, script], check=True)
