"""Parties: a host who does not play, and up to 200 who do, each on a board of their own."""
