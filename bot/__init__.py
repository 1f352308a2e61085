"""Everything that waits, stores or speaks. The rules themselves are in `game`."""
