"""The analysis function: reviews matches and puzzles, away from the functions that play them."""

from collections.abc import Sequence
from typing import cast

import wordduel_words
from wordduel.app.review_routes import REVIEW_ROUTES
from wordduel.features.matches import items
from wordduel.features.matches.rules.match import Options
from wordduel.game.board import Row
from wordduel.platform import allowed_words
from wordduel.platform.ports import Storage
from wordduel.solver.analysis import analyse_round
from wordduel_functions import wiring
from wordduel_functions.http_api import Response, respond
from wordduel_functions.lambda_events import LambdaEvent

wiring.prepare_on_lambda(wiring.storage)


def handler(event: LambdaEvent, context: object) -> Response:
    return handle(event, wiring.storage())


def handle(event: LambdaEvent, storage: Storage, *, stored_only: bool = False) -> Response:
    analyst = None if stored_only else analyse
    lexicons = allowed_words.added_to(wordduel_words.load, storage)
    return respond(event, REVIEW_ROUTES, storage, analyst=analyst, lexicons=lexicons)


def analyse(
    options: Options, hidden: str, rows: Sequence[Row], first: int
) -> list[items.ReviewedMove]:
    language = wordduel_words.load(options.language)
    moves = analyse_round(language, options.mode, hidden, rows, first)
    return cast(list[items.ReviewedMove], moves)
