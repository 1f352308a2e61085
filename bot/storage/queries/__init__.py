"""What the bot reads and writes, by subject."""
