"""Ratings, as pure functions. They read matches, and the rules know nothing of them."""
