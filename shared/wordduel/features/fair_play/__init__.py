"""Evidence of cheating, who it points to, and undoing what a cheat has done."""
