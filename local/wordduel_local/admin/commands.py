"""Running one command: reach the site, do it, log it, and print its answer."""

import argparse
import inspect
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import Any

from wordduel.features.moderation import action_log
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Unavailable
from wordduel_local.admin import (
    backup,
    evidence,
    groups,
    history,
    play,
    players,
    replay,
    restore,
    sites,
    status,
    webhooks,
    words,
)
from wordduel_local.admin.backup_file import checked
from wordduel_local.admin.output import Answer, printable, show
from wordduel_local.admin.sites import Place, Site
from wordduel_local.errors import CheckFailed, UsageError
from wordduel_local.server.database import FILE_NAME

Command = Callable[..., Answer]

LOOKS: dict[str, Command] = {
    "find": players.find,
    "show": evidence.show,
    "reports": evidence.most_reported,
    "suspects": evidence.suspects,
    "bans": players.bans,
    "group find": groups.find,
    "group show": groups.show,
    "status": status.status,
    "suggestions": words.suggestions,
    "webhook list": webhooks.show,
    "usage": history.usage_by_day,
    "log": history.log,
}
# These change something, or take data away, and so are logged.
ACTIONS: dict[str, Command] = {
    "export": players.export,
    "erase": players.erase,
    "rename": players.rename,
    "ban": players.ban,
    "unban": players.unban,
    "unlist": players.unlist,
    "relist": players.relist,
    "void": players.void,
    "dismiss": evidence.dismiss,
    "group rename": groups.rename,
    "group delete": groups.delete,
    "group dismiss": groups.dismiss,
    "close": play.close,
    "block word": play.block_word,
    "unblock word": play.unblock_word,
    "block name": play.block_name,
    "unblock name": play.unblock_name,
    "allow word": words.allow,
    "disallow word": words.disallow,
    "webhook add": webhooks.add,
    "webhook remove": webhooks.remove,
    "pause": play.pause,
    "resume": play.resume,
    "backup": backup.back_up,
    "restore": restore.restore,
    "replay": replay.replay,
}


def run(args: argparse.Namespace) -> None:
    command = (LOOKS | ACTIONS)[args.command]
    _, *names = inspect.signature(command).parameters
    arguments = {name: getattr(args, name) for name in names}
    try:
        with ExitStack() as opened:
            opened.enter_context(_tidying_up_on_sigterm())
            if is_restore := args.command == "restore":
                arguments["file"] = cache(lambda: opened.enter_context(checked(args.file)))
                if args.data and not (args.data / FILE_NAME).exists():
                    arguments["file"]()  # First, so that a bad file leaves no new folder.
            place = Place(args.data, args.stack)
            site = opened.enter_context(sites.at(place, may_be_new=is_restore))
            if args.command in LOOKS:
                answer = command(site, **arguments)
            else:
                answer = _logged(site, args, command, arguments)
    except Refusal as refusal:
        raise UsageError(printable(refusal.message)) from None
    except Unavailable as error:
        raise UsageError(printable(f"Cannot finish `{args.command}`: {error}")) from None
    show(answer, as_json=args.json)
    if answer.failure:
        raise CheckFailed(answer.failure)


@contextmanager
def _tidying_up_on_sigterm() -> Iterator[None]:
    """As on Ctrl+C: a backup leaves nothing behind, and the log says that it did not finish."""
    earlier = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, earlier)


def _logged(
    site: Site, args: argparse.Namespace, command: Command, arguments: dict[str, Any]
) -> Answer:
    """One that is refused has done nothing, and is left out."""
    began_ms = site.ports.clock.now_ms()
    given = {name: getattr(args, name) for name in arguments}
    texts = {name: _for_the_log(name, value) for name, value in given.items() if value is not None}

    def log(*, finished: bool) -> None:
        note = printable(args.note or "")
        entry = action_log.Entry(began_ms, site.operator, args.command, texts, note, finished)
        action_log.add(site.ports, entry)

    try:
        answer = command(site, **arguments)
    except (Refusal, UsageError):
        raise
    except BaseException:
        with suppress(Unavailable):
            log(finished=False)
        raise
    try:
        log(finished=answer.failure is None)
    except Unavailable as error:
        return Answer(answer.data, answer.parts, f"It is done, but could not be logged: {error}")
    return answer


def _for_the_log(name: str, value: object) -> str:
    """Of a webhook's address it keeps only the host, since the rest can hold a secret."""
    if name == "url":
        return printable(re.sub(r"(?<!/)/(?!/).*|[?#].*", "", str(value)))
    return printable(",".join(value) if isinstance(value, list) else str(value))
