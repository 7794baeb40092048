"""The routes of the REST function: all but those that need the solver."""

from wordduel.app import profile, site
from wordduel.app.review_routes import REVIEW_ROUTES
from wordduel.features.classes import pupil_routes as pupils
from wordduel.features.classes import routes as classes
from wordduel.features.groups import chat_routes as chats
from wordduel.features.groups import routes as groups
from wordduel.features.matches import routes as matches
from wordduel.features.moderation import routes as moderation
from wordduel.features.notifications import routes as notifications
from wordduel.features.parties import routes as parties
from wordduel.features.parties import word_lists
from wordduel.features.puzzles import routes as puzzles
from wordduel.features.ratings import routes as ratings
from wordduel.features.rooms import routes as rooms
from wordduel.features.slow_duels import routes as slow_duels
from wordduel.features.words import routes as words
from wordduel.players import routes as players

ROUTES = (
    *players.routes,
    *profile.routes,
    *rooms.routes,
    *parties.routes,
    *word_lists.routes,
    *matches.routes,
    *puzzles.routes,
    *slow_duels.routes,
    *groups.routes,
    *chats.routes,
    *pupils.routes,
    *classes.routes,
    *notifications.routes,
    *ratings.routes,
    *moderation.routes,
    *words.routes,
    *site.routes,
)
ALL_ROUTES = (*ROUTES, *REVIEW_ROUTES)
