"""The daily word, practice and challenges: one player at a time, over REST alone."""
