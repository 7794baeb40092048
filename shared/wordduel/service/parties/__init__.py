"""Parties: opening them, playing in them, and what is left of them afterwards."""
