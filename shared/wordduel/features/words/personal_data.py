"""Whose the stored kinds of words are."""

from wordduel.features.words.suggestions import SUGGESTIONS
from wordduel.players.ownership import IdsOnly

KINDS = (IdsOnly(SUGGESTIONS),)
