"""A language's words: its lists, for programs, and the refused words that players vouch for."""
