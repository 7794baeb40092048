"""The rules of groups: pure functions, with time as an argument."""
