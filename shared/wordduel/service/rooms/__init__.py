"""Rooms: opening them, finding one, and playing in it."""
