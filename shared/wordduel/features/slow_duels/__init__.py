"""Slow duels: the duel with a day or three for each move, played over REST."""
