"""Running one command: reach the site, do it, log it, and print its answer."""

import argparse
import inspect
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from typing import Any

from wordduel.rules.refusal import Refusal
from wordduel.service.operating import action_log
from wordduel.service.ports import Unavailable
from wordduel_local.admin import backups, history, play, players, replay, reported, restoring, sites
from wordduel_local.admin.backup_file import checked
from wordduel_local.admin.output import Answer, printable, show
from wordduel_local.admin.sites import Site
from wordduel_local.errors import CheckFailed, UsageError

Command = Callable[..., Answer]

LOOKS: dict[str, Command] = {
    "find": players.find,
    "show": reported.show,
    "reports": reported.most_reported,
    "status": play.status,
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
    "dismiss": reported.dismiss,
    "close": play.close,
    "block word": play.block_word,
    "unblock word": play.unblock_word,
    "block name": play.block_name,
    "unblock name": play.unblock_name,
    "pause": play.pause,
    "resume": play.resume,
    "backup": backups.back_up,
    "restore": restoring.restore,
    "replay": replay.replay,
}


def run(args: argparse.Namespace) -> None:
    command = (LOOKS | ACTIONS)[args.command]
    _, *names = inspect.signature(command).parameters
    arguments = {name: getattr(args, name) for name in names}
    try:
        with ExitStack() as opened:
            if args.command == "restore":  # First, so that a bad file leaves no new folder.
                arguments["file"] = opened.enter_context(checked(args.file))
            site = opened.enter_context(_site(args))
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


def _site(args: argparse.Namespace) -> AbstractContextManager[Site]:
    if args.data:
        return sites.at_folder(args.data, may_be_new=args.command == "restore")
    return sites.at_stack(args.stack)


def _logged(
    site: Site, args: argparse.Namespace, command: Command, arguments: dict[str, Any]
) -> Answer:
    """One that is refused has done nothing, and is left out."""
    began_ms = site.ports.clock.now_ms()
    given = {name: getattr(args, name) for name in arguments}
    texts = {name: printable(str(value)) for name, value in given.items() if value is not None}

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
