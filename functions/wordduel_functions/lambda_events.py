"""What API Gateway's HTTP and WebSocket events have in common."""

from base64 import b64decode
from typing import Any

LambdaEvent = dict[str, Any]


def raw_body(event: LambdaEvent) -> bytes:
    body: str = event.get("body") or ""
    return b64decode(body) if event.get("isBase64Encoded") else body.encode(errors="surrogatepass")
