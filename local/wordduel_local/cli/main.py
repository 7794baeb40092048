"""The `wordduel` command."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

from wordduel_local.admin import arguments as admin_arguments
from wordduel_local.cli import brand_flags, solver_commands
from wordduel_local.errors import CheckFailed, UsageError

# ContactAddress in template.yaml has the same.
CONTACT = r"[^@\s:]+@[^@\s]+|https://\S+"


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
    except (CheckFailed, UsageError) as error:
        print(f"wordduel: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as into `head`. Python would complain again as it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordduel", description="A multiplayer five-letter word game."
    )
    parser.add_argument("--version", action="version", version=f"wordduel {version('wordduel')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    serve = commands.add_parser("serve", help="run the whole game on one port")
    serve.set_defaults(run=_serve)
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in")
    serve.add_argument("--port", type=_port, default=8000, help="default 8000; 0 for any free one")
    serve.add_argument(
        "--data",
        type=Path,
        default=Path("wordduel-data"),
        metavar="DIR",
        help="where rooms, guests and matches are kept (default ./wordduel-data)",
    )
    serve.add_argument(
        "--public-url",
        type=_public_url,
        metavar="URL",
        help="the address to put in links, if the request does not tell it",
    )
    serve.add_argument(
        "--trust-proxy",
        type=_networks,
        default="127.0.0.1,::1",
        metavar="ADDRESSES",
        help="whose X-Forwarded-For to believe for rate limits (default: this machine's)",
    )
    serve.add_argument(
        "--contact",
        type=_contact,
        metavar="ADDRESS",
        help="your e-mail address or an https:// page, to show on the privacy page",
    )
    brand_flags.register(serve)

    smoke = commands.add_parser("smoke", help="play a real match against a deployment")
    smoke.set_defaults(run=_smoke)
    smoke.add_argument("url", type=_site_url, metavar="URL", help="such as http://127.0.0.1:8000")

    admin_arguments.register(commands)
    solver_commands.register(commands)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use 0 to 65535")
    return int(text)


def _site_url(text: str) -> str:
    try:
        parts = urlsplit(text)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise argparse.ArgumentTypeError(f"{text!r} is not an http:// or https:// address")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/api/v1')}"


def _public_url(text: str) -> str:
    url = _site_url(text)
    if urlsplit(url).path:
        raise argparse.ArgumentTypeError(f"{text!r} has a path: the game needs a host of its own")
    return url


def _contact(text: str) -> str:
    if not re.fullmatch(CONTACT, text):
        raise argparse.ArgumentTypeError(f"{text!r} is not an e-mail or an https:// address")
    return text


def _networks(text: str) -> str:
    try:
        networks = [ip_network(part.strip(), strict=False) for part in text.split(",")]
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return ",".join(map(str, networks))


# Each command imports what it needs when it runs, so that --help stays quick.


def _serve(args: argparse.Namespace) -> int:
    from wordduel_local.cli.serve import serve

    return serve(args)


def _smoke(args: argparse.Namespace) -> int:
    # The wheel's own copy of the Python SDK, ahead of any other release that is installed.
    sys.path.insert(0, str(Path(__file__).parents[1] / "bundled"))
    from wordduel_local.cli.smoke import smoke

    smoke(args.url)
    return 0
