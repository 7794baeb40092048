"""Decided matches: their records and reviews."""
