"""Web Push: news that finds a player who has asked for it."""
