"""What every kind of play shares. Pure: it has no clock, randomness or storage of its own."""
