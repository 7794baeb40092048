"""Word Duel: the rules, protocol, service, solver and AWS adapters. See docs/compatibility.md."""

VERSION = "1.2.0"  # as in pyproject.toml, which a Lambda bundle does not have
