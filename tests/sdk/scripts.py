"""Reads the conversations that sdk/conversations/README.md describes."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "sdk/conversations"
START_MS = 1_800_000_000_000
BLANKS, FRAGMENTS = (
    json.loads((FOLDER / f"{name}.json").read_bytes()) for name in ("blanks", "fragments")
)


def unfolded(written):
    """With each fragment's steps, and each blank's fields."""
    steps = []
    for step in json.loads(json.dumps(written), object_hook=_over_blank):
        steps += unfolded(FRAGMENTS[step["play"]]) if "play" in step else [step]
    return steps


def _over_blank(fields):
    return BLANKS.get(fields.pop("$", None), {}) | fields


def _read():
    sets = [(file.stem, file.read_bytes()) for file in sorted(FOLDER.glob("scripts/*.json"))]
    sets += [("routes", line) for line in (FOLDER / "routes.jsonl").read_bytes().splitlines()]
    return {
        f"{topic}: {name}": unfolded(written)
        for topic, text in sets
        for name, written in json.loads(text).items()
    }


CONVERSATIONS = _read()


def timed(frame, now_ms):
    """A frame that tells the time has the server's, unless its script gives another."""
    return {"now": now_ms, **frame} if frame["type"] in ("state", "party", "pong") else frame
