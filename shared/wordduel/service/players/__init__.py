"""Players: who they are, and what they have played."""
