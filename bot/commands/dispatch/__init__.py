"""Takes each interaction to its handler."""
