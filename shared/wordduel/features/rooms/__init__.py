"""Rooms: 2 to 6 seats in which live matches are played, and quick match, which fills them."""
