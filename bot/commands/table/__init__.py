"""Commands and buttons at a table."""
