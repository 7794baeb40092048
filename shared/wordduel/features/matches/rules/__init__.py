"""The rules of a race and of a duel, and what is left of one when it is decided."""
