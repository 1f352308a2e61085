"""The real `backstab-fish run`, in its own process, against a Discord on 127.0.0.1."""
