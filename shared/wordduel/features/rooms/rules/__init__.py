"""A room, a command and a time go in; a room or a refusal comes out."""
