"""Domain events: stored with the change that causes them, and consumed afterwards."""
