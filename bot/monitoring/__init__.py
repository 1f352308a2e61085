"""What the bot tells its host about itself. Nothing here holds an id or a name."""
