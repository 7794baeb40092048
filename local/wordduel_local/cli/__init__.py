"""The `wordduel` command."""
