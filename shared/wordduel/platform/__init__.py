"""What features are built on: ports, the store, events, routes and the venue loop."""
