"""Every stored kind, and whose it is."""

from wordduel.app.venues import VENUES
from wordduel.features.classes import personal_data as classes
from wordduel.features.fair_play import personal_data as fair_play
from wordduel.features.groups import personal_data as groups
from wordduel.features.matches import personal_data as matches
from wordduel.features.moderation import personal_data as moderation
from wordduel.features.notifications import personal_data as notifications
from wordduel.features.parties import personal_data as parties
from wordduel.features.puzzles import personal_data as puzzles
from wordduel.features.ratings import personal_data as ratings
from wordduel.features.rooms import personal_data as rooms
from wordduel.features.slow_duels import personal_data as slow_duels
from wordduel.features.usage import personal_data as usage
from wordduel.features.webhooks import personal_data as webhooks
from wordduel.features.words import personal_data as words
from wordduel.players import personal_data as players
from wordduel.players.ownership import PersonalData

# An export's cursor has its lists in this order, so a new feature goes last.
PERSONAL_DATA = PersonalData(
    VENUES,
    *players.KINDS,
    *rooms.KINDS,
    *matches.KINDS,
    *puzzles.KINDS,
    *parties.KINDS,
    *ratings.KINDS,
    *moderation.KINDS,
    *usage.KINDS,
    *fair_play.KINDS,
    *groups.KINDS,
    *classes.KINDS,
    *notifications.KINDS,
    *slow_duels.KINDS,
    *words.KINDS,
    *webhooks.KINDS,
)
