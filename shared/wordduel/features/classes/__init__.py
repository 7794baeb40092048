"""Classes: the same pupils every week, their cards, homework and a gradebook."""
