"""The API's documents, of every feature."""

from functools import lru_cache
from typing import Any

import wordduel_words
from wordduel.app import profile
from wordduel.app.venues import VENUES
from wordduel.features.classes import models as classes
from wordduel.features.groups import models as groups
from wordduel.features.matches import models as matches
from wordduel.features.moderation import routes as moderation
from wordduel.features.notifications import models as notifications
from wordduel.features.parties import models as parties
from wordduel.features.parties import word_lists
from wordduel.features.puzzles import models as puzzles
from wordduel.features.ratings import models as ratings
from wordduel.features.rooms import models as rooms
from wordduel.features.slow_duels import models as slow_duels
from wordduel.features.webhooks import models as webhooks
from wordduel.platform import models as platform
from wordduel.platform.documents import asyncapi, mobile, openapi
from wordduel.platform.models import NamedEnum
from wordduel.platform.routes import Route

ENUMS = (
    NamedEnum("LanguageCode", wordduel_words.codes(), "A language that this server has words for."),
    *platform.ENUMS,
    *profile.ENUMS,
    *classes.ENUMS,
    *groups.ENUMS,
    *matches.ENUMS,
    *moderation.ENUMS,
    *notifications.ENUMS,
    *parties.ENUMS,
    *word_lists.ENUMS,
    *puzzles.ENUMS,
    *ratings.ENUMS,
    *rooms.ENUMS,
    *slow_duels.ENUMS,
    *webhooks.ENUMS,
)


@lru_cache(maxsize=4)
def of_rest(routes: tuple[Route, ...], site_url: str) -> dict[str, Any]:
    return openapi.document(routes, webhooks.DATA, ENUMS, site_url)


@lru_cache(maxsize=4)
def of_socket(socket_url: str) -> dict[str, Any]:
    return asyncapi.document(VENUES, ENUMS, socket_url)


@lru_cache(maxsize=4)
def of_mobile(routes: tuple[Route, ...], site_url: str, socket_url: str) -> dict[str, Any]:
    return mobile.document(of_rest(routes, site_url), of_socket(socket_url))
