"""Who someone is: guests, their devices and codes, and bans. It imports no feature."""
