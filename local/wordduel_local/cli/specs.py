"""The API's documents as `make run` serves them. `make specs` saves them."""

import json
import sys
from pathlib import Path
from typing import Any

from wordduel.app.documents import of_rest, of_socket
from wordduel.app.routes import ALL_ROUTES


def documents() -> dict[str, dict[str, Any]]:
    return {
        "openapi.json": of_rest(ALL_ROUTES, "http://127.0.0.1:8000"),
        "asyncapi.json": of_socket("ws://127.0.0.1:8000/ws"),
    }


if __name__ == "__main__":
    for name, document in documents().items():
        Path(sys.argv[1], name).write_text(json.dumps(document, indent=1) + "\n")
