"""Ratings in the store: moving them, their history, and the leaderboards."""
