"""What a match says about a player, and when that makes them a suspect."""
