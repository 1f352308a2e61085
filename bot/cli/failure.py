"""How a subcommand gives up."""


class Failure(Exception):
    """Its message is printed as it is, with no traceback, and the exit status is 1."""
