"""The kinds of venue."""

from wordduel.features.parties.venue import PARTY_VENUE
from wordduel.features.rooms.venue import ROOM_VENUE
from wordduel.platform.venues.directory import Venues

VENUES = Venues(ROOM_VENUE, PARTY_VENUE)
