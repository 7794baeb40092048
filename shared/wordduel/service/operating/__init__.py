"""What an operator can do to a site, and learn of it."""
