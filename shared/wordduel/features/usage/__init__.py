"""How much is played. Each feature's consumers add to the counts."""
