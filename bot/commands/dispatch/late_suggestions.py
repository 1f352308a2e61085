"""Suggestions that Discord no longer wants. discord.py has no hook for them, only a traceback."""

import logging

from bot.delivery.transport.errors import UNDELIVERED, describe

log = logging.getLogger(__name__)


def log_late_suggestions_briefly() -> None:
    logging.getLogger("discord.app_commands.tree").addFilter(_is_a_fault)


def _is_a_fault(record: logging.LogRecord) -> bool:
    """The tree logs only what autocomplete raises, since commands have their own error handler."""
    error = record.exc_info[1] if record.exc_info else None
    if not isinstance(error, UNDELIVERED):
        return True
    log.info("suggestions were not delivered (%s)", describe(error))
    return False
