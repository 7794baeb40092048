"""Builds the word lists: runs a recipe, applies its corrections and writes the result."""
