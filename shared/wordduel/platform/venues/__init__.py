"""What rooms and parties share. A venue is either: it has a code, sockets and deadlines."""
