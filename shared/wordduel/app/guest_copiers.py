"""The items that are copied from a guest, and so are written whenever the guest is."""

from wordduel.features.fair_play.items import suspect_rows
from wordduel.features.groups.items import ban_notes
from wordduel.features.ratings.items import leaderboard_rows
from wordduel.players.cards import card_holders

GUEST_COPIERS = (leaderboard_rows, suspect_rows, ban_notes, card_holders)
