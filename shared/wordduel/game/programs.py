"""Programs: guests that said, when they were made, that no person plays them.

That holds for good, so it is part of the id. Whatever names a player then says so too, with nothing
more to store or to look up.
"""

# Half of an id. One person in a trillion would draw it by chance.
_MARK = "c0dec0dec0"


def program_id(random_id: str) -> str:
    return _MARK + random_id[len(_MARK) :]


def is_program(player_id: str | None) -> bool:
    """A bot of the server's own has no id, and is not one."""
    return player_id is not None and player_id.startswith(_MARK)


def marked(name: str, player_id: str | None) -> str:
    """For plain text in any language, where no client can show that it is a program."""
    return f"{name} \N{ROBOT FACE}" if is_program(player_id) else name
