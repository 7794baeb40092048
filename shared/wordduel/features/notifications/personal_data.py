"""Whose the stored kinds of notifications are. A subscription is part of its guest."""

from wordduel.features.notifications.keys import PUSH_KEYS
from wordduel.players.ownership import Operators

KINDS = (Operators(PUSH_KEYS),)
