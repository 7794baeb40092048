"""The arguments of `wordduel solve`, `openers` and `endgame`."""

import argparse
from pathlib import Path
from typing import get_args

import wordduel_words
from wordduel.game.modes import Level, ModeName


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    def command(name: str, summary: str) -> argparse.ArgumentParser:
        parser = subparsers.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        parser.set_defaults(run=_run, report=name, skip_unusable=False)
        return parser

    solve = command("solve", "play every answer as a race and count the guesses")
    solve.add_argument(
        "--level",
        choices=("best", *reversed(get_args(Level))),
        default="best",
        help="the best strategy that the solver can find, or a bot (default: %(default)s)",
    )

    openers = command("openers", "rank first guesses")
    openers.add_argument(
        "--mode",
        choices=get_args(ModeName),
        default="race",
        help="a race ranks by expected bits, a duel by winning chance (default: %(default)s)",
    )
    openers.add_argument(
        "--top", type=_count, default=20, metavar="N", help="how many (default: %(default)s)"
    )

    endgame = command("endgame", "value the moves of a duel position")
    endgame.add_argument("words", nargs="+", metavar="WORD", help="the candidates, listed or not")

    for parser in (solve, openers, endgame):
        _add_shared_arguments(parser)
    for parser in (solve, openers):
        parser.add_argument(
            "--skip-unusable",
            action="store_true",
            help="read the files as a host's list (numbered, CSV, with meanings), "
            "and list what is left out",
        )


def _add_shared_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=wordduel_words.codes(),
        default="en",
        help="whose letters and lists to use (default: %(default)s)",
    )
    parser.add_argument("--answers", type=Path, metavar="FILE", help="other answers, one a line")
    parser.add_argument(
        "--guesses", type=Path, metavar="FILE", help="other accepted guesses, one a line"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _run(args: argparse.Namespace) -> int:
    # Imported late, so that the other commands and --help start without NumPy.
    from wordduel_local.cli import solver_reports

    solver_reports.run(args)
    return 0
