"""Comparing today's JSON with a release's: fields may be added, and nothing else may change."""

# Chosen by chance, so they need only be the same wherever the recording has them the same.
RANDOM_FIELDS = {
    "player_id",
    "token",
    "code",
    "match_id",
    "round_id",
    "turn_id",
    "commitment",
    "salt",
}
# Written for people, and free to be improved.
PROSE_FIELDS = {"message", "detail"}


def assert_keeps(actual, released, path="", renamed=None):
    """With `renamed`, learn which of today's random values stands for each recorded one."""
    if isinstance(released, dict):
        for field, value in released.items():
            assert field in actual, f"{path}.{field} has gone"
            is_error_code = field == "code" and "message" in released
            if renamed is not None and field in RANDOM_FIELDS and value and not is_error_code:
                renamed.setdefault(value, actual[field])
            if field == "expires_at":  # A life may be made longer.
                assert actual[field] >= value, f"{path}.{field}"
            elif field not in PROSE_FIELDS:
                assert_keeps(actual[field], value, f"{path}.{field}", renamed)
    elif isinstance(released, list):
        assert len(actual) == len(released), path
        for index, value in enumerate(released):
            assert_keeps(actual[index], value, f"{path}[{index}]", renamed)
    else:
        assert actual == (translate(released, renamed) if renamed else released), path


def translate(value, renamed):
    """A recorded value, with today's random values in it."""
    if isinstance(value, dict):
        return {field: translate(part, renamed) for field, part in value.items()}
    if isinstance(value, list):
        return [translate(part, renamed) for part in value]
    if isinstance(value, str):
        # Longest first, since a token contains its player's id.
        for recorded in sorted(renamed, key=len, reverse=True):
            if recorded in value:
                return value.replace(recorded, renamed[recorded])
    return value
