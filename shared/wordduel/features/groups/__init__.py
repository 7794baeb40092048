"""People who keep playing each other: who they are, and their tables of the daily word."""
