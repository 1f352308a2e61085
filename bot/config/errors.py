"""A setting that cannot be used."""


class BadSettings(Exception):
    """The message says what to change. It never quotes a value, which could be a secret."""
