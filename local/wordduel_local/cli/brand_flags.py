"""The flags of `wordduel serve` that make a site the operator's own."""

import argparse
from collections.abc import Callable
from dataclasses import fields

from wordduel_web import Brand
from wordduel_web.brand import DEFAULT_NAME, read_accent, read_name, read_origins
from wordduel_web.logos import read_logo


def register(serve: argparse.ArgumentParser) -> None:
    flags = serve.add_argument_group("your own site", argument_default=argparse.SUPPRESS)
    flags.add_argument(
        "--site-name", dest="name", type=_told(read_name), help=f"in place of {DEFAULT_NAME}"
    )
    flags.add_argument(
        "--accent",
        type=_told(read_accent),
        metavar="COLOUR",
        help="the main colour, such as '#0b6e99'",
    )
    flags.add_argument(
        "--logo", type=_told(read_logo), metavar="FILE", help="a PNG, JPEG, WebP or SVG picture"
    )
    flags.add_argument(
        "--embed-origins",
        type=_told(read_origins),
        metavar="ORIGINS",
        help="sites that may frame the pages, such as https://a.example,https://b.example",
    )


def brand_of(args: argparse.Namespace) -> Brand:
    return Brand(**{own.name: getattr(args, own.name) for own in fields(Brand) if own.name in args})


def _told(read: Callable[[str], object]) -> Callable[[str], object]:
    """argparse would drop a ValueError's cause."""

    def checked(text: str) -> object:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked
