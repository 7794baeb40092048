"""How anything is stored: the port, and typed values on top of it."""
