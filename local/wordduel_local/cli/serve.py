"""`wordduel serve`."""

import argparse
import os
import signal
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from secrets import SystemRandom

from wordduel.platform import readiness
from wordduel.platform.http_transport import HttpTransport
from wordduel.platform.ports import Unavailable
from wordduel.players.guests import GUESTS
from wordduel_functions import started
from wordduel_local.cli.brand_flags import brand_of
from wordduel_local.errors import UsageError
from wordduel_local.server.addresses import Location, locate
from wordduel_local.server.database import Database
from wordduel_local.server.server import Server, listen, loop_runner
from wordduel_local.server.timekeeper import MachineClock


def serve(args: argparse.Namespace) -> int:
    os.environ.setdefault("POWERTOOLS_SERVICE_NAME", "wordduel")
    os.environ.setdefault("POWERTOOLS_LOG_LEVEL", "WARNING")
    with listen(args.host, args.port) as listener, closing(Database(args.data)) as database:
        host, port = listener.getsockname()[:2]
        location = replace(
            locate(host, port, args.public_url), contact=args.contact, brand=brand_of(args)
        )

        async def run() -> None:
            transport = HttpTransport()
            try:
                server = Server(
                    database, location, MachineClock(), SystemRandom(), transport, args.trust_proxy
                )
                if readiness.is_restoring(server.backend.ports):
                    raise UsageError(readiness.RESTORE_WARNING)
                is_empty = not any(server.backend.store.scan(GUESTS.key("").partition))
            except Unavailable as error:
                raise UsageError(str(error)) from None
            # uvicorn stops on this by itself, but then sends it again, which would be fatal.
            signal.signal(signal.SIGTERM, lambda *_: server.stop())
            started()
            print(_greeting(location, args.data, is_empty), flush=True)
            await server.run(listener)
            await transport.close()

        with suppress(KeyboardInterrupt), loop_runner() as runner:
            runner.run(run())
    return 0


def _greeting(location: Location, data: Path, is_empty: bool) -> str:
    lines = [f"{location.brand.name} is ready at {location.own_url}"]
    if friends_url := location.public_url or location.lan_url:
        lines.append(f"Friends can join at {friends_url}")
    elif location.own_machine_only:
        lines.append("Only this machine can reach it. To let friends in, add --host 0.0.0.0")
    if is_empty:
        lines.append(f"The data folder {data.resolve()} is empty, so this is a new site.")
        lines.append("If you have played before, stop and give that folder with --data.")
    else:
        lines.append(f"Data is kept in {data.resolve()}.")
    return "\n".join([*lines, "Press Ctrl+C to stop."])
