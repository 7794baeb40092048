"""Word Duel: the game, for either host. docs/contributing.md has a picture of its folders."""

VERSION = "1.2.0"  # as in pyproject.toml, which a Lambda bundle does not have
