"""The arguments of `wordduel admin`. They are passed by name to the command's function."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import wordduel_words
from wordduel.features.groups.items import GROUP_ID
from wordduel.features.webhooks.items import TYPES
from wordduel.players.tokens import PLAYER_ID

_LONGEST_BAN_DAYS = 365  # for which a banned guest is kept
_PLAYER_COMMANDS = {
    "show": "a player's standing, latest matches, evidence and reports",
    "export": "all that is stored about a player, as JSON",
    "erase": "delete a player for good, as their own 'Forget me' does",
    "unban": "let a banned player play again",
    "unlist": "keep a player off the leaderboards",
    "relist": "let them back on, end a hold, and clear them as a suspect",
    "void": "reset a cheat's ratings, and give back what rivals lost to them in 30 days",
    "dismiss": "clear the reports about a player, and all suspicion but a hold",
}
_GROUP_COMMANDS = {
    "show": "a group's members, and the reports of its name",
    "rename": "change a group's name",
    "delete": "delete a group and its tables for good",
    "dismiss": "clear the reports of a group's name",
}
_ALLOWING = {
    "allow": "accept a word as a guess, at once",
    "disallow": "undo that, or turn down a suggested word",
}


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    admin = subparsers.add_parser("admin", help="look after a site, while it runs")
    admin.set_defaults(run=_run)
    place = admin.add_mutually_exclusive_group(required=True)
    place.add_argument("--data", type=Path, metavar="DIR", help="a local server's data folder")
    place.add_argument(
        "--stack", metavar="NAME", help="reached with your AWS credentials and region"
    )
    _add_common(admin)
    commands = admin.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str, under: Any = commands) -> argparse.ArgumentParser:
        parser: argparse.ArgumentParser = under.add_parser(
            name.rpartition(" ")[2], help=summary, description=summary
        )
        parser.set_defaults(command=name)
        _add_common(parser, default=argparse.SUPPRESS)  # They are taken before it too.
        return parser

    command("find", "players by id or part of a name").add_argument("text", metavar="TEXT")
    for name, summary in _PLAYER_COMMANDS.items():
        command(name, summary).add_argument("player_id", type=_player_id, metavar="ID")
    ban = command("ban", "stop a player from playing, at once")
    ban.add_argument("player_id", type=_player_id, metavar="ID")
    about = f"end it after so many days, up to {_LONGEST_BAN_DAYS} (by default it does not end)"
    ban.add_argument("--days", type=_number_up_to(_LONGEST_BAN_DAYS), metavar="N", help=about)
    command("bans", "the bans that are in force")
    rename = command("rename", "change a player's name, in rooms, groups and past matches too")
    rename.add_argument("player_id", type=_player_id, metavar="ID")
    rename.add_argument("name", nargs="?", metavar="NAME", help="by default, a made-up one")
    _add_count(command("reports", "the most reported players and groups"), "--limit", 20, "of each")
    _add_count(command("suspects", "who seems to cheat, and why"), "--limit", 20, "players")

    about = "find, show, rename or delete a group"
    verbs = commands.add_parser("group", help=about).add_subparsers(metavar="VERB", required=True)
    about = "groups by id, by invitation or link, or by part of a name"
    command("group find", about, verbs).add_argument("text", metavar="TEXT")
    for verb, summary in _GROUP_COMMANDS.items():
        parser = command(f"group {verb}", summary, verbs)
        parser.add_argument("group_id", type=_group_id, metavar="ID")
        if verb == "rename":
            parser.add_argument("name", nargs="?", metavar="NAME", help="by default, a made-up one")

    command("close", "end a room or a party").add_argument("code", metavar="CODE")
    for verb, summary in {"block": "withdraw a word or a name", "unblock": "undo that"}.items():
        kinds = commands.add_parser(verb, help=summary).add_subparsers(
            metavar="WHAT", required=True
        )
        _add_word(command(f"{verb} word", "a word that is never to be hidden", kinds))
        text = command(f"{verb} name", "text that no new name may hold", kinds)
        text.add_argument("text", metavar="TEXT")
    suggested = command("suggestions", "the refused words that most players say are real")
    suggested.add_argument("--language", choices=wordduel_words.codes(), help="only this one's")
    _add_count(suggested, "--limit", 30, "words")
    for verb, summary in _ALLOWING.items():
        kinds = commands.add_parser(verb, help=summary).add_subparsers(
            metavar="WHAT", required=True
        )
        _add_word(command(f"{verb} word", summary, kinds))
    command("pause", "stop new play, while what is running finishes")
    command("resume", "allow it again")
    about = "what is being played, whether new play is paused, and what is blocked or allowed"
    _add_count(command("status", about), "--limit", 20, "rooms and parties to show")

    about = "have results, turns and reports sent to your own systems"
    verbs = commands.add_parser("webhook", help=about).add_subparsers(metavar="VERB", required=True)
    add = command("webhook add", "send signed events to an address, and show its secret", verbs)
    add.add_argument("url", metavar="URL", help="https://, or http:// on loopback")
    about = f"send only these (by default all): {', '.join(TYPES)}"
    add.add_argument("--types", type=_webhook_types, metavar="A,B", help=about)
    command("webhook list", "each webhook, with its recent failures", verbs)
    command("webhook remove", "stop sending to one", verbs).add_argument("webhook_id", metavar="ID")

    _add_count(command("usage", "players and play by day"), "--days", 14, "days, as far as today")
    _add_count(command("log", "what operators did"), "--limit", 50, "of the latest entries")
    backup = command("backup", "copy everything to a new file")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.add_argument("--table", metavar="NAME", help="read this table, not the stack's own")
    restore = command("restore", "fill an empty folder or stack from a backup")
    restore.add_argument("file", type=Path, metavar="FILE")
    newer = restore.add_mutually_exclusive_group()
    newer.add_argument(
        "--newer",
        type=Path,
        metavar="DIR",
        help="carry deletions, sign-outs, codes and bans over from this folder "
        "(by default from where the backup was taken, or else from the data folder's name + .old)",
    )
    newer.add_argument("--newer-stack", metavar="NAME", help="the same, from this stack")
    newer.add_argument("--no-newer", action="store_true", default=None, help="carry nothing over")
    command("replay", "run the events that their consumers failed on")


def _add_common(parser: argparse.ArgumentParser, **default: Any) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object", **default)
    parser.add_argument("--note", type=_note, metavar="TEXT", help="why, for the log", **default)


def _add_word(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("language", choices=wordduel_words.codes())
    parser.add_argument("word", metavar="WORD")


def _add_count(parser: argparse.ArgumentParser, flag: str, default: int, what: str) -> None:
    about = f"how many {what} (default {default})"
    parser.add_argument(flag, type=_number_up_to(10_000), default=default, metavar="N", help=about)


def _number_up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {most}")
        return int(text)

    return number


def _player_id(text: str) -> str:
    player_id = text.strip().lower()
    if not re.fullmatch(PLAYER_ID, player_id):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole id, which `find` gives")
    return player_id


def _group_id(text: str) -> str:
    group_id = text.strip().upper()
    if not re.fullmatch(GROUP_ID, group_id):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not an id, which `group find` gives")
    return group_id


def _webhook_types(text: str) -> list[str]:
    types = [own.strip() for own in text.split(",")]
    if unknown := [own for own in types if own not in TYPES]:
        raise argparse.ArgumentTypeError(f"{unknown[0][:40]!r} is not one of {', '.join(TYPES)}")
    return types


def _note(text: str) -> str:
    if len(text) > 500:
        raise argparse.ArgumentTypeError("use at most 500 characters")
    return text


def _run(args: argparse.Namespace) -> int:
    from wordduel_local.admin.commands import run

    run(args)
    return 0
