"""Races and duels: their rules, their records and their reviews."""
